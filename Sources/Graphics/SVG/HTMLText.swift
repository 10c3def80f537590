import CStillsHTML
import StillsRasterizer

/// The words of an HTML document with their styles, by the same CSS as an SVG's.
package struct HTMLText {
  package struct Style {
    /// A browser's 16 pixels are 12 points on iOS.
    package var size: Double = 12
    package var families: [String] = []
    package var isBold: Bool = false
    package var isItalic: Bool = false
    package var color: RGBA = .black
    package var background: RGBA?
    package var decoration: String = ""
    package var alignment: String = ""
    package var spaceAfter: Double = 0
    package var link: String?
  }

  package private(set) var runs: [(text: String, style: Style)] = []
  /// The elements and properties that are left out.
  package private(set) var unsupported: Set<String> = []
  private var sheet: StyleSheet

  private static let defaults: String = """
    b, strong, h1, h2, h3, h4, h5, h6 { font-weight: bold } i, em, cite { font-style: italic }
    u, ins { text-decoration: underline } s, strike, del { text-decoration: line-through }
    a { color: #0000ee; text-decoration: underline } code, tt { font-family: monospace }
    h1 { font-size: 2em } h2 { font-size: 1.5em } h3 { font-size: 1.17em }
    h5, small { font-size: 0.83em } h6 { font-size: 0.67em } center { text-align: center }
    p, h1, h2, h3, h4, h5, h6 { display: block; margin-bottom: 12px }
    div, center, ul, ol, li, section, article { display: block }
    head, style, script { display: none }
    """
  private static let transparent: Set<String> = [
    "", "html", "body", "span", "font", "br", "b", "strong", "i", "em", "cite", "u", "ins", "s",
    "strike", "del", "a", "code", "tt", "small",
  ]

  package init(_ bytes: [UInt8], isUTF8: Bool) {
    let root = Self.parse(bytes, isUTF8: isUTF8)
    let own = root.subtree.filter { $0.name == "style" }.flatMap(\.children).map(\.text)
    sheet = StyleSheet(([Self.defaults] + own).joined(separator: "\n"))
    unsupported = Set(sheet.unsupportedSelectors)
    add(root, Style())
  }

  private mutating func add(_ element: MarkupElement, _ outer: Style) {
    guard element.name != "#text" else { return add(words: element.text, outer) }
    let properties = sheet.properties(of: element)
    guard properties["display"] != "none" else { return }
    var style = outer
    for (name, value) in properties.sorted(by: { $0.key < $1.key })
    where !Self.apply(name, value, to: &style) {
      unsupported.insert(name)
    }
    let isBlock = properties["display"] == "block"
    if isBlock {
      endLine(outer)
    } else if !Self.transparent.contains(element.name) {
      unsupported.insert("<\(element.name)>")
    }
    if element.name == "br" { runs.append((style.spaceAfter > 0 ? "\u{2028}" : "\n", style)) }
    if element.name == "li", let list = element.parent {
      let number = list.children.prefix { $0 !== element }.count { $0.name == "li" } + 1
      runs.append((list.name == "ol" ? "\t\(number).\t" : "\t•\t", style))
    }
    for child in element.children { add(child, style) }
    if isBlock { endLine(style) }
  }

  /// White space collapses, and leaves the start of a line.
  private mutating func add(words: String, _ style: Style) {
    let single = words.replacing(/[ \t\r\n]+/.matchingSemantics(.unicodeScalar), with: " ")
    let follows = runs.last?.text.last.map { !" \t\n\u{2028}".contains($0) } ?? false
    let text = follows ? single : String(single.trimmingPrefix(" "))
    if !text.isEmpty { runs.append((text, style)) }
  }

  private mutating func endLine(_ style: Style) {
    guard let last = runs.last, !last.text.hasSuffix("\n") else { return }
    if last.text.hasSuffix(" ") { runs[runs.count - 1].text.removeLast() }
    runs.append(("\n", style))
  }

  /// Returns whether it is understood.
  private static func apply(_ name: String, _ value: String, to style: inout Style) -> Bool {
    switch name {
    case "font-size":
      guard let size = length(value, in: style) else { return false }
      style.size = size
    case "margin-bottom":
      guard let space = length(value, in: style) else { return false }
      style.spaceAfter = space
    case "color", "background-color":
      guard let color = RGBA(css: value) else { return false }
      if name == "color" { style.color = color } else { style.background = color }
    case "font-family", "face":
      style.families = value.split(separator: ",").map { $0.filter { !"'\"".contains($0) }.trimmed }
    case "font-weight": style.isBold = value.hasPrefix("bold") || Int(value) ?? 0 >= 600
    case "font-style": style.isItalic = value != "normal"
    case "text-decoration": style.decoration = value
    case "text-align", "align": style.alignment = value
    case "href": style.link = value
    default:
      return ["class", "id", "style", "display", "lang", "target", "rel", "title"].contains(name)
    }
    return true
  }

  private static func length(_ text: String, in style: Style) -> Double? {
    let digits = text.prefix { $0.isNumber || $0 == "." }
    let units = ["": 1, "px": 1, "pt": 4.0 / 3, "em": style.size, "%": style.size / 100]
    guard let number = Double(digits), let unit = units[String(text[digits.endIndex...])] else {
      return nil
    }
    return number * unit
  }

  private static func parse(_ bytes: [UInt8], isUTF8: Bool) -> MarkupElement {
    let root = MarkupElement(name: "")
    var open = [root]
    withUnsafeMutablePointer(to: &open) { context in
      stills_read_html(
        bytes, Int32(clamping: bytes.count), isUTF8 ? "UTF-8" : nil,
        { context, name, attributes, text in
          guard let open = context?.assumingMemoryBound(to: [MarkupElement].self) else { return }
          guard name != nil || text != nil else { return open.pointee.removeLast(1) }
          let element = MarkupElement(name: name.map { String(cString: $0) } ?? "#text")
          element.text = text.map { String(cString: $0) } ?? ""
          var next = attributes
          while let key = next?[0] {
            element.attributes[String(cString: key)] = next?[1].map { String(cString: $0) }
            next = next?.advanced(by: 2)
          }
          element.parent = open.pointee.last
          open.pointee.last?.children.append(element)
          if name != nil { open.pointee.append(element) }
        }, context)
    }
    return root
  }
}
