import SwiftUI

extension TabView: BuiltIn {
  var inspectedChildren: Children { .indexed(content, mark: "TabView.content") }

  /// A tab with another tag than the selection isn't on screen.
  func admit(_ child: Unwrapped) throws {
    let tags = child.modifiers.compactMap {
      ($0.modifier as? TraitWritingModifier<TagTrait>)?.value
    }
    guard let selected = selection?.wrappedValue, let tag = tags.first?.base as? SelectionValue,
      tag != selected
    else { return }
    throw InspectionError.viewNotFound(parent: "tab with tag \(tag)")
  }
}

extension TabView: Selecting {
  var selections: [Binding<SelectionValue>] { selection.map { [$0] } ?? [] }
}

extension ViewType.TabView: SelectingViewType {}

extension TabItemModifier: Attaching {
  func attachments(at node: Node) -> [Part] { [Part("tabItem", label.content)] }
}

extension InspectableView {
  public func tabItem() throws -> InspectableView<ViewType.ClassifiedView> {
    try attachment("tabItem", nil)
  }

  public func tabViewStyle() throws -> Any {
    try inherited("tabViewStyle") { (modifier: TabViewStyleModifier) in modifier.style }
  }

  public func indexViewStyle() throws -> Any {
    try inherited("indexViewStyle") { (modifier: IndexViewStyleModifier) in modifier.style }
  }
}

extension PageTabViewStyle: Equatable {
  nonisolated public var indexDisplayMode: IndexDisplayMode {
    if case .pages(let mode) = _look { mode } else { .automatic }
  }

  nonisolated public static func == (left: Self, right: Self) -> Bool { left._look == right._look }
}
