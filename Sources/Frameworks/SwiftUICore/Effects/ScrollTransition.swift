/// Where a view is on its way through a scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
  case topLeading, identity, bottomTrailing

  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .identity ? 0 : self == .topLeading ? -1 : 1 }
}

/// When and how a view leaves its identity phase near the edge of a scroll view.
public struct ScrollTransitionConfiguration: Sendable {
  /// How far in a view must be to have its identity phase.
  public struct Threshold: Sendable {
    /// The share of the view that must be seen; nil if it must be at the centre.
    fileprivate var share: Double?
    fileprivate var inset: Double = 0

    public static let visible: Threshold = Threshold(share: 1)
    public static let hidden: Threshold = Threshold(share: 0)
    public static var centered: Threshold { Threshold(share: nil) }

    public static func visible(_ amount: Double) -> Threshold { Threshold(share: amount) }

    public func inset(by distance: Double) -> Threshold {
      Threshold(share: share, inset: inset + distance)
    }

    public func interpolated(towards other: Threshold, amount: Double) -> Threshold {
      Threshold(
        share: (share ?? 1).interpolated(towards: other.share ?? 1, amount: amount),
        inset: inset.interpolated(towards: other.inset, amount: amount))
    }
  }

  private enum Motion {
    case none, gradual, sudden
  }

  private let motion: Motion
  private var limit: Threshold

  private init(_ motion: Motion, limit: Threshold) {
    self.motion = motion
    self.limit = limit
  }

  public static let identity: Self = Self(.none, limit: .visible)
  public static let interactive: Self = Self(.gradual, limit: .visible)
  public static let animated: Self = Self(.sudden, limit: .visible(0.5))

  public func threshold(_ threshold: Threshold) -> Self { Self(motion, limit: threshold) }

  /// From 0 for the identity phase to 1, for a view that reaches so far in from one edge.
  fileprivate func progress(reach: Double, length: Double, window: Double) -> Double {
    let needed =
      limit.inset + (limit.share.map { $0 * min(length, window) } ?? (window + length) / 2)
    guard motion != .none, reach < needed - 0.5 else { return 0 }
    return motion == .sudden || needed <= 0 ? 1 : min(1, 1 - reach / needed)
  }
}

nonisolated extension View {
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping @Sendable (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    scrollTransition(
      topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
  }

  public func scrollTransition(
    topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration,
    axis: Axis? = nil,
    transition: @escaping @Sendable (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    modifier(
      VisualEffectModifier { proxy in
        let identity = transition(EmptyVisualEffect(), .identity)
        let nearest = [Axis.vertical, .horizontal].first {
          proxy.bounds(of: .scrollView(axis: $0)) == proxy.bounds(of: .scrollView)
        }
        guard let axis = axis ?? nearest, let window = proxy.bounds(of: .scrollView(axis: axis))
        else { return identity }
        let length = proxy.size[axis]
        let span = window.size[axis]
        let start = window.origin[axis]
        let early = topLeading.progress(reach: length - start, length: length, window: span)
        let late = bottomTrailing.progress(reach: start + span, length: length, window: span)
        let phase: ScrollTransitionPhase = early > late ? .topLeading : .bottomTrailing
        return identity.blended(with: transition(EmptyVisualEffect(), phase), by: max(early, late))
      })
  }
}
