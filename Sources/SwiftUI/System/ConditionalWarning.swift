import StillsRasterizer
import StillsResources

/// Warns while a condition holds, and keeps the view's identity when that changes.
package struct ConditionalWarningModifier: PaintModifier {
  package let message: String?

  package func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    if let message { Diagnostics.warn(message) }
    return items
  }
}

extension View {
  package func notDrawn(_ name: String, if isVisible: Bool) -> some View {
    modifier(ConditionalWarningModifier(message: isVisible ? "\(name) is not drawn" : nil))
  }
}
