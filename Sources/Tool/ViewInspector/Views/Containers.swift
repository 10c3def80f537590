import SwiftUI

/// A stack or lazy grid, whatever its content.
@MainActor
private protocol Arranging: BuiltIn {
  associatedtype Arrangement
  associatedtype Content: View
  var layout: Arrangement { get }
  var content: Content { get }
}

extension Arranging {
  var inspectedChildren: Children { .own(content) }
}

@MainActor
private protocol Pinning {
  var pinnedViews: PinnedScrollableViews { get }
}

extension HStack: Arranging {}
extension VStack: Arranging {}
extension ZStack: Arranging {}
extension Grid: Arranging {}
extension LayoutView: Arranging {}
extension LazyHStack: Arranging, Pinning {}
extension LazyVStack: Arranging, Pinning {}
extension LazyHGrid: Arranging, Pinning {}
extension LazyVGrid: Arranging, Pinning {}

extension InspectableView {
  private func layout<Arrangement>(_ type: Arrangement.Type) throws -> Arrangement {
    try cast(value { (view: any Arranging) -> Any in view.layout })
  }

  private func pinned() throws -> PinnedScrollableViews {
    try value { (view: any Pinning) in view.pinnedViews }
  }
}

extension InspectableView where View == ViewType.HStack {
  public func alignment() throws -> VerticalAlignment? { try layout(HStackLayout.self).alignment }
  public func spacing() throws -> CGFloat? { try layout(HStackLayout.self).spacing }
}

extension InspectableView where View == ViewType.VStack {
  public func alignment() throws -> HorizontalAlignment? { try layout(VStackLayout.self).alignment }
  public func spacing() throws -> CGFloat? { try layout(VStackLayout.self).spacing }
}

extension InspectableView where View == ViewType.ZStack {
  public func alignment() throws -> Alignment { try layout(ZStackLayout.self).alignment }
}

extension InspectableView where View == ViewType.LazyHStack {
  public func alignment() throws -> VerticalAlignment { try layout(HStackLayout.self).alignment }
  public func spacing() throws -> CGFloat? { try layout(HStackLayout.self).spacing }
  public func pinnedViews() throws -> PinnedScrollableViews { try pinned() }
}

extension InspectableView where View == ViewType.LazyVStack {
  public func alignment() throws -> HorizontalAlignment { try layout(VStackLayout.self).alignment }
  public func spacing() throws -> CGFloat? { try layout(VStackLayout.self).spacing }
  public func pinnedViews() throws -> PinnedScrollableViews { try pinned() }
}

extension InspectableView where View == ViewType.LazyHGrid {
  public func alignment() throws -> VerticalAlignment {
    VerticalAlignment(key: try layout(LazyGridLayout.self).guide)
  }

  public func spacing() throws -> CGFloat? { try layout(LazyGridLayout.self).spacing }
  public func rows() throws -> [GridItem] { try layout(LazyGridLayout.self).items }
  public func pinnedViews() throws -> PinnedScrollableViews { try pinned() }
}

extension InspectableView where View == ViewType.LazyVGrid {
  public func alignment() throws -> HorizontalAlignment {
    HorizontalAlignment(key: try layout(LazyGridLayout.self).guide)
  }

  public func spacing() throws -> CGFloat? { try layout(LazyGridLayout.self).spacing }
  public func columns() throws -> [GridItem] { try layout(LazyGridLayout.self).items }
  public func pinnedViews() throws -> PinnedScrollableViews { try pinned() }
}

extension InspectableView where View == ViewType.Grid {
  public func alignment() throws -> Alignment { try layout(GridLayout.self).alignment }
  public func verticalSpacing() throws -> CGFloat? { try layout(GridLayout.self).verticalSpacing }
  public func horizontalSpacing() throws -> CGFloat? {
    try layout(GridLayout.self).horizontalSpacing
  }
}

extension GridRow: Arranging {
  fileprivate var layout: VerticalAlignment? { alignment }
}

extension InspectableView where View == ViewType.GridRow {
  public func alignment() throws -> VerticalAlignment? { try layout(VerticalAlignment?.self) }
}

@MainActor
private protocol AnyScrollView {
  var axes: Axis.Set { get }
  var showsIndicators: Bool { get }
}

extension ScrollView: BuiltIn, AnyScrollView {
  var inspectedChildren: Children { .own(content, isIndexed: false) }
}

extension InspectableView where View == ViewType.ScrollView {
  public func axes() throws -> Axis.Set { try value { (view: any AnyScrollView) in view.axes } }

  public func showsIndicators() throws -> Bool {
    try value { (view: any AnyScrollView) in view.showsIndicators }
  }

  public func contentInsets() throws -> EdgeInsets {
    try read { $0.node.environment.scrollOptions.margins }
  }
}

extension ScrollViewReader: BuiltIn {
  var inspectedChildren: Children {
    .single(Part("content", nil, at: .marked("ScrollViewReader.content")))
  }
}

extension Group: BuiltIn where Content: View {
  var inspectedChildren: Children { .own(content) }
}

extension ViewThatFits: BuiltIn {
  var inspectedChildren: Children { .own(content) }
}

extension HSplitView: BuiltIn {
  var inspectedChildren: Children { .indexed(content, mark: "HSplitView.content") }
}

extension VSplitView: BuiltIn {
  var inspectedChildren: Children { .indexed(content, mark: "VSplitView.content") }
}

extension TupleView: BuiltIn {
  var inspectedChildren: Children { .rows }
}

extension _ViewModifier_Content: BuiltIn {
  var kind: String { "ViewModifierContent" }
}

extension InspectableView where View == ViewType.Spacer {
  public func minLength() throws -> CGFloat? { try value { (spacer: Spacer) in spacer.minLength } }
}
