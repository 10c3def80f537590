import StillsLook

/// The gaps that a view would like to its neighbours.
public struct ViewSpacing: Sendable {
  /// One edge's wishes. A container's edge may be text in one place and not in another.
  package struct Side: Sendable {
    package var gapToText: CGFloat?
    package var gapToOther: CGFloat?
    package var isOther: Bool = false
    /// A gap to anything, as a spacer has.
    package var plain: CGFloat?

    package static let other: Side = Side(isOther: true)

    /// The upper text has no say in the gap between two texts, so its `toText` is unused.
    package static func text(toText: CGFloat, toOther: CGFloat) -> Side {
      Side(gapToText: toText, gapToOther: toOther)
    }

    func union(_ other: Side) -> Side {
      Side(
        gapToText: larger(gapToText, other.gapToText),
        gapToOther: larger(gapToOther, other.gapToOther), isOther: isOther || other.isOther,
        plain: larger(plain, other.plain))
    }
  }

  package static let standardGap: CGFloat = Look.current.layout.spacing

  package var top: Side
  package var leading: Side
  package var bottom: Side
  package var trailing: Side

  public init() {
    self.init(all: .other)
  }

  package init(all side: Side) {
    top = side
    leading = side
    bottom = side
    trailing = side
  }

  public static let zero: ViewSpacing = ViewSpacing(all: Side(plain: 0))
  package static let none: ViewSpacing = ViewSpacing(all: Side())

  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    let (first, second) = axis == .vertical ? (bottom, next.top) : (trailing, next.leading)
    var gap = first.gapToText == nil ? nil : second.gapToText
    if second.isOther { gap = larger(gap, first.gapToOther) }
    if first.isOther { gap = larger(gap, second.gapToOther) }
    return gap ?? larger(first.plain, second.plain) ?? Self.standardGap
  }

  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if edges.includes(.top) { top = top.union(other.top) }
    if edges.includes(.leading) { leading = leading.union(other.leading) }
    if edges.includes(.bottom) { bottom = bottom.union(other.bottom) }
    if edges.includes(.trailing) { trailing = trailing.union(other.trailing) }
  }

  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var result = self
    result.formUnion(other, edges: edges)
    return result
  }

  /// The same, with ordinary gaps on some edges.
  package func resetting(_ edges: Edge.Set) -> ViewSpacing {
    ViewSpacing.none.union(self, edges: Edge.Set.all.subtracting(edges))
      .union(ViewSpacing(), edges: edges)
  }
}

private func larger(_ a: CGFloat?, _ b: CGFloat?) -> CGFloat? {
  guard let a, let b else { return a ?? b }
  return max(a, b)
}
