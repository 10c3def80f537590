public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

nonisolated package struct IgnoresSafeAreaModifier: ElementModifier {
  package let regions: SafeAreaRegions
  package let edges: Edge.Set

  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    let element = IgnoringElement(node: node, child: entry.element)
    if regions.contains(.container) { element.edges = edges }
    return element
  }
}

private final class IgnoringElement: WrapperElement {
  var edges: Edge.Set = []

  override func place(_ placed: PlacedElement) {
    let direction = environment.layoutDirection
    let taken = placed.safeAreaInsets.oriented(direction).keeping(edges)
    var proposal = placed.proposal
    var surroundings = placed.surroundings
    if taken.horizontal > 0 {
      proposal.width = (proposal.width ?? placed.frame.width) + taken.horizontal
    }
    if taken.vertical > 0 {
      proposal.height = (proposal.height ?? placed.frame.height) + taken.vertical
    }
    let area = surroundings.safeArea
    let covered = area.insets(around: area.inner).oriented(direction).keeping(edges)
    surroundings.safeArea.inner = area.inner.outset(by: covered.oriented(direction))
    let origin = CGPoint(x: -taken.leading, y: -taken.top)
    placed.add(Placement(child, proposal: proposal, at: origin), in: surroundings)
  }
}

/// Shows a view along one edge, and keeps the space that it takes as safe area.
nonisolated package struct SafeAreaInsetModifier: SecondaryContentModifier {
  package let secondary: any View
  package let edge: Edge
  package let alignment: Alignment
  package let spacing: CGFloat?
  /// A bar of the system keeps its own size, so the content need not be asked what it can spare.
  var isRigid: Bool = false

  package var layering: Alignment? { nil }

  @MainActor package func makeElement(node: Node, primary: Element, secondary: Node) -> Element {
    let gap = spacing ?? ViewSpacing.standardGap
    // The bar is offered all that the content can spare.
    let offer = { [axis = edge.axis, isRigid] (proposal: ProposedViewSize) -> ProposedViewSize in
      guard !isRigid, let length = proposal[axis] else {
        return ProposedViewSize(axis, main: nil, cross: proposal[axis.other])
      }
      let least = primary.size(for: ProposedViewSize(axis, main: 0, cross: proposal[axis.other]))
      return ProposedViewSize(
        axis, main: max(0, length - gap - least[axis]), cross: proposal[axis.other])
    }
    return InsettingElement(node: node, child: primary, bar: (secondary, alignment, offer)) {
      [edge] proposal in
      let bar = secondary.element
      if (bar as? ContainerElement)?.entries.isEmpty == true { return EdgeInsets() }
      return EdgeInsets(Edge.Set(edge), bar.size(for: offer(proposal))[edge.axis] + gap)
    }
  }
}

nonisolated package struct SafeAreaPaddingModifier: ElementModifier {
  package let insets: EdgeInsets

  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    InsettingElement(node: node, child: entry.element, bar: nil) { [insets] _ in insets }
  }
}

private final class InsettingElement: WrapperElement {
  typealias Bar = (node: Node, alignment: Alignment, offer: (ProposedViewSize) -> ProposedViewSize)

  private let bar: Bar?
  private let insets: (ProposedViewSize) -> EdgeInsets

  init(
    node: Node, child: Element, bar: Bar?,
    insets: @escaping (ProposedViewSize) -> EdgeInsets
  ) {
    self.bar = bar
    self.insets = insets
    super.init(node: node, child: child)
  }

  override var priority: Double { 0 }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let insets = insets(proposal)
    return child.size(for: proposal.inset(by: insets)).outset(by: insets)
  }

  override func placements(in size: CGSize, proposal: ProposedViewSize) -> [Placement] {
    let insets = insets(proposal)
    let origin = CGPoint(x: insets.leading, y: insets.top)
    return [Placement(child, proposal: proposal.inset(by: insets), at: origin)]
  }

  override func place(_ placed: PlacedElement) {
    let placement = placements(in: placed.frame.size, proposal: placed.proposal)[0]
    var surroundings = placed.surroundings
    surroundings.safeArea = SafeArea(
      inner: placed.frame(of: placement), outer: placed.frame.outset(by: placed.safeAreaInsets))
    placed.add(placement, in: surroundings)
    guard let bar else { return }
    placed.add(
      Placement(
        bar.node.element, proposal: bar.offer(placed.proposal), alignment: bar.alignment,
        in: ViewDimensions(size: placed.frame.size)))
  }
}

nonisolated extension View {
  public func ignoresSafeArea(
    _ regions: SafeAreaRegions = .all, edges: Edge.Set = .all
  ) -> some View {
    modifier(IgnoresSafeAreaModifier(regions: regions, edges: edges))
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }

  public func safeAreaInset<Bar: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Bar
  ) -> some View {
    modifier(
      SafeAreaInsetModifier(
        secondary: content(), edge: edge == .top ? .top : .bottom,
        alignment: Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom),
        spacing: spacing))
  }

  public func safeAreaInset<Bar: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Bar
  ) -> some View {
    let isLeading = edge == .leading
    return modifier(
      SafeAreaInsetModifier(
        secondary: content(), edge: isLeading ? .leading : .trailing,
        alignment: Alignment(horizontal: isLeading ? .leading : .trailing, vertical: alignment),
        spacing: spacing))
  }

  package func systemBar(on edge: Edge, @ViewBuilder content: () -> some View) -> some View {
    let alignment: Alignment =
      switch edge {
      case .top: .top
      case .bottom: .bottom
      case .leading: .leading
      case .trailing: .trailing
      }
    return modifier(
      SafeAreaInsetModifier(
        secondary: content(), edge: edge, alignment: alignment, spacing: 0, isRigid: true))
  }

  public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    modifier(SafeAreaPaddingModifier(insets: insets))
  }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(edges, length ?? PaddingModifier.standardLength))
  }

  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }
}
