import StillsRasterizer
import StillsSupport

/// Names, on the picture that holds the view, something that isn't drawn as on iOS.
nonisolated package struct WarningModifier: PaintModifier {
  /// Nil while there is nothing to warn of, which keeps the view's identity when that changes.
  package let message: String?
  /// What its look on iOS depends on, so that editing them changes the snapshot.
  package let values: [Any?]

  package init(message: String?, values: [Any?]) {
    self.message = message
    self.values = values
  }

  @MainActor package func paint(
    _ items: [DisplayItem], of placed: PlacedElement, with painter: Painter
  ) -> [DisplayItem] {
    if let message {
      Diagnostics.advise(message)
      painter.note(UnseenPart(.undrawn, name: message), given: values)
    }
    return items
  }
}

nonisolated extension View {
  package func warning(_ message: String, about values: Any?...) -> some View {
    modifier(WarningModifier(message: message, values: values))
  }

  /// For a modifier that would change the picture on iOS and doesn't here, with its arguments.
  package func notDrawn(_ name: String, _ values: Any?..., if isVisible: Bool = true) -> some View {
    modifier(WarningModifier(message: isVisible ? "\(name) is not drawn" : nil, values: values))
  }
}
