/// Gives the markers of a list's items.
open class NSTextList: NSObject {
  public struct MarkerFormat: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let box: Self = Self(rawValue: "{box}")
    public static let check: Self = Self(rawValue: "{check}")
    public static let circle: Self = Self(rawValue: "{circle}")
    public static let decimal: Self = Self(rawValue: "{decimal}")
    public static let diamond: Self = Self(rawValue: "{diamond}")
    public static let disc: Self = Self(rawValue: "{disc}")
    public static let hyphen: Self = Self(rawValue: "{hyphen}")
    public static let square: Self = Self(rawValue: "{square}")
  }

  private static let bullets: [MarkerFormat: String] = [
    .box: "▫", .check: "✓", .circle: "◦", .diamond: "◆", .disc: "•", .hyphen: "⁃", .square: "▪",
  ]

  public let markerFormat: MarkerFormat
  open var startingItemNumber: Int = 1

  public init(markerFormat: MarkerFormat, options: Int) { self.markerFormat = markerFormat }

  open func marker(forItemNumber number: Int) -> String {
    Self.bullets.reduce(markerFormat.rawValue.replacing("{decimal}", with: String(number))) {
      $0.replacing($1.key.rawValue, with: $1.value)
    }
  }
}
