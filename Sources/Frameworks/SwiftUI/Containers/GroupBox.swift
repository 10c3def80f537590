import StillsLook

/// Content on a rounded plate, with an optional label.
public struct GroupBox<Label: View, Content: View>: UnaryView {
  package let label: Label
  package let content: Content

  public init(label: Label, @ViewBuilder content: () -> Content) {
    self.label = label
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(label: label(), content: content)
  }

  public init(@ViewBuilder content: () -> Content) where Label == EmptyView {
    self.init(label: EmptyView(), content: content)
  }

  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(label: Text(titleKey), content: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(label: Text(title), content: content)
  }

  public init(_ configuration: GroupBoxStyleConfiguration)
  where Label == _StyleContent, Content == _StyleContent {
    self.init(label: configuration.label) { configuration.content }
  }

  public var body: some View {
    Styled(
      GroupBoxStyleConfiguration(
        label: _StyleContent(label, part: "GroupBox.label"),
        content: _StyleContent(content, part: "GroupBox.content"))
    ) { DefaultGroupBoxStyle().makeBody(configuration: $0) }
  }
}

/// The look of a group box.
@MainActor @preconcurrency
public protocol GroupBoxStyle {
  associatedtype Body: View
  typealias Configuration = GroupBoxStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct GroupBoxStyleConfiguration {
  public typealias Label = _StyleContent
  public typealias Content = _StyleContent

  public let label: Label
  public let content: Content

  package init(label: Label, content: Content) {
    self.label = label
    self.content = content
  }
}

public struct DefaultGroupBoxStyle: GroupBoxStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Plate(configuration: configuration)
  }
}

/// Nested boxes take turns between two fills.
private struct Plate: View {
  @Environment(\.backgroundStyle) private var explicitFill: AnyShapeStyle?
  @Environment(\.isOnGroupBox) private var isOnGroupBox: Bool
  let configuration: GroupBoxStyleConfiguration

  var body: some View {
    let fill = Color(system: isOnGroupBox ? .tertiaryBackground : .secondaryBackground)
    VStack {
      configuration.label.defaultFont(.headline).frame(maxWidth: .infinity, alignment: .leading)
      configuration.content
    }
    .environment(\.isOnGroupBox, !isOnGroupBox)
    .padding()
    .background(
      explicitFill ?? AnyShapeStyle(fill),
      in: .rect(cornerRadius: Look.current.container.groupBoxCornerRadius))
  }
}

private struct IsOnGroupBoxKey: EnvironmentKey {
  static let defaultValue: Bool = false
}

extension EnvironmentValues {
  fileprivate var isOnGroupBox: Bool {
    get { self[IsOnGroupBoxKey.self] }
    set { self[IsOnGroupBoxKey.self] = newValue }
  }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
  public static var automatic: Self { Self() }
}

extension View {
  public func groupBoxStyle<Style: GroupBoxStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
