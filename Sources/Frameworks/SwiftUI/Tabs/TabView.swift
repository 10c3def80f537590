/// Several screens, of which the selected one is shown.
public struct TabView<SelectionValue: Hashable, Content: View>: UnaryView {
  @Environment(\.tabViewLook) private var look: _TabViewKind
  /// Where there is no selection.
  @State private var ownIndex: Int = 0
  package let selection: Binding<SelectionValue>?
  package let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public init<Items: TabContent>(
    selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Items
  ) where Content == AnyView {
    self.selection = selection
    self.content = content().tabs
  }

  public init<Items: TabContent>(@TabContentBuilder<Never> content: () -> Items)
  where SelectionValue == Never, Content == AnyView {
    selection = nil
    self.content = content().tabs
  }

  public var body: some View {
    Group(subviews: content.part("TabView.content")) { subviews in
      let tabs = Tabs(all: Array(subviews), selected: selectedIndex(in: subviews)) { index in
        guard let selection else {
          ownIndex = index
          return
        }
        if let value = value(of: Array(subviews)[index]) { selection.wrappedValue = value }
      }
      switch look {
      case .bar, .adaptable: TabBarContainer(tabs: tabs, isAdaptable: look == .adaptable)
      case .pages(let indexMode):
        TabPages(tabs: tabs, indexMode: indexMode).environment(\.tabBarPlacement, .pageIndicator)
      }
    }
    .environment(\.controlContext, .standard)
  }

  /// The first tab stands in for a selection that no tab has.
  private func selectedIndex(in tabs: SubviewsCollection) -> Int {
    guard let wanted = selection?.wrappedValue else { return ownIndex < tabs.count ? ownIndex : 0 }
    return Array(tabs).firstIndex { value(of: $0) == wanted } ?? 0
  }

  private func value(of tab: Subview) -> SelectionValue? {
    (tab[TagTrait.self] ?? tab[ExplicitIDTrait.self]).flatMap { $0.base as? SelectionValue }
  }
}

/// The tabs of a tab view, and which of them is shown.
struct Tabs {
  let all: [Subview]
  let selected: Int
  let select: @MainActor (Int) -> Void

  var shown: Subview? { all.indices.contains(selected) ? all[selected] : nil }

  /// The indices of some tabs, with neighbours together if they have the same section, or none.
  func groups(where isShown: (TabOptions) -> Bool) -> [[Int]] {
    func section(_ index: Int) -> Namespace.ID? { all[index][TabOptions.self].section?.id }
    var groups: [[Int]] = []
    for index in all.indices where isShown(all[index][TabOptions.self]) {
      if let last = groups.last, section(last[0]) == section(index) {
        groups[groups.count - 1].append(index)
      } else {
        groups.append([index])
      }
    }
    return groups
  }

  /// A search tab, for one, shows no title.
  @MainActor func responder(for index: Int) -> Responder {
    Responder(
      .tap { select(index) }, role: "Tab", label: all[index][TabItemTrait.self],
      isSelected: index == selected)
  }

  var groupsInBar: [[Int]] { groups { !$0.hiddenIn.contains(.tabBar) } }
}

package struct TabItemTrait: _ViewTraitKey {
  package static var defaultValue: AnyView? { nil }
}

package struct TabItemModifier: TraitModifier {
  package let label: AnyView

  package func apply(to traits: inout ViewTraits) { traits.setIfAbsent(TabItemTrait.self, label) }
}

extension View {
  public func tabItem<Label: View>(@ViewBuilder _ label: () -> Label) -> some View {
    modifier(TabItemModifier(label: AnyView(label())))
  }
}
