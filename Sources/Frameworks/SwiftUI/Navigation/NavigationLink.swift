import StillsLook

/// A control that pushes a screen: a row with a chevron in a list, and a button elsewhere.
public struct NavigationLink<Label: View, Destination: View>: UnaryView {
  @State private var isPushed: Bool = false
  @Environment(\.navigator) private var navigator: Navigator?
  package let label: Label
  /// Nil for a link that pushes a value.
  package let destination: Destination?
  package let value: AnyHashable?
  /// Nil if the link itself knows whether it is active.
  package let isActive: Binding<Bool>?

  private init(label: Label, screen: Destination?, value: AnyHashable?, isActive: Binding<Bool>?) {
    self.label = label
    destination = screen
    self.value = value
    self.isActive = isActive
  }

  /// Whether the destination is pushed. Only the installed view has the link's own state.
  package var activation: Binding<Bool> { isActive ?? $isPushed }

  package func activate() {
    if let value { navigator?.push(value) } else { activation.wrappedValue = true }
  }

  public var body: some View {
    LinkFace(label: label.part("NavigationLink.label"), action: activate)
      .disabled(navigator == nil || (destination == nil && value == nil))
      .control("NavigationLink")
      .modifier(
        PresentedDestinationModifier(
          isPresented: activation, destination: { destination.map { AnyView($0) } },
          part: "NavigationLink.destination"))
  }

  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.init(label: label(), screen: destination, value: nil, isActive: nil)
  }

  public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label)
  where Destination == Never {
    self.init(label: label(), screen: nil, value: value.map { AnyHashable($0) }, isActive: nil)
  }

  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(label: label(), screen: destination, value: nil, isActive: isActive)
  }

  public init(
    isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination,
    @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {
    let isActive = Binding(
      get: { selection.wrappedValue == tag },
      set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
    self.init(destination: destination, isActive: isActive, label: label)
  }

  public init<Tag: Hashable>(
    tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination,
    @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), tag: tag, selection: selection, label: label)
  }

  /// Links always push onto their own column.
  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}

/// Chooses between the two looks of a link, which takes a look at its ancestors.
private struct LinkFace<Label: View>: PrimitiveView {
  let label: Label
  let action: @MainActor () -> Void

  func entries(in node: Node, limit: Int) -> EntryList {
    let isRow = node.environment.controlContext == .list && !Self.isInCarousel(node)
    return node.child(key: isRow) {
      if isRow { return LinkRow(label: label) }
      return ButtonFace(label: label, action: action).environment(\.controlContext, context(node))
    }.entries()
  }

  private func context(_ node: Node) -> ControlContext {
    node.environment.controlContext == .list ? .standard : node.environment.controlContext
  }

  /// A link in a row's own horizontal scroll view doesn't stand for the row.
  private static func isInCarousel(_ node: Node) -> Bool {
    let scroll = sequence(first: node, next: \.parent).first { $0.type.name == "ScrollView" }
    return (scroll?.view as? any Scrolling)?.axes == .horizontal
  }
}

@MainActor
private protocol Scrolling {
  var axes: Axis.Set { get }
}

extension ScrollView: Scrolling {}

private struct LinkRow<Label: View>: View {
  @Environment(\.navigationLinkIndicatorVisibility) private var indicator: Visibility
  @ScaledMetric private var unit: CGFloat = Look.current.chevron.unit
  let label: Label

  var body: some View {
    HStack(spacing: unit * Look.current.chevron.spacing) {
      HStack { label }.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
      if indicator != .hidden {
        Strokes.rowChevron(unit: unit)
      }
    }
    .dimmedWhenDisabled()
  }
}

extension EnvironmentValues {
  private struct LinkIndicatorKey: EnvironmentKey {
    static let defaultValue: Visibility = .automatic
  }

  public var navigationLinkIndicatorVisibility: Visibility {
    get { self[LinkIndicatorKey.self] }
    set { self[LinkIndicatorKey.self] = newValue }
  }
}

extension View {
  public func navigationLinkIndicatorVisibility(_ visibility: Visibility) -> some View {
    environment(\.navigationLinkIndicatorVisibility, visibility)
  }
}
