import StillsLook

/// The look of a text field or a secure field.
@MainActor @preconcurrency
public protocol TextFieldStyle {
  associatedtype _Body: View
  typealias _Label = _StyleContent
  @ViewBuilder @MainActor @preconcurrency func _body(configuration: TextField<_Label>) -> _Body
}

public typealias _TextFieldStyleLabel = _StyleContent

/// The text alone.
public struct DefaultTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    FieldText(field: configuration)
  }
}

public struct PlainTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    FieldText(field: configuration)
  }
}

/// The text in a box with a hairline border.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    EnvironmentReader { environment in
      let isDark = environment.colorScheme == .dark
      let outline = RoundedRectangle(cornerRadius: Look.current.textField.cornerRadius)
      FieldText(field: configuration)
        .padding(.horizontal, Look.current.textField.horizontalPadding)
        .padding(.vertical, Look.current.textField.verticalPadding)
        .frame(minHeight: Look.current.textField.borderedHeight)
        .background(
          Color(
            white: isDark ? 0 : environment.isEnabled ? 1 : Look.current.textField.disabledWhite),
          in: outline
        )
        .overlay {
          outline.strokeBorder(
            Color(white: isDark ? 1 : 0, opacity: Look.current.textField.borderOpacity),
            lineWidth: 2 / max(3, environment.displayScale))
        }
    }
  }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

extension View {
  public func textFieldStyle<Style: TextFieldStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0._body(configuration: $1) }
  }
}
