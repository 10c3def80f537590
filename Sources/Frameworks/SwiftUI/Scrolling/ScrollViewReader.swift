/// Lets its content scroll the scroll views inside it.
public struct ScrollViewReader<Content: View>: View {
  @State private var targets: [ScrollOptions.Target] = []
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
    self.content = content
  }

  public var body: some View {
    content(ScrollViewProxy(targets: $targets)).part("ScrollViewReader.content")
      .modifier(ScrollTargetModifier(targets: $targets))
  }
}

/// Reads the targets apart from the reader's body, so that scrolling doesn't rebuild the content.
private struct ScrollTargetModifier: ViewModifier {
  @Binding var targets: [ScrollOptions.Target]

  func body(content: Content) -> some View {
    content.transformEnvironment(\.scrollOptions.targets) { [targets] in $0 += targets }
  }
}

public struct ScrollViewProxy {
  fileprivate let targets: Binding<[ScrollOptions.Target]>

  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
    let target = ScrollOptions.Target(id: id, anchor: anchor)
    guard targets.wrappedValue.last != target else { return }
    targets.wrappedValue = targets.wrappedValue.filter { $0.id != target.id } + [target]
  }
}

/// Where a scroll view rests.
public struct ScrollPosition: Equatable, @unchecked Sendable {
  fileprivate var target: ScrollOptions.Target?
  public private(set) var edge: Edge?
  public private(set) var point: CGPoint?

  public init(idType: (some Hashable).Type) {}
  public init() {}

  public init(id: some Hashable, anchor: UnitPoint? = nil) {
    scrollTo(id: id, anchor: anchor)
  }

  public init(edge: Edge) {
    self.edge = edge
  }

  public init(idType: (some Hashable).Type, edge: Edge) {
    self.edge = edge
  }

  public init(point: CGPoint) {
    self.point = point
  }

  public init(x: CGFloat, y: CGFloat = 0) {
    point = CGPoint(x: x, y: y)
  }

  public init(y: CGFloat) {
    self.init(x: 0, y: y)
  }

  public var viewID: (any Hashable)? { target?.id.base as? any Hashable }
  public var isPositionedByUser: Bool { false }

  public func viewID<ID: Hashable>(type: ID.Type) -> ID? { target?.id.base as? ID }

  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) {
    self = ScrollPosition()
    target = ScrollOptions.Target(id: id, anchor: anchor)
  }

  public mutating func scrollTo(edge: Edge) { self = ScrollPosition(edge: edge) }
  public mutating func scrollTo(point: CGPoint) { self = ScrollPosition(point: point) }
  public mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) {
    self = ScrollPosition(x: x, y: y)
  }
}

extension View {
  fileprivate func scrolling(to target: ScrollOptions.Target?) -> some View {
    transformEnvironment(\.scrollOptions.targets) { if let target { $0.append(target) } }
  }

  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View
  {
    scrolling(to: id.wrappedValue.map { .init(id: $0, anchor: anchor ?? .topLeading) })
  }

  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil)
    -> some View
  {
    let position = position.wrappedValue
    let isAtEnd = position.edge == .bottom || position.edge == .trailing
    return scrolling(
      to: position.target.map { .init(id: $0.id, anchor: $0.anchor ?? anchor ?? .zero) }
    )
    .transformEnvironment(\.scrollOptions.initialAnchor) { if isAtEnd { $0 = .bottomTrailing } }
    .notDrawn("A scroll position at a point", position.point, if: position.point ?? .zero != .zero)
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    defaultScrollAnchor(anchor, for: .initialOffset).defaultScrollAnchor(anchor, for: .alignment)
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
    transformEnvironment(\.scrollOptions) {
      if role == .initialOffset { $0.initialAnchor = anchor }
      if role == .alignment { $0.alignmentAnchor = anchor }
    }
  }
}

public enum ScrollAnchorRole: Hashable, Sendable {
  case initialOffset, sizeChanges, alignment
}
