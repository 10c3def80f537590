import StillsRasterizer

package final class ScrollElement: Element {
  /// Where a reader has left the content, and what else was asked of the view at that time.
  private final class Memory {
    var origin: CGPoint?
    var lastingTargets: [ScrollOptions.Target] = []
    var offsets: [Axis: CGFloat] = [:]
  }

  /// Content shows under the bars too, which may cover much of the screen.
  static let reachUnderBars: CGFloat = 160

  package let axes: Axis.Set
  private let content: Node
  private let options: ScrollOptions

  init(node: Node, axes: Axis.Set, content: Node) {
    self.axes = axes
    self.content = content
    options = node.environment.scrollOptions
    super.init(node: node)
  }

  private var scrollingAxes: [Axis] { Axis.allCases.filter(axes.includes) }

  /// Runs the work with this view as the content's container, and gives it the content's offer.
  private func inScope<Result>(
    of proposal: ProposedViewSize, _ work: (ProposedViewSize) -> Result
  ) -> Result {
    let graph = node.graph
    let outer = node.graph.scope
    var offer = proposal.inset(by: options.margins)
    var inner = LayoutScope()
    if !options.startsAtBeginning || rememberedOrigin != nil {
      inner.sought = options.targets.map(\.id)
    }
    for axis in Axis.allCases {
      let finite = offer[axis].flatMap { $0.isFinite ? $0 : nil }
      inner.containerSize[axis] = finite ?? scope.containerSize[axis]
      guard axes.includes(axis) else { continue }
      if offer[axis] != nil {
        inner.visible[axis] = inner.containerSize[axis] + Self.reachUnderBars
      }
      offer[axis] = nil
    }
    graph.scope = inner
    defer { graph.scope = outer }
    return work(offer)
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    var size = inScope(of: proposal) { content.element.size(for: $0) }.outset(by: options.margins)
    for axis in scrollingAxes { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  package override func place(_ placed: PlacedElement) {
    var proposal = placed.proposal
    for axis in scrollingAxes { proposal[axis] = placed.frame.size[axis] }
    var surroundings = placed.surroundings
    surroundings.safeArea = SafeArea(inner: .zero, outer: .zero)
    for axis in [nil] + scrollingAxes {
      surroundings.spaces[NamedCoordinateSpace.ScrollName(axis: axis)] = placed.placedFrame
    }
    inScope(of: proposal) { offer in
      let window = CGRect(origin: .zero, size: placed.frame.size).inset(by: options.margins)
      let start = origin(ofContent: content.element.size(for: offer), in: window)
      var placement = Placement(content.element, proposal: offer, at: start)
      let shown = placed.add(placement, in: surroundings)
      guard let (target, found) = lastTarget(in: shown) else { return }
      placement.origin = origin(
        showing: found, at: target.anchor, of: shown, in: window, from: start)
      if target.moment != nil { remember(placement.origin) }
      guard placement.origin != start else { return }
      placed.children = []
      placed.add(placement, in: surroundings)
    }
  }

  /// Moves on through the content as a finger would, as far as there is more of it.
  package func scroll(_ placed: PlacedElement, by distance: CGPoint) {
    guard let content = placed.children.first?.frame else { return }
    let frame = placed.frame
    let isMirrored = environment.layoutDirection == .rightToLeft
    let x =
      isMirrored ? frame.maxX - content.maxX + distance.x : content.minX - frame.minX - distance.x
    remember(CGPoint(x: x, y: content.minY - frame.minY - distance.y))
    node.graph.noteChange(in: node)
  }

  private var lastingTargets: [ScrollOptions.Target] { options.targets.filter { $0.moment == nil } }

  private func remember(_ origin: CGPoint) {
    let memory = node.memory(Memory())
    memory.origin = origin
    memory.lastingTargets = lastingTargets
    memory.offsets = options.offsets
  }

  /// Nil once a scroll position has changed since.
  private var rememberedOrigin: CGPoint? {
    guard let memory = node.memory as? Memory, memory.lastingTargets == lastingTargets,
      memory.offsets == options.offsets
    else { return nil }
    return memory.origin
  }

  /// Where the content lies before any target is looked for.
  private func origin(ofContent size: CGSize, in window: CGRect) -> CGPoint {
    var origin = window.centering(size).origin
    for axis in scrollingAxes {
      let spare = window.size[axis] - size[axis]
      let anchor = spare > 0 ? options.alignmentAnchor : options.initialAnchor
      let share =
        anchor.map { CGPoint(x: $0.x, y: $0.y)[axis] }
        ?? (scrollingAxes.count == 2 && spare > 0 ? 0.5 : 0)
      var shift = spare * share
      let asked =
        rememberedOrigin.map { $0[axis] - window.origin[axis] } ?? options.offsets[axis].map { -$0 }
      if let asked, spare < 0 { shift = max(spare, min(0, asked)) }
      origin[axis] = window.origin[axis] + shift
    }
    return origin
  }

  private func lastTarget(in content: PlacedElement) -> (ScrollOptions.Target, PlacedElement)? {
    let now = node.graph.settlements
    let lasting = rememberedOrigin == nil ? lastingTargets : []
    for target in (lasting + options.targets.filter { $0.moment == now }).reversed() {
      if let found = content.element(withID: target.id, below: node) { return (target, found) }
    }
    return nil
  }

  private func origin(
    showing target: PlacedElement, at anchor: UnitPoint?, of content: PlacedElement,
    in window: CGRect, from current: CGPoint
  ) -> CGPoint {
    var frame = target.frame.offsetBy(dx: -content.frame.minX, dy: -content.frame.minY)
    if environment.layoutDirection == .rightToLeft {
      frame.origin.x = content.frame.width - frame.maxX
    }
    var origin = current
    for axis in scrollingAxes {
      let spare = window.size[axis] - frame.size[axis]
      let now = current[axis] - window.origin[axis] + frame.origin[axis]
      let wanted = anchor.map { spare * CGPoint(x: $0.x, y: $0.y)[axis] } ?? max(0, min(now, spare))
      let furthest = window.size[axis] - content.frame.size[axis]
      guard furthest < 0 else { continue }
      origin[axis] = window.origin[axis] + max(furthest, min(0, wanted - frame.origin[axis]))
    }
    return origin
  }

  /// How much taller the view would have to be to show all of its content.
  func hiddenHeight(in placed: PlacedElement) -> CGFloat? {
    placed.children.first.map { $0.frame.height + options.margins.vertical - placed.frame.height }
  }

  package override func paint(_ placed: PlacedElement, with painter: Painter) {
    guard options.clips else { return super.paint(placed, with: painter) }
    let window = painter.snapped(placed.frame.outset(by: placed.safeAreaInsets))
    let items = painter.capture { super.paint(placed, with: painter) }
    painter.add([.group(.clip(VectorPath(rect: Rect(window)), .nonZero), items)])
  }
}

extension PlacedElement {
  /// Each element looks only at the nodes between its own and its parent's.
  fileprivate func element(withID id: AnyHashable, below ancestor: Node) -> PlacedElement? {
    if element.node.hasExplicitID(id, below: ancestor) { return self }
    for child in children {
      if let found = child.element(withID: id, below: element.node) { return found }
    }
    return nil
  }
}

extension Node {
  func hasExplicitID(_ id: AnyHashable, below ancestor: Node) -> Bool {
    sequence(first: self, next: \.parent).prefix { $0 !== ancestor }.contains {
      $0.explicitID == id
    }
  }
}
