/// Related controls, shown together.
public struct ControlGroup<Content: View>: UnaryView {
  package let content: Content
  package private(set) var label: AnyView?

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View {
    Styled(
      ControlGroupStyleConfiguration(
        content: _StyleContent(content, part: "ControlGroup.content"),
        label: _StyleContent(label, part: "ControlGroup.label"), hasLabel: label != nil)
    ) { AutomaticControlGroupStyle().makeBody(configuration: $0) }
  }
}

/// The content of a control group that has a label.
public struct LabeledControlGroupContent<Content: View, Label: View>: View {
  fileprivate let content: Content

  public var body: some View { content }
}

extension ControlGroup {
  public init<Controls: View, Label: View>(
    @ViewBuilder content: () -> Controls, @ViewBuilder label: () -> Label
  ) where Content == LabeledControlGroupContent<Controls, Label> {
    self.content = LabeledControlGroupContent(content: content())
    self.label = AnyView(label())
  }

  public init<Controls: View>(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Controls)
  where Content == LabeledControlGroupContent<Controls, Text> {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<Controls: View>(_ title: some StringProtocol, @ViewBuilder content: () -> Controls)
  where Content == LabeledControlGroupContent<Controls, Text> {
    self.init(content: content) { Text(title) }
  }

  public init<Controls: View>(
    _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Controls
  ) where Content == LabeledControlGroupContent<Controls, Label<Text, Image>> {
    self.init(content: content) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init<Controls: View>(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Controls
  ) where Content == LabeledControlGroupContent<Controls, Label<Text, Image>> {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  public init<Controls: View>(
    _ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Controls
  ) where Content == LabeledControlGroupContent<Controls, Label<Text, Image>> {
    self.init(content: content) { Label(titleKey, image: image) }
  }

  @_disfavoredOverload
  public init<Controls: View>(
    _ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Controls
  ) where Content == LabeledControlGroupContent<Controls, Label<Text, Image>> {
    self.init(content: content) { Label(title, image: image) }
  }

  public init(_ configuration: ControlGroupStyleConfiguration)
  where Content == ControlGroupStyleConfiguration.Content {
    content = configuration.content
    label = configuration.hasLabel ? AnyView(configuration.label) : nil
  }
}
