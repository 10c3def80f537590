/// An XML element, with namespace prefixes dropped from SVG's own names.
final class MarkupElement {
  let name: String
  var attributes: [String: String] = [:]
  var children: [MarkupElement] = []
  var text: String = ""
  /// The document's root keeps every element alive.
  weak var parent: MarkupElement?

  init(name: String) {
    self.name = name
  }

  subscript(attribute: String) -> String? { attributes[attribute] }

  /// This element and all inside it, in document order.
  var subtree: [MarkupElement] { [self] + children.flatMap(\.subtree) }
}
