import StillsRasterizer

/// Shows as much of its content as fits.
public struct ScrollView<Content: View>: ElementView {
  public var content: Content
  public var axes: Axis.Set
  public var showsIndicators: Bool

  public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content
  ) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    let inner = node.derivedEnvironment {
      $0.stackAxis = .vertical
      $0.scrollOptions = ScrollOptions(
        clips: $0.scrollOptions.clips, targets: $0.scrollOptions.targets)
    }
    return ScrollElement(
      node: node, axes: axes, content: node.child(mode: .one, environment: inner) { content })
  }
}

/// What modifiers and readers ask of the scroll views inside them.
package struct ScrollOptions: EnvironmentKey, Equatable {
  /// A view to bring into sight, by its explicit identity.
  package struct Target: Equatable {
    package var id: AnyHashable
    package var anchor: UnitPoint?

    package init(id: AnyHashable, anchor: UnitPoint?) {
      self.id = id
      self.anchor = anchor
    }
  }

  package static var defaultValue: ScrollOptions { ScrollOptions() }

  package var margins: EdgeInsets = EdgeInsets()
  /// Where a list gives up its own margins.
  package var edgesWithMargins: Edge.Set = []
  package var clips: Bool = true
  /// Where content that is longer than the scroll view starts out.
  package var initialAnchor: UnitPoint?
  /// Where content that is shorter lies.
  package var alignmentAnchor: UnitPoint?
  /// Oldest first. A scroll view goes to the last one that it holds.
  package var targets: [Target] = []
}

extension EnvironmentValues {
  package var scrollOptions: ScrollOptions {
    get { self[ScrollOptions.self] }
    set { self[ScrollOptions.self] = newValue }
  }
}

package final class ScrollElement: Element {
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
    let startsAtBeginning = options.targets.isEmpty && options.initialAnchor ?? .zero == .zero
    for axis in Axis.allCases {
      let finite = offer[axis].flatMap { $0.isFinite ? $0 : nil }
      inner.containerSize[axis] = finite ?? scope.containerSize[axis]
      guard axes.includes(axis) else { continue }
      // Content shows under the bars too, which may cover much of the screen.
      if offer[axis] != nil, startsAtBeginning {
        inner.visible[axis] = inner.containerSize[axis] + Self.reachUnderBars
      }
      offer[axis] = nil
    }
    graph.scope = inner
    defer { graph.scope = outer }
    return work(offer)
  }

  private static let reachUnderBars: CGFloat = 160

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
      surroundings.spaces[NamedCoordinateSpace.ScrollName(axis: axis)] = placed.frame
    }
    inScope(of: proposal) { offer in
      let window = CGRect(origin: .zero, size: placed.frame.size).inset(by: options.margins)
      let size = content.element.size(for: offer)
      var placement = Placement(content.element, proposal: offer, at: window.centering(size).origin)
      for axis in scrollingAxes {
        let spare = window.size[axis] - size[axis]
        let anchor = spare > 0 ? options.alignmentAnchor : options.initialAnchor
        let share =
          anchor.map { CGPoint(x: $0.x, y: $0.y)[axis] }
          ?? (scrollingAxes.count == 2 && spare > 0 ? 0.5 : 0)
        placement.origin[axis] = window.origin[axis] + spare * share
      }
      let shown = placed.add(placement, in: surroundings)
      guard let origin = originShowingTarget(in: shown, window: window) else { return }
      placement.origin = origin(placement.origin)
      placed.children = []
      placed.add(placement, in: surroundings)
    }
  }

  private func lastTarget(in content: PlacedElement) -> (ScrollOptions.Target, PlacedElement)? {
    for target in options.targets.reversed() {
      let found = content.first { $0.element.node.hasExplicitID(target.id, below: node) }
      if let found { return (target, found) }
    }
    return nil
  }

  private func originShowingTarget(
    in content: PlacedElement, window: CGRect
  ) -> ((CGPoint) -> CGPoint)? {
    guard let (target, found) = lastTarget(in: content) else { return nil }
    var frame = found.frame.offsetBy(dx: -content.frame.minX, dy: -content.frame.minY)
    if environment.layoutDirection == .rightToLeft {
      frame.origin.x = content.frame.width - frame.maxX
    }
    return { [scrollingAxes] current in
      var origin = current
      for axis in scrollingAxes {
        let spare = window.size[axis] - frame.size[axis]
        let now = current[axis] - window.origin[axis] + frame.origin[axis]
        let wanted =
          target.anchor.map { spare * CGPoint(x: $0.x, y: $0.y)[axis] } ?? max(0, min(now, spare))
        let furthest = window.size[axis] - content.frame.size[axis]
        guard furthest < 0 else { continue }
        origin[axis] = window.origin[axis] + max(furthest, min(0, wanted - frame.origin[axis]))
      }
      return origin
    }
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

extension Node {
  fileprivate func hasExplicitID(_ id: AnyHashable, below ancestor: Node) -> Bool {
    sequence(first: self, next: \.parent).prefix { $0 !== ancestor }.contains {
      $0.explicitID == id
    }
  }
}
