/// A file in the fixed list of fonts that stand in for the system's.
struct StockFont: Hashable, Sendable {
  /// The Debian package that installs a font.
  enum Package: String {
    case inter = "fonts-inter"
    case noto = "fonts-noto-core"
    case emoji = "fonts-noto-color-emoji"
    case jetBrainsMono = "fonts-jetbrains-mono"
    case quicksand = "fonts-quicksand"
    case microHei = "fonts-wqy-microhei"

    var folder: String {
      switch self {
      case .inter: "fonts/opentype/inter"
      case .noto, .emoji: "fonts/truetype/noto"
      case .jetBrainsMono: "fonts/truetype/jetbrains-mono"
      case .quicksand: "fonts/truetype/quicksand"
      case .microHei: "fonts/truetype/wqy"
      }
    }
  }

  let name: String
  let package: Package

  static let emoji: StockFont = StockFont(name: "NotoColorEmoji.ttf", package: .emoji)
  static let cjk: StockFont = StockFont(name: "wqy-microhei.ttc", package: .microHei)
  static let symbols: [StockFont] = ["Symbols", "Symbols2", "Math"].map { noto("Sans\($0)") }

  /// Scripts by their ISO 15924 tags, with the names of their Noto families.
  static let scripts: [(tag: UInt32, family: String)] = """
    Latn:Sans Arab:SansArabic Hebr:SansHebrew Deva:SansDevanagari Thai:SansThai \
    Armn:SansArmenian Beng:SansBengali Cans:SansCanadianAboriginal Cher:SansCherokee \
    Ethi:SansEthiopic Geor:SansGeorgian Gujr:SansGujarati Guru:SansGurmukhi Knda:SansKannada \
    Khmr:SansKhmer Laoo:SansLao Mlym:SansMalayalam Mymr:SansMyanmar Orya:SansOriya \
    Sinh:SansSinhala Taml:SansTamil Telu:SansTelugu Thaa:SansThaana Tibt:SerifTibetan
    """.split(separator: " ").map { entry in
      (entry.utf8.prefix(4).reduce(0) { $0 << 8 | UInt32($1) }, String(entry.dropFirst(5)))
    }

  static let weightNames: [String] = [
    "Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black",
  ]

  /// Every file that text can be drawn with, sorted by name.
  static var all: [StockFont] {
    var fonts = Set(symbols + [emoji, cjk])
    for weight in stride(from: 100, through: 900, by: 100) {
      fonts.formUnion(scripts.map { noto($0.family, weight: weight) })
      for isItalic in [false, true] {
        fonts.insert(inter(weight: weight, isItalic: isItalic, isDisplay: true))
        for design in FontSpec.Design.allCases {
          fonts.insert(standIn(for: design, weight: weight, isItalic: isItalic))
        }
      }
    }
    return fonts.sorted { $0.name < $1.name }
  }

  static func standIn(for design: FontSpec.Design, weight: Int, isItalic: Bool) -> StockFont {
    switch design {
    case .default:
      return inter(weight: weight, isItalic: isItalic, isDisplay: false)
    case .serif:
      return noto("Serif", weight: weight, isItalic: isItalic)
    case .rounded:
      // Quicksand is a step lighter than SF Rounded.
      let style = style(weight: weight < 500 ? max(300, weight + 100) : 700, isItalic: false)
      return StockFont(
        name: "Quicksand-\(style == "SemiBold" ? "Medium" : style).ttf", package: .quicksand)
    case .monospaced:
      let style = style(weight: min(weight, 800), isItalic: isItalic)
      return StockFont(name: "JetBrainsMono-\(style).ttf", package: .jetBrainsMono)
    }
  }

  static func inter(weight: Int, isItalic: Bool, isDisplay: Bool) -> StockFont {
    let style = style(weight: weight, isItalic: isItalic)
    return StockFont(name: "Inter\(isDisplay ? "Display" : "")-\(style).otf", package: .inter)
  }

  static func noto(_ family: String, weight: Int = 400, isItalic: Bool = false) -> StockFont {
    let style = style(weight: weight < 600 ? 400 : 700, isItalic: isItalic)
    return StockFont(name: "Noto\(family)-\(style).ttf", package: .noto)
  }

  private static func style(weight: Int, isItalic: Bool) -> String {
    let name = weightNames[(min(max(weight, 100), 900) + 50) / 100 - 1]
    return !isItalic ? name : name == "Regular" ? "Italic" : name + "Italic"
  }
}
