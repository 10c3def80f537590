import StillsSVG
import StillsSupport
import StillsTypesetter

extension NSAttributedString {
  public struct DocumentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let plain: Self = Self(rawValue: "NSPlainText")
    public static let html: Self = Self(rawValue: "NSHTML")
    public static let rtf: Self = Self(rawValue: "NSRTF")
    public static let rtfd: Self = Self(rawValue: "NSRTFD")
  }

  public struct DocumentAttributeKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
  }

  public struct DocumentReadingOptionKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let documentType: Self = Self(rawValue: "DocumentType")
    public static let characterEncoding: Self = Self(rawValue: "CharacterEncoding")
  }

  public convenience init(
    data: Data, options: [DocumentReadingOptionKey: Any] = [:],
    documentAttributes: UnsafeMutablePointer<NSDictionary?>?
  ) throws {
    let type = options[.documentType] as? DocumentType ?? .plain
    let encoding = (options[.characterEncoding] as? UInt).map(String.Encoding.init)
    let text = encoding.flatMap { String(data: data, encoding: $0) }
    guard type == .html || type == .plain else {
      Diagnostics.warn("A document of the type \(type.rawValue) is not read", about: [data])
      throw CocoaError(.fileReadUnknown)
    }
    guard type == .html else {
      self.init(string: text ?? String(decoding: data, as: UTF8.self))
      return
    }
    let document = HTMLText(text.map { Array($0.utf8) } ?? Array(data), isUTF8: text != nil)
    if !document.unsupported.isEmpty {
      let names = document.unsupported.sorted().joined(separator: ", ")
      Diagnostics.warn("Of a text's HTML, this is left out: \(names)", about: [data])
    }
    let whole = NSMutableAttributedString(string: "")
    for run in document.runs {
      whole.append(NSAttributedString(string: run.text, attributes: run.style.attributes))
    }
    self.init(attributedString: whole)
  }
}

extension HTMLText.Style {
  fileprivate var attributes: [NSAttributedString.Key: Any] {
    let paragraph = NSMutableParagraphStyle()
    paragraph.paragraphSpacing = spaceAfter
    paragraph.alignment =
      ["center": .center, "right": .right, "left": .left][alignment] ?? .natural
    var attributes: [NSAttributedString.Key: Any] = [
      .font: font, .foregroundColor: UIColor(rgba: color), .paragraphStyle: paragraph,
    ]
    attributes[.backgroundColor] = background.map { UIColor(rgba: $0) }
    attributes[.link] = link.flatMap { URL(string: $0) }
    let line = NSUnderlineStyle.single.rawValue
    if decoration.contains("underline") { attributes[.underlineStyle] = line }
    if decoration.contains("line-through") { attributes[.strikethroughStyle] = line }
    return attributes
  }

  /// With no family that is known, iOS takes Times.
  private var font: UIFont {
    let designs: [String: UIFontDescriptor.SystemDesign] = [
      "-apple-system": .default, "system-ui": .default, "sans-serif": .default,
      ".AppleSystemUIFont": .default, ".SFUI-Regular": .default, "monospace": .monospaced,
      "serif": .serif,
    ]
    let system = UIFont.systemFont(ofSize: size).fontDescriptor
    let family = families.first {
      designs[$0] != nil || FontLibrary.shared.hasFont(named: $0) || BuiltInFonts.contains($0)
    }
    let plain =
      designs[family ?? "serif"].flatMap(system.withDesign) ?? system.withFamily(family ?? "")
    let traits: UIFontDescriptor.SymbolicTraits = [
      isBold ? .traitBold : [], isItalic ? .traitItalic : [],
    ]
    return UIFont(descriptor: plain.withSymbolicTraits(traits) ?? plain, size: size)
  }
}
