/// What a screen reader says of a view.
package struct Speech {
  package var label: String?
  package var value: String?
  package var traits: Set<String> = []
}

extension UIView {
  /// Nil for a view that a screen reader looks inside of instead.
  package var speech: Speech? {
    guard isAccessibilityElement else { return nil }
    var speech = defaultSpeech ?? Speech()
    speech.label = accessibilityLabel ?? speech.label
    speech.value = accessibilityValue ?? speech.value
    let names: [(UIAccessibilityTraits, String)] = [
      (.button, "button"), (.link, "link"), (.image, "image"), (.selected, "selected"),
      (.staticText, "static text"), (.notEnabled, "disabled"), (.searchField, "search field"),
      (.adjustable, "adjustable"), (.header, "header"), (.updatesFrequently, "updates frequently"),
    ]
    speech.traits.formUnion(names.filter { accessibilityTraits.contains($0.0) }.map(\.1))
    if let control = self as? UIControl {
      if !control.isEnabled { speech.traits.insert("disabled") }
      if control.isSelected { speech.traits.insert("selected") }
    }
    return speech
  }

  /// The texts of the labels inside, as a cell is read.
  var wordsInside: String? {
    let words = subtree.filter { !$0.isHidden }.compactMap { ($0 as? UILabel)?.text }.filter {
      !$0.isEmpty
    }
    return words.isEmpty ? nil : words.joined(separator: ", ")
  }

  /// The text that the view itself shows.
  package var shownText: String? {
    (self as? UILabel)?.text ?? (self as? UITextField)?.text ?? (self as? UITextView)?.text
  }
}

@MainActor @preconcurrency open class UIAccessibilityCustomAction: NSObject {
  public typealias Handler = (UIAccessibilityCustomAction) -> Bool

  open var name: String

  public init(name: String, image: UIImage? = nil, actionHandler: @escaping Handler) {
    self.name = name
  }
  public init(name: String, target: Any?, selector: Selector) { self.name = name }
}

@MainActor @preconcurrency public protocol UIAccessibilityIdentification: NSObjectProtocol {
  var accessibilityIdentifier: String? { get set }
}

extension UIView: UIAccessibilityIdentification {}
