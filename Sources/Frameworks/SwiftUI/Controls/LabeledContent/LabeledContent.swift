import StillsLook

/// A label with a value.
public struct LabeledContent<Label, Content> {
  package let label: Label
  package let content: Content
}

extension LabeledContent: View, UnaryView where Label: View, Content: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(label: label(), content: content())
  }

  public var body: some View {
    Styled(
      LabeledContentStyleConfiguration(
        label: _StyleContent(label, part: "LabeledContent.label"),
        content: _StyleContent(content, part: "LabeledContent.content"))
    ) { AutomaticLabeledContentStyle().makeBody(configuration: $0) }
  }
}

extension LabeledContent where Label == Text, Content: View {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(label: Text(titleKey), content: content())
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(label: Text(title), content: content())
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(label: Text(title), content: content())
  }
}

extension LabeledContent where Label == Text, Content == Text {
  public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) {
    self.init(label: Text(titleKey), content: Text(value))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: some StringProtocol) {
    self.init(label: Text(title), content: Text(value))
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, value: some StringProtocol) {
    self.init(label: Text(title), content: Text(value))
  }

  public init<Format: FormatStyle>(
    _ titleKey: LocalizedStringKey, value: Format.FormatInput, format: Format
  ) where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(label: Text(titleKey), content: Text(value, format: format))
  }

  @_disfavoredOverload
  public init<Format: FormatStyle>(
    _ title: some StringProtocol, value: Format.FormatInput, format: Format
  ) where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(label: Text(title), content: Text(value, format: format))
  }
}

extension LabeledContent where Label == _StyleContent, Content == _StyleContent {
  public init(_ configuration: LabeledContentStyleConfiguration) {
    self.init(label: configuration.label, content: configuration.content)
  }
}

/// The look of a label with a value.
@MainActor @preconcurrency
public protocol LabeledContentStyle {
  associatedtype Body: View
  typealias Configuration = LabeledContentStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct LabeledContentStyleConfiguration {
  public typealias Label = _StyleContent
  public typealias Content = _StyleContent

  public let label: Label
  public let content: Content
}

/// The value at the trailing edge or, at accessibility sizes, under the label.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ValueRow(label: configuration.label, value: configuration.content)
  }
}

/// A label and its secondary value, side by side or stacked.
struct ValueRow<Label: View, Value: View>: View {
  @Environment(\.labelsVisibility) private var labels: Visibility
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
  let label: Label
  let value: Value

  var body: some View {
    let values = HStack { value }.defaultForegroundStyle(Color.secondary)
    if labels == .hidden {
      HStack { value }
    } else if typeSize.isAccessibilitySize {
      VStack(alignment: .leading, spacing: 1) {
        TitleLines(title: label)
        values
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    } else {
      HStack(spacing: 0) {
        TitleLines(title: label)
        Spacer(minLength: Look.current.control.labelSpacing)
        values
      }
    }
  }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  public static var automatic: Self { Self() }
}

extension View {
  public func labeledContentStyle<Style: LabeledContentStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
