import StillsRasterizer
import StillsSnapshotModel
import SwiftUI

/// Writes a screen down as plain data.
@MainActor
struct ScreenDescriber {
  /// What an element inherits from those around it.
  struct Context {
    var parent: Int?
    /// The nearest control that is named by what it holds.
    var control: Int?
    var isSetBySystem: Bool = false
    var offeredTypeSize: Int?
  }

  /// They hold other controls, and are named by nothing.
  private static let containers: Set<String> = [
    "NavigationBar", "TabBar", "TabSidebar", "Alert", "ConfirmationDialog", "OpenMenu", "Row",
    "Cell",
    "SwipeActions", "UINavigationBar", "UIToolbar", "UITabBar",
  ]

  /// What they show is in the system's type and at its sizes, whatever the app does.
  private static let setBySystem: Set<String> = [
    "NavigationBar", "TabBar", "Alert", "ConfirmationDialog", "OpenMenu", "SwipeActions", "Picker",
    "DatePicker", "MultiDatePicker", "SearchField", "Gauge", "SectionIndex", "PageIndex",
    "UINavigationBar", "UIToolbar", "UITabBar", "UISegmentedControl", "UIPickerView",
  ]

  let screen: Screen
  /// Each stop of a screen reader, by the element that it stands for.
  let stops: [ObjectIdentifier: SpokenElement]
  private var items: [ScreenReading.Item] = []

  static func reading(of screen: Screen) -> ScreenReading {
    let stops = screen.stops
    let sourced = stops.compactMap { stop in stop.source.map { (ObjectIdentifier($0), stop) } }
    var describer = ScreenDescriber(
      screen: screen, stops: Dictionary(sourced) { first, _ in first })
    describer.add(screen.root, in: Context())
    let shown = stops.compactMap { screen.shownPart(of: $0.frame, in: $0.source ?? screen.root) }
    return ScreenReading(items: describer.items, stops: shown.map { Frame(Rect($0)) })
  }

  private mutating func add(_ element: ScreenElement, in outer: Context) {
    guard !element.isUnseen else { return }
    var context = outer
    if element.role.map(Self.setBySystem.contains) == true
      || element.node?.environment.controlContext == .toolbar
    {
      context.isSetBySystem = true
    }
    if let name = viewName(of: element) {
      context.offeredTypeSize = outer.offeredTypeSize ?? element.typeSize
      context.parent = append(item(.view, name, for: element), in: context)
    }
    if let item = structuralItem(for: element, in: context) {
      context.parent = append(item, in: context)
      if item.kind == .control { context.control = context.parent }
    }
    for drawn in element.content where drawn.isInked {
      append(contentItem(drawn, of: element, in: context), in: context)
    }
    for child in element.childrenInReadingOrder { add(child, in: context) }
  }

  @discardableResult
  private mutating func append(_ item: ScreenReading.Item, in context: Context) -> Int {
    items.append(item)
    items[items.count - 1].parent = context.parent
    items[items.count - 1].isSetBySystem = context.isSetBySystem
    return items.count - 1
  }

  func item(
    _ kind: ScreenReading.Item.Kind, _ role: String, for element: ScreenElement,
    frame: CGRect? = nil
  ) -> ScreenReading.Item {
    let frame = frame ?? element.frame
    var item = ScreenReading.Item(kind, role: role, frame: Frame(Rect(frame)))
    item.shown = screen.shownPart(of: frame, in: element).map { Frame(Rect($0)) }
    item.isCovered = screen.isCovered(element)
    if !element.isEnabled, kind != .view, kind != .container { item.states.append("disabled") }
    return item
  }

  private func viewName(of element: ScreenElement) -> String? {
    guard case .usersView(let type) = element.kind else { return element.view?.usersClassName }
    return type.name
  }

  private func structuralItem(for element: ScreenElement, in context: Context)
    -> ScreenReading.Item?
  {
    if element.scrolls, element.role == nil {
      return item(.container, element.scrollerName, for: element)
    }
    guard let role = element.role else {
      let isCustom = element.isCustomControl && context.control == nil
      return isCustom ? controlItem("Tappable", for: element, in: context) : nil
    }
    // A sheet has no responder, and a control that has none is one stop.
    let isControl = element.responder != nil || element.view != nil
    guard Self.containers.contains(role) || !(isControl || ScreenElement.controlTraits[role] != nil)
    else { return controlItem(role, for: element, in: context) }
    var container = item(.container, role, for: element)
    if case .control(_, let value) = element.kind { container.value = value }
    if element.responder?.isSelected == true { container.states.append("selected") }
    return container
  }
}

extension ScreenElement {
  /// The place of its Dynamic Type size among all, from the smallest.
  var typeSize: Int {
    guard let size = node?.environment.dynamicTypeSize else {
      return view?.traitCollection.preferredContentSizeCategory.index ?? 0
    }
    return DynamicTypeSize.allCases.firstIndex(of: size) ?? 0
  }

  fileprivate var scrollerName: String {
    if let view {
      return view is UITableView
        ? "UITableView" : view is UICollectionView ? "UICollectionView" : "UIScrollView"
    }
    let outer = node.map { sequence(first: $0, next: \.parent).dropFirst() }?
      .first { ["ListBody", "ScrollView"].contains($0.type.name) }
    return outer?.type.name == "ListBody" ? "List" : "ScrollView"
  }

  /// Bars are painted after the content, and read before it.
  fileprivate var childrenInReadingOrder: [ScreenElement] {
    guard case .group(isReadFromTop: true) = kind, !(node?.modifier is LayerModifier),
      node?.type.name != "ZStack"
    else { return children }
    return children.sorted { $0.frame.minY < $1.frame.minY }
  }
}

extension DrawnElement {
  /// False for a clear colour.
  var isInked: Bool { color?.count != 9 || color?.hasSuffix("00") != true }
}
