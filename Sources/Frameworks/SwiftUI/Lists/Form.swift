/// Controls for entering data, laid out as a grouped list.
public struct Form<Content: View>: UnaryView {
  package let content: Content

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public init(_ configuration: FormStyleConfiguration)
  where Content == FormStyleConfiguration.Content {
    content = configuration.content
  }

  public var body: some View {
    Styled(FormStyleConfiguration(content: _StyleContent(content, part: "Form.content"))) {
      GroupedFormStyle().makeBody(configuration: $0)
    }
  }
}

/// The look of a form.
@MainActor @preconcurrency
public protocol FormStyle {
  associatedtype Body: View
  typealias Configuration = FormStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct FormStyleConfiguration {
  public typealias Content = _StyleContent

  public let content: Content
}

public struct GroupedFormStyle: FormStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ListBody(content: configuration.content, selection: nil).listStyle(.insetGrouped)
  }
}

public typealias AutomaticFormStyle = GroupedFormStyle

public struct ColumnsFormStyle: FormStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading) { configuration.content }
  }
}

extension FormStyle where Self == GroupedFormStyle {
  public static var automatic: Self { Self() }
  public static var grouped: Self { Self() }
}

extension FormStyle where Self == ColumnsFormStyle {
  public static var columns: Self { Self() }
}

extension View {
  public func formStyle<Style: FormStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
