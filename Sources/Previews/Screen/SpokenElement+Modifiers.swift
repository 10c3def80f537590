import StillsSupport
import SwiftUI

extension [SpokenElement] {
  /// Applies an accessibility modifier of the view that these are the elements of.
  @MainActor mutating func apply(_ property: AccessibilityProperty, on node: Node, frame: CGRect) {
    switch property {
    case .hidden(true): self = [SpokenElement(frame: frame, isHidden: true)]
    case .element(children: .ignore): self = [SpokenElement(frame: frame)]
    case .element(children: .combine): self = [SpokenElement(combining: self, frame: frame)]
    case .label(let text):
      // A label makes an element of a shape, which is otherwise passed over.
      if isEmpty { self = [SpokenElement(frame: frame)] }
      edit {
        $0.label = text.string(in: node.environment)
        $0.isNamedAfterPicture = false
      }
    case .value(let text): edit { $0.value = text.string(in: node.environment) }
    case .hint(let text): edit { $0.hint = text.string(in: node.environment) }
    case .identifier(let identifier): edit { $0.identifier = identifier }
    case .addedTraits(let traits): edit { $0.traits.formUnion(traits.names) }
    case .removedTraits(let traits): edit { $0.traits.subtract(traits.names) }
    case .sortPriority(let priority): edit { $0.priority = priority }
    case .representation, .children, .labelContent:
      Diagnostics.warn(
        "The views of accessibilityRepresentation, accessibilityChildren and"
          + " accessibilityLabel(content:) are not read; the view's own elements are listed")
    default: break
    }
  }

  private mutating func edit(_ change: (inout SpokenElement) -> Void) {
    for index in indices { change(&self[index]) }
  }
}
