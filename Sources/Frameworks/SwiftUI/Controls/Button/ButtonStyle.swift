/// The look of a button.
@MainActor @preconcurrency
public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public typealias Label = _StyleContent

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool

  package init(role: ButtonRole?, label: Label, isPressed: Bool) {
    self.role = role
    self.label = label
    self.isPressed = isPressed
  }
}

/// The look and the interaction of a button.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StyleContent

  public let role: ButtonRole?
  public let label: Label
  package let action: @MainActor () -> Void

  package init(role: ButtonRole?, label: Label, action: @escaping @MainActor () -> Void) {
    self.role = role
    self.label = label
    self.action = action
  }

  @MainActor @preconcurrency public func trigger() { action() }
}

extension View {
  public func buttonStyle<Style: PrimitiveButtonStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }

  public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
    controlStyle(style) { (style, button: PrimitiveButtonStyleConfiguration) in
      style.makeBody(configuration: .init(role: button.role, label: button.label, isPressed: false))
    }
  }
}
