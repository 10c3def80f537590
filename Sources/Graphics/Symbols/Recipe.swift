/// How an entry of the alias table draws a symbol.
///
/// An entry is `name=recipe`, or a name alone if the icon has the same one. A recipe is parts joined
/// by `+`, each laid over the last. A part is a source and then any options:
///
///     icon    an icon, by file name      @90     its longest side, in hundredths of an em
///     :name   another symbol             /90     turned clockwise by degrees
///     'text   text in the system font    ~       mirrored left to right
///                                        >10,-5  moved, in hundredths of an em
struct Recipe {
  struct Part {
    enum Source {
      case icon(String)
      case symbol(String)
      case text(String)
    }

    var source: Source
    var size: Double?
    var degrees: Double
    var isMirrored: Bool
    var offset: [Double]
  }

  /// Recipes by name, left as text until one is needed.
  static let all: [String: String] = {
    var recipes: [String: String] = [:]
    for entry in Tables.words(in: Tables.aliases) {
      let fields = entry.split(separator: "=")
      let name = fields[0].prefix { $0 != "@" }
      recipes[String(name)] = String(fields[fields.count - 1])
    }
    return recipes
  }()

  let parts: [Part]

  init(_ text: String) {
    parts = text.split(separator: "+").map { part in
      func field(from start: Substring) -> Substring { start.prefix { !"@/~>".contains($0) } }
      func option(_ mark: Character) -> [Double] {
        field(from: part.drop { $0 != mark }.dropFirst()).split(separator: ",").compactMap(
          Double.init)
      }
      let name = String(field(from: part.dropFirst()))
      let source: Part.Source =
        part.first == ":"
        ? .symbol(name) : part.first == "'" ? .text(name) : .icon(String(field(from: part)))
      return Part(
        source: source, size: option("@").first.map { $0 / 100 }, degrees: option("/").first ?? 0,
        isMirrored: part.contains("~"), offset: option(">").map { $0 / 100 })
    }
  }

  var icons: [String] {
    parts.compactMap { if case .icon(let icon) = $0.source { icon } else { nil } }
  }
}
