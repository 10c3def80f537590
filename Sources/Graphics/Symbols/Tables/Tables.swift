/// The data from which symbols are composed, kept as text because large literals compile slowly.
enum Tables {
  /// A shape that a symbol can be put inside by adding the shape's name to its own.
  struct Enclosure {
    var name: String
    /// The room inside, against a circle's.
    var scale: Double = 1
    /// How far below the shape's middle its content lies, in ems.
    var drop: Double = 0
  }

  static let enclosures: [Enclosure] = [
    Enclosure(name: "circle"), Enclosure(name: "square"), Enclosure(name: "app"),
    Enclosure(name: "rectangle"), Enclosure(name: "rectangle.portrait", scale: 0.9),
    Enclosure(name: "rectangle.stack", scale: 0.8, drop: 0.13),
    Enclosure(name: "capsule", scale: 0.9),
    Enclosure(name: "diamond", scale: 0.85), Enclosure(name: "triangle", scale: 0.8, drop: 0.09),
    Enclosure(name: "octagon"), Enclosure(name: "hexagon"), Enclosure(name: "seal", scale: 0.92),
    Enclosure(name: "shield", scale: 0.85, drop: -0.03), Enclosure(name: "viewfinder", scale: 0.95),
    Enclosure(name: "bubble", scale: 0.8, drop: -0.1),
    Enclosure(name: "message", scale: 0.8, drop: -0.04),
    Enclosure(name: "icloud", scale: 0.7, drop: 0.05),
    Enclosure(name: "heart", scale: 0.75, drop: -0.04),
    Enclosure(name: "doc", scale: 0.8, drop: 0.12),
    Enclosure(name: "document", scale: 0.8, drop: 0.12),
    Enclosure(name: "square.dashed"), Enclosure(name: "circle.dotted"),
  ]

  /// Splits by byte, which is many times faster than by character.
  static func words(in table: String, separators: [UInt8] = [32, 10]) -> [String] {
    table.utf8.split(whereSeparator: separators.contains).map { String(Substring($0)) }
  }
}
