/// Tabs for a tab view, selected by values of one type.
@MainActor @preconcurrency
public protocol TabContent<TabValue> {
  associatedtype TabValue: Hashable = Body.TabValue
  associatedtype Body: TabContent
  @TabContentBuilder<TabValue> @MainActor @preconcurrency var body: Body { get }
}

/// Tab content that isn't made of other content. Not for use outside Stills.
public protocol _PrimitiveTabContent: TabContent where Body == Never {
  /// One entry for each tab, which carries its label and value as traits.
  @MainActor var _tabs: AnyView { get }
}

extension _PrimitiveTabContent {
  public var body: Never { return fatalError("\(Self.self) is primitive and has no body") }
}

extension Never: TabContent {
  public typealias TabValue = Never
}

/// Runs the body of tab content, with its own state and environment.
package struct TabContentBody<Content: TabContent>: View {
  @Dynamic package var content: Content

  package var body: AnyView { content.body.tabs }
}

extension TabContent {
  var tabs: AnyView {
    (self as? any _PrimitiveTabContent)?._tabs ?? AnyView(TabContentBody(content: self))
  }
}

/// The tabs that a builder or a modifier was given. Not for use outside Stills.
public struct _TabList<TabValue: Hashable>: _PrimitiveTabContent {
  public let _tabs: AnyView

  init(@ViewBuilder _ tabs: () -> some View) {
    _tabs = AnyView(tabs())
  }
}

/// Gathers tabs.
@MainActor @preconcurrency @resultBuilder
public struct TabContentBuilder<TabValue: Hashable> {
  public static func buildExpression(_ content: some TabContent<TabValue>) -> _TabList<TabValue> {
    _TabList { content.tabs }
  }

  public static func buildBlock(_ lists: _TabList<TabValue>...) -> _TabList<TabValue> {
    _TabList { ForEach(lists.indices.map(Position.init), id: \.self) { lists[$0.index]._tabs } }
  }

  public static func buildOptional(_ list: _TabList<TabValue>?) -> _TabList<TabValue> {
    _TabList { list?._tabs }
  }

  public static func buildEither(first list: _TabList<TabValue>) -> _TabList<TabValue> {
    _TabList { list._tabs.id(Position(index: 0)) }
  }

  public static func buildEither(second list: _TabList<TabValue>) -> _TabList<TabValue> {
    _TabList { list._tabs.id(Position(index: 1)) }
  }

  public static func buildLimitedAvailability(_ list: _TabList<TabValue>) -> _TabList<TabValue> {
    list
  }
}

/// An identity that can't be taken for a tab's value.
private struct Position: Hashable {
  let index: Int
}

extension ForEach: TabContent, _PrimitiveTabContent where Content: TabContent {
  public typealias TabValue = Content.TabValue

  @_disfavoredOverload
  public init<Value>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @TabContentBuilder<Value> content: @escaping (Data.Element) -> Content
  ) where Content == _TabList<Value> {
    self.init(data: data, identify: { $0[keyPath: id] }, content: content)
  }

  @_disfavoredOverload
  public init<Value>(
    _ data: Data, @TabContentBuilder<Value> content: @escaping (Data.Element) -> Content
  ) where Content == _TabList<Value>, Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, identify: { $0.id }, content: content)
  }

  public var _tabs: AnyView {
    AnyView(ForEach<Data, ID, AnyView>(data: data, identify: identify) { content($0).tabs })
  }
}

/// Where a tab appears when there is a sidebar as well as a bar.
public enum TabPlacement: Hashable, Sendable {
  case automatic, pinned, sidebarOnly
}

/// The bar or the sidebar of an adaptable tab view.
public enum AdaptableTabBarPlacement: Hashable, Sendable {
  case automatic, tabBar, sidebar
}

public enum TabCustomizationBehavior: Hashable, Sendable {
  case automatic, reorderable, disabled
}

extension TabContent {
  public func badge(_ label: Text?) -> _TabList<TabValue> { _TabList { tabs.badge(label) } }
  public func badge(_ count: Int) -> _TabList<TabValue> { _TabList { tabs.badge(count) } }
  public func badge(_ key: LocalizedStringKey) -> _TabList<TabValue> { badge(Text(key)) }

  @_disfavoredOverload
  public func badge(_ label: some StringProtocol) -> _TabList<TabValue> { badge(Text(label)) }

  public func hidden(_ hidden: Bool = true) -> _TabList<TabValue> {
    _TabList { if !hidden { tabs } }
  }

  public func disabled(_ disabled: Bool) -> _TabList<TabValue> {
    _TabList { tabs.disabled(disabled) }
  }

  /// The sidebar is always closed, so what is only there isn't seen.
  public func tabPlacement(_ placement: TabPlacement) -> _TabList<TabValue> {
    hidden(placement == .sidebarOnly)
  }

  public func defaultVisibility(
    _ visibility: Visibility, for placements: AdaptableTabBarPlacement...
  )
    -> _TabList<TabValue>
  {
    hidden(visibility == .hidden && placements.contains(.tabBar))
  }

  public func customizationID(_ id: String) -> _TabList<TabValue> { _TabList { tabs } }

  public func customizationBehavior(
    _ behavior: TabCustomizationBehavior, for placements: AdaptableTabBarPlacement...
  ) -> _TabList<TabValue> {
    _TabList { tabs }
  }

  public func accessibilityIdentifier(_ identifier: String) -> _TabList<TabValue> {
    _TabList { tabs.accessibilityIdentifier(identifier) }
  }

  public func accessibilityLabel(_ label: Text) -> _TabList<TabValue> {
    _TabList { tabs.accessibilityLabel(label) }
  }

  public func accessibilityLabel(_ key: LocalizedStringKey) -> _TabList<TabValue> {
    accessibilityLabel(Text(key))
  }
}
