/// A layout whose type is hidden.
public struct AnyLayout: Layout {
  public struct Cache {
    fileprivate var value: Any
  }

  let base: any Layout

  public init<Base: Layout>(_ layout: Base) {
    base = (layout as? AnyLayout)?.base ?? layout
  }

  public func makeCache(subviews: Subviews) -> Cache {
    Cache(value: base.makeCache(subviews: subviews))
  }

  public func sizeThatFits(
    proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGSize {
    func open(_ layout: some Layout) -> CGSize {
      layout.withCache(in: &cache, subviews: subviews) {
        layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    return open(base)
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) {
    func open(_ layout: some Layout) {
      layout.withCache(in: &cache, subviews: subviews) {
        layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    open(base)
  }
}

extension Layout {
  fileprivate func withCache<Result>(
    in erased: inout AnyLayout.Cache, subviews: Subviews, _ work: (inout Cache) -> Result
  ) -> Result {
    var cache = erased.value as? Cache ?? makeCache(subviews: subviews)
    defer { erased.value = cache }
    return work(&cache)
  }
}

/// A layout of the engine's own, which a custom layout may call. Not for use outside Stills.
public protocol _BuiltInLayout: Layout where Cache == Void {}

extension _BuiltInLayout {
  private var engine: any ContainerLayout { self as! any ContainerLayout }

  public func sizeThatFits(
    proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) -> CGSize {
    MainThread.assumed { engine.size(of: subviews.map(\.entry), for: proposal) }
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let placements = MainThread.assumed {
      engine.placements(of: subviews.map(\.entry), in: bounds.size, proposal: proposal)
    }
    for (subview, placement) in zip(subviews, placements) {
      subview.place(
        at: CGPoint(x: bounds.minX + placement.origin.x, y: bounds.minY + placement.origin.y),
        proposal: placement.proposal)
    }
  }
}

extension HStackLayout: _BuiltInLayout {}
extension VStackLayout: _BuiltInLayout {}
extension ZStackLayout: _BuiltInLayout {}
