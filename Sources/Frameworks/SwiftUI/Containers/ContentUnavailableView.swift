import StillsLook

/// Says why there is nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: UnaryView {
  package let label: Label
  package let description: Description
  package let actions: Actions

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }

  public var body: some View {
    VStack(spacing: Look.current.container.unavailableTextSpacing) {
      label.part("ContentUnavailableView.label").labelStyle(HeadingStyle()).defaultFont(
        .title2.bold())
      description.part("ContentUnavailableView.description")
        .defaultFont(.subheadline).defaultForegroundStyle(Color.secondary)
      actions.part("ContentUnavailableView.actions").defaultFont(.subheadline).padding(
        .top, Look.current.container.unavailableActionsPadding)
    }
    .multilineTextAlignment(.center)
    .environment(\.controlContext, .standard)
    .padding(Look.current.container.unavailablePadding)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

private struct HeadingStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: Look.current.container.unavailableIconSpacing) {
      configuration.icon.font(.system(size: Look.current.container.unavailableIconSize))
        .defaultForegroundStyle(Color.secondary)
      configuration.title
    }
  }
}

extension ContentUnavailableView
where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  private init(heading: Label, description: Text?) {
    label = heading
    self.description = description
    actions = EmptyView()
  }

  public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
    self.init(heading: Label(title, systemImage: name), description: description)
  }

  public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
    self.init(heading: Label(title, image: name), description: description)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
    self.init(heading: Label(title, systemImage: name), description: description)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
    self.init(heading: Label(title, image: name), description: description)
  }

  public static var search: Self { search(text: "") }

  public static func search(text: String) -> Self {
    Self(
      text.isEmpty ? "No Results" : "No Results for “\(text)”" as String,
      systemImage: "magnifyingglass",
      description: Text(verbatim: "Check the spelling or try a new search."))
  }
}
