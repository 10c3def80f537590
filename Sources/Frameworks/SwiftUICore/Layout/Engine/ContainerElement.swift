/// Arranges the entries of a container.
package protocol ContainerLayout {
  /// The axis that spacers and dividers inside follow.
  var stackAxis: Axis? { get }
  @MainActor func size(of entries: [ViewEntry], for proposal: ProposedViewSize) -> CGSize
  /// One placement for each entry, in their order.
  @MainActor func placements(of entries: [ViewEntry], in size: CGSize, proposal: ProposedViewSize)
    -> [Placement]
  @MainActor func spacing(of entries: [ViewEntry]) -> ViewSpacing
  /// Whether a lone child decides everything.
  var isTransparentForOneChild: Bool { get }
  /// A gap set by the user, which is named when a picture changes.
  var explicitSpacing: CGFloat? { get }
}

extension ContainerLayout {
  package var stackAxis: Axis? { nil }
  package var isTransparentForOneChild: Bool { false }
  package var explicitSpacing: CGFloat? { nil }

  @MainActor package func spacing(of entries: [ViewEntry]) -> ViewSpacing {
    entries.isEmpty ? .zero : entries.reduce(.none) { $0.union($1.element.spacing) }
  }
}

package class ContainerElement: Element {
  private let layout: any ContainerLayout
  private let makeEntries: () -> [ViewEntry]
  package private(set) lazy var entries: [ViewEntry] = makeEntries()

  package init(node: Node, layout: any ContainerLayout, entries: @escaping () -> [ViewEntry]) {
    self.layout = layout
    makeEntries = entries
    super.init(node: node)
  }

  /// A container of the entries of some content, which becomes the node's first child.
  package convenience init(node: Node, layout: any ContainerLayout, content: any View) {
    self.init(node: node, layout: layout) {
      node.contentChild(content, stackAxis: layout.stackAxis).entries().entries
    }
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    layout.size(of: entries, for: proposal)
  }

  package override func placements(in size: CGSize, proposal: ProposedViewSize) -> [Placement] {
    entries.inPaintOrder(layout.placements(of: entries, in: size, proposal: proposal))
  }

  package override var priority: Double {
    guard entries.count == 1, layout.isTransparentForOneChild else {
      return entries.isEmpty ? -.infinity : 0
    }
    return entries[0].element.priority
  }

  package override func makeSpacing() -> ViewSpacing { layout.spacing(of: entries) }

  package override func paint(_ placed: PlacedElement, with painter: Painter) {
    if let gap = layout.explicitSpacing {
      painter.describe("Spacing", placed, text: Painter.format(gap))
    }
    super.paint(placed, with: painter)
  }
}

private struct StackAxisKey: EnvironmentKey {
  static let defaultValue: Axis? = nil
}

extension EnvironmentValues {
  /// The axis of the nearest container, if it is a stack.
  package var stackAxis: Axis? {
    get { self[StackAxisKey.self] }
    set { self[StackAxisKey.self] = newValue }
  }
}

extension Node {
  /// A container's content, as its first child.
  package func contentChild(_ content: any View, stackAxis: Axis?) -> Node {
    let inner =
      environment.stackAxis == stackAxis
      ? environment : derivedEnvironment { $0.stackAxis = stackAxis }
    return child(mode: .list, environment: inner) { content }
  }
}

package struct LayoutPriorityTrait: _ViewTraitKey {
  package static var defaultValue: Double { 0 }
}

package struct ZIndexTrait: _ViewTraitKey {
  package static var defaultValue: Double { 0 }
}

extension ViewEntry {
  @MainActor package var priority: Double {
    let priority = traits.value(for: LayoutPriorityTrait.self) ?? element.priority
    return priority.isNaN ? 0 : priority
  }
}

extension [ViewEntry] {
  /// The entries' placements, by `zIndex` and then in source order.
  package func inPaintOrder(_ placements: [Placement]) -> [Placement] {
    guard contains(where: { $0.traits[ZIndexTrait.self] != 0 }) else { return placements }
    return zip(self, placements)
      .sorted { $0.0.traits[ZIndexTrait.self] < $1.0.traits[ZIndexTrait.self] }.map(\.1)
  }
}

nonisolated extension View {
  public func layoutPriority(_ value: Double) -> some View {
    _trait(LayoutPriorityTrait.self, value)
  }

  public func zIndex(_ value: Double) -> some View { _trait(ZIndexTrait.self, value) }
}
