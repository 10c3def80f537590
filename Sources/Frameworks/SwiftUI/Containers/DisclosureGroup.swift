import StillsLook

/// A label that shows or hides some content.
public struct DisclosureGroup<Label: View, Content: View>: View {
  @State private var ownExpansion: Bool = false
  private let givenExpansion: Binding<Bool>?
  package let label: Label
  package let content: () -> Content

  public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
    givenExpansion = nil
    self.content = content
    self.label = label()
  }

  public init(
    isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    givenExpansion = isExpanded
    self.content = content
    self.label = label()
  }

  package var isExpanded: Binding<Bool> { givenExpansion ?? $ownExpansion }

  public var body: some View {
    Styled(
      DisclosureGroupStyleConfiguration(
        label: _StyleContent(label, part: "DisclosureGroup.label"),
        content: _StyleContent(Deferred(make: content), part: "DisclosureGroup.content"),
        isExpanded: isExpanded)
    ) { AutomaticDisclosureGroupStyle().makeBody(configuration: $0) }
  }

  /// Hidden content is never made, so a tree of any depth costs only what is open.
  private struct Deferred: View {
    let make: () -> Content

    var body: Content { make() }
  }
}

extension DisclosureGroup where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

/// The look of a disclosure group.
@MainActor @preconcurrency
public protocol DisclosureGroupStyle {
  associatedtype Body: View
  typealias Configuration = DisclosureGroupStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct DisclosureGroupStyleConfiguration {
  public typealias Label = _StyleContent
  public typealias Content = _StyleContent

  public let label: Label
  public let content: Content
  @Binding public var isExpanded: Bool
}

/// In a list, a row with indented rows under it; elsewhere, a column.
public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let heading = HStack {
        HStack { configuration.label }.frame(maxWidth: .infinity, alignment: .leading)
        DisclosureChevron(isExpanded: configuration.isExpanded)
      }
      .control("DisclosureGroup", value: configuration.isExpanded ? "expanded" : "collapsed")
      .respondingToTap { configuration.isExpanded.toggle() }
      if environment.controlContext == .list {
        heading
        if configuration.isExpanded { configuration.content.modifier(RowIndentModifier()) }
      } else {
        VStack {
          heading.defaultForegroundStyle(.tint).padding(
            .vertical, Look.current.container.disclosurePadding)
          if configuration.isExpanded { configuration.content }
        }
      }
    }
  }
}

private struct RowIndentModifier: TraitModifier {
  func apply(to traits: inout ViewTraits) { traits[RowIndentTrait.self] += 1 }
}

struct DisclosureChevron: View {
  let isExpanded: Bool

  var body: some View {
    Image(systemName: isExpanded ? "chevron.down" : "chevron.forward")
      .font(.footnote.weight(.semibold))
      .defaultForegroundStyle(.tint)
  }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
  public static var automatic: Self { Self() }
}

extension View {
  public func disclosureGroupStyle<Style: DisclosureGroupStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
