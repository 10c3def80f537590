import Foundation
import FoundationXML
import StillsSupport

/// Reads the XML of an SVG file into elements.
///
/// The parser opens no other file, and refuses entities that multiply.
final class MarkupReader: NSObject, XMLParserDelegate {
  /// libxml2's codes for faults with namespaces, which editors commit and which change no shape.
  private static let namespaceErrors: Range<Int> = 200..<300

  private var root: MarkupElement?
  private var open: [MarkupElement] = []
  /// What the root puts before SVG's own names, such as `svg:`.
  private var prefix: String = ""
  private var failure: SVGError?

  static func root(of data: [UInt8]) throws(SVGError) -> MarkupElement {
    guard let text = try? Data(data).normalizedText() else { throw .notSVG }
    let reader = MarkupReader()
    let parser = XMLParser(data: withoutDeclaration(text))
    parser.delegate = reader
    _ = parser.parse()
    if let failure = reader.failure { throw failure }
    guard let root = reader.root else { throw .notSVG }
    return root
  }

  /// The declaration may name an encoding that the text no longer has, or follow a blank line.
  private static func withoutDeclaration(_ text: Data) -> Data {
    var body = text
    if let start = text.firstIndex(where: { $0 > 32 }), text[start...].starts(with: "<?xml ".utf8),
      let end = text[start...].firstIndex(of: UInt8(ascii: ">"))
    {
      body.removeSubrange(start...end)
    }
    return Data(String(decoding: body, as: UTF8.self).utf8)
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
    qualifiedName: String?, attributes: [String: String]
  ) {
    guard failure == nil else { return }
    if root == nil {
      guard name == "svg" || name.hasSuffix(":svg") else { return stop(parser, .notSVG) }
      prefix = String(name.dropLast(3))
    }
    guard open.count < SVGImage.maximumDepth else { return stop(parser, .tooDeep) }
    let element = MarkupElement(
      name: name.hasPrefix(prefix) ? String(name.dropFirst(prefix.count)) : name)
    element.attributes = attributes
    if let link = attributes.keys.filter({ $0.hasSuffix(":href") }).min(), attributes["href"] == nil
    {
      element.attributes["href"] = attributes[link]
    }
    element.parent = open.last
    open.last?.children.append(element)
    root = root ?? element
    open.append(element)
  }

  func parser(
    _ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?
  ) {
    _ = open.popLast()
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    open.last?.text += text
  }

  func parser(_ parser: XMLParser, foundCDATA text: Data) {
    open.last?.text += String(decoding: text, as: UTF8.self)
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    guard failure == nil, !Self.namespaceErrors.contains((error as NSError).code) else { return }
    let place = open.last.map { "inside <\($0.name)>" } ?? "outside <svg>"
    failure =
      root == nil && parser.lineNumber <= 1 ? .notSVG : .malformed(place, line: parser.lineNumber)
  }

  private func stop(_ parser: XMLParser, _ error: SVGError) {
    failure = error
    parser.abortParsing()
  }
}
