import SwiftUI

/// One stop of a screen reader.
struct SpokenElement {
  var frame: CGRect
  var label: String?
  var value: String?
  var traits: Set<String> = []
  var hint: String?
  var identifier: String?
  var priority: Double = 0
  /// Whether the label is only a picture's name, which any text beside it replaces.
  var isNamedAfterPicture: Bool = false
  /// A hidden element is kept until the end, so that a label further out can't bring it back.
  var isHidden: Bool = false
  /// What it is the stop for.
  weak var source: ScreenElement?

  var line: String {
    let name = label?.debugDescription ?? "(no label)"
    let list = traits.isEmpty ? "" : " [\(traits.sorted().joined(separator: ", "))]"
    let details = [("value", value), ("hint", hint), ("identifier", identifier)]
      .compactMap { key, text in text.map { "\(key): \($0.debugDescription)" } }
    return ([name + list] + details).joined(separator: ", ")
  }
}

extension SpokenElement {
  /// Nil for what a screen reader passes over, such as a shape or a decorative image.
  @MainActor init?(leaf: ScreenElement) {
    if let text = leaf.textElement?.string, !text.isEmpty {
      self.init(frame: leaf.frame, label: text, traits: ["static text"])
      return
    }
    guard let node = leaf.node, let image = node.view as? Image,
      let label = image.label?.string(in: node.environment)
        ?? leaf.content.first(where: { $0.kind == "Symbol" })?.text
    else { return nil }
    self.init(frame: leaf.frame, label: label, traits: ["image"], isNamedAfterPicture: true)
  }

  /// One element that says all that the others say.
  init(combining parts: [SpokenElement], frame: CGRect) {
    func joined(_ texts: [String]) -> String? {
      texts.isEmpty ? nil : texts.joined(separator: ", ")
    }
    let parts = parts.filter { !$0.isHidden }
    let worded = parts.filter { !$0.isNamedAfterPicture }
    let spoken = worded.isEmpty ? parts : worded
    self.init(
      frame: frame, label: joined(spoken.compactMap(\.label)),
      value: joined(parts.compactMap(\.value)),
      traits: Set(spoken.flatMap(\.traits)), hint: joined(parts.compactMap(\.hint)))
  }

  init(control traits: [String], value: String?, contents: [SpokenElement], frame: CGRect) {
    // A text field draws its value, which is not its label.
    let isTextField = traits.contains { $0.hasSuffix("text field") }
    self.init(combining: contents.filter { !isTextField || $0.label != value }, frame: frame)
    self.traits = Set(traits)
    self.value = value.flatMap { $0.isEmpty ? nil : $0 } ?? self.value
  }
}
