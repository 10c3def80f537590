/// Shares one outlet's demand among several upstreams, each of which runs at most one value ahead.
final class Valve<Output, Failure: Error> {
  private let outlet: Outlet<Output, Failure>
  private var paused: [Link] = []

  init(_ outlet: Outlet<Output, Failure>) {
    self.outlet = outlet
    outlet.onRequest { [self] _ in
      let resumed: [Link] = outlet.events.withLock {
        guard outlet.hasDemand else { return [] }
        defer { paused = [] }
        return paused
      }
      for link in resumed { link.request(.max(1)) }
    }
  }

  func draw<P: Publisher>(
    from upstream: P, value: @escaping (P.Output) -> Void,
    completion: @escaping (Subscribers.Completion<P.Failure>) -> Void
  ) {
    // With no limit to share, a subject upstream must not lose what it sends reentrantly.
    let pull: Pull = outlet.isUnlimited ? .everything : .fixed(.max(1))
    let link = Link()
    let source = upstream.handleEvents(receiveSubscription: { _ = link.attach($0) })
    outlet.draw(from: source, pull) { [self] input in
      value(input)
      if outlet.hasDemand { return .max(1) }
      paused.append(link)
      return .none
    } completion: { end in
      link.finish()
      completion(end)
    }
  }
}
