import StillsLook

struct HasProminentDetailKey: EnvironmentKey {
  static let defaultValue: Bool = false
}

struct ColumnWidthKey: PreferenceKey {
  static func reduce(value: inout CGFloat?, nextValue: () -> CGFloat?) {
    value = value ?? nextValue()
  }
}

/// Navigation columns side by side, each with its own bars.
struct SplitColumns: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var ownVisibility: NavigationSplitViewVisibility = .automatic
  var visibility: Binding<NavigationSplitViewVisibility>?
  let sidebar: AnyView
  let content: AnyView?
  let detail: AnyView

  var body: some View {
    let binding = visibility ?? $ownVisibility
    let hidesByDefault =
      binding.wrappedValue == .automatic && environment[HasProminentDetailKey.self]
    let shown = hidesByDefault ? .detailOnly : binding.wrappedValue
    let showsSidebar = shown != .detailOnly && (content == nil || shown == .all)
    let toggle: @MainActor () -> Void = { binding.wrappedValue = showsSidebar ? .detailOnly : .all }
    let first = Sidebar {
      ScreenStack(
        root: AnyView(sidebar.environment(\.listOptions.look, .sidebar)), toggleSidebar: toggle
      )
      .modifier(SideColumnModifier())
      .environment(\.search, content == nil ? environment.search : nil)
    }
    HStack(spacing: 0) {
      if showsSidebar, !Look.current.hasGlass { first }
      if let content, shown != .detailOnly {
        ScreenStack(root: content, toggleSidebar: showsSidebar ? nil : toggle)
          .modifier(SideColumnModifier())
        Divider().ignoresSafeArea()
      }
      ScreenStack(root: detail, toggleSidebar: shown == .detailOnly ? toggle : nil)
        .environment(\.search, nil)
    }
    // The next column's background reaches under a sidebar of glass.
    .systemBar(on: .leading) { if showsSidebar, Look.current.hasGlass { first } }
  }
}

/// Gives a column the width that its content asks for.
struct SideColumnModifier: ViewModifier {
  @State private var width: PreferenceChannel<ColumnWidthKey> = PreferenceChannel()

  private static let standardWidth: CGFloat = Look.current.navigationBar.sidebarWidth

  func body(content: Content) -> some View {
    content.sendingPreference(to: width).hidingPreference(ColumnWidthKey.self)
      .frame(width: width.value ?? Self.standardWidth)
      .environment(\.horizontalSizeClass, .compact)
  }
}

/// The first of some columns on a narrow screen. A selection in its list pushes the next.
struct CollapsedColumn: View {
  typealias Column = (name: NavigationSplitViewColumn, view: AnyView)

  @State private var selection: SelectionState = SelectionState()
  let columns: ArraySlice<Column>
  let preferred: Binding<NavigationSplitViewColumn>?

  var body: some View {
    if let column = columns.first {
      let rest = columns.dropFirst()
      let isPushed = Binding(
        get: {
          guard let preferred else { return !rest.isEmpty && selection.exists }
          return rest.contains { $0.name == preferred.wrappedValue }
        },
        set: { _ in
          preferred?.wrappedValue = column.name
          selection.clear()
        })
      OneView(content: column.view)
        .modifier(SelectionReadingModifier(state: selection))
        .navigationDestination(isPresented: isPushed) {
          AnyView(CollapsedColumn(columns: rest, preferred: preferred))
        }
    }
  }
}

/// Whether the list of a column has a selection.
private final class SelectionState {
  private let location: StateLocation<Bool> = StateLocation(false)
  var clear: @MainActor () -> Void = {}

  var exists: Bool {
    get { location.value }
    set { location.value = newValue }
  }
}

private struct SelectionReadingModifier: BehaviorModifier {
  let state: SelectionState

  var isPartOfLayout: Bool { true }

  func didLayOut(_ placed: PlacedElement, memory: inout Void?) {
    let list = placed.element.node.descendants { $0.type.name == "List" }.first?.view
    guard let list = list as? any SelectingList else { return }
    state.exists = list.hasSelection
    state.clear = { list.clearSelection() }
  }
}
