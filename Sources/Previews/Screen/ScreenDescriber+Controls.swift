import StillsRasterizer
import StillsSnapshotModel
import SwiftUI

extension ScreenDescriber {
  /// They say what they are or show by their value alone.
  private static let needNoLabel: Set<String> = [
    "Slider", "ProgressView", "Gauge", "Picker", "DatePicker", "TextEditor", "SearchField",
    "UISlider",
    "UIProgressView", "UIActivityIndicatorView", "UISegmentedControl", "UIPickerView",
    "UIPageControl",
    "UITextView", "UIStepper", "UISwitch",
  ]

  func controlItem(_ role: String, for element: ScreenElement, in context: Context)
    -> ScreenReading.Item
  {
    var item = item(.control, role, for: element)
    let inside = element.subtree()
    let content = inside.flatMap(\.content)
    let words = words(naming: element, inside: inside)
    let picture = content.first { $0.kind == "Symbol" || $0.kind == "Image" }
    if element.node?.environment.redactionReasons.isEmpty != false { item.text = words }
    item.value = value(of: element)
    item.identifier = element.wrappers.lazy.compactMap(\.givenIdentifier).first
    if element.responder?.isSelected == true || (element.view as? UIControl)?.isSelected == true {
      item.states.append("selected")
    }
    if element.node?.environment.isFocused == true || element.view?.isFirstResponder == true {
      item.states.append("focused")
    }
    guard context.control == nil else { return item }

    let isKnownSymbol = picture?.text.flatMap(ScreenElement.meaning(ofSymbol:)) != nil
    item.lacksLabel =
      words == nil && !Self.needNoLabel.contains(role) && !(context.isSetBySystem && isKnownSymbol)
      && (stops[ObjectIdentifier(element)] != nil || isUnnamedPicture(element, inside: inside))
      && !(element.view is UITextField
        && element.view?.speech?.traits.contains("search field") == true)
    if !context.isSetBySystem, hasOwnSize(element, inside: inside) { item.ownTarget = item.frame }
    return item
  }

  /// What a screen reader says first, unless that is only the name of a picture.
  private func words(naming element: ScreenElement, inside: [ScreenElement]) -> String? {
    let candidates: [() -> [String]] = [
      { element.wrappers.reversed().compactMap(\.givenLabel).prefix(1).map { $0 } },
      { element.labelWords.prefix(1).map { $0 } },
      { inside.compactMap(\.givenLabel) },
      {
        guard !element.responds(to: .text) else { return [] }
        return inside.flatMap(\.content).filter { $0.kind == "Text" }.compactMap(\.text)
      },
      { inside.compactMap(\.describedPicture) },
    ]
    return candidates.lazy.compactMap { $0().first { !$0.allSatisfy(\.isWhitespace) } }.first
  }

  private func value(of element: ScreenElement) -> String? {
    for wrapper in element.wrappers.reversed() {
      if let node = wrapper.node, case .value(let text) = wrapper.accessibilityProperty {
        return text.string(in: node.environment)
      }
    }
    var value = element.view?.speech?.value
    if case .control(_, let own) = element.kind, element.responder?.role == nil { value = own }
    guard element.responds(to: .toggle) else { return value?.isEmpty == true ? nil : value }
    return value == "1" ? "on" : "off"
  }

  /// A picture with a tap gesture is a stop as the picture. A gesture on a shape is often only a
  /// shortcut, such as the veil that closes a panel.
  private func isUnnamedPicture(_ element: ScreenElement, inside: [ScreenElement]) -> Bool {
    element.isCustomControl
      && inside.contains { stops[ObjectIdentifier($0)]?.isNamedAfterPicture == true }
  }

  /// A stock button around words or a symbol in a text style has the size that the system gives it.
  private func hasOwnSize(_ element: ScreenElement, inside: [ScreenElement]) -> Bool {
    guard element.isEnabled, !element.isCustomControl else { return element.isEnabled }
    if let button = element.view as? UIButton {
      return button.currentTitle?.isEmpty != false && button.buttonType == .custom
    }
    guard element.controlKind == "Button", !element.standsForRow else { return false }
    return !inside.contains { part in
      if part.textElement != nil { return true }
      guard let image = part.node?.view as? Image, case .leaf = part.kind else { return false }
      return image.resizing == nil && part.content.first?.kind == "Symbol"
        && part.frame.size == element.frame.size && part.hasTextStyle
    }
  }
}

extension ScreenElement {
  /// A view that takes taps and is none of the system's controls.
  var isCustomControl: Bool { role == nil && responder == nil && responds(to: .tap) }

  /// The label that a picture was made with, if that is more than its name.
  var describedPicture: String? {
    guard case .leaf = kind, let node, let image = node.view as? Image,
      let label = image.label?.string(in: node.environment)
    else { return nil }
    if case .named(let name, _) = image.source, name == label { return nil }
    return label
  }

  fileprivate var hasTextStyle: Bool {
    guard let font = node?.environment.font else { return true }
    if case .style = font.base { return true }
    return false
  }
}
