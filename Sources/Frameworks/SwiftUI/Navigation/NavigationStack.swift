/// A root screen, and the screens pushed over it.
public struct NavigationStack<Data, Root: View>: UnaryView {
  /// Nil if the stack keeps its own path.
  package let path: Binding<[AnyHashable]>?
  package let root: Root

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    path = nil
    self.root = root()
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root)
  where Data == NavigationPath {
    self.path = path.values
    self.root = root()
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where
    Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection,
    Data.Element: Hashable
  {
    self.path = Binding(
      get: { path.wrappedValue.map { AnyHashable($0) } },
      set: { path.wrappedValue = Data($0.compactMap { $0.base as? Data.Element }) })
    self.root = root()
  }

  public var body: some View {
    ScreenStack(path: path, root: AnyView(root.part("NavigationStack.content")))
  }
}

/// The stack of screens in any navigation container.
struct ScreenStack: View {
  @State private var ownPath: [AnyHashable] = []
  var path: Binding<[AnyHashable]>?
  let root: AnyView
  var toggleSidebar: (@MainActor () -> Void)?

  var body: some View {
    let navigator = Navigator(path: path ?? $ownPath)
    NavigationScreen(
      content: root,
      history: ScreenHistory(
        remainingPath: navigator.path.wrappedValue[...], toggleSidebar: toggleSidebar)
    )
    .environment(\.navigator, navigator)
  }
}

/// Lets a link reach the path of the stack that it is in.
package struct Navigator {
  package let path: Binding<[AnyHashable]>

  package func push(_ value: AnyHashable) { path.wrappedValue.append(value) }

  func pop(to depth: Int) { path.wrappedValue = Array(path.wrappedValue.prefix(depth)) }
}

extension EnvironmentValues {
  private struct NavigatorKey: EnvironmentKey {
    static var defaultValue: Navigator? { nil }
  }

  /// Nil outside a navigation container.
  package var navigator: Navigator? {
    get { self[NavigatorKey.self] }
    set { self[NavigatorKey.self] = newValue }
  }
}
