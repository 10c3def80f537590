extension Publishers {
  /// Merges the publishers made from each value.
  public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<NewPublisher.Output, Upstream.Failure>
  }

  /// Follows the newest of a stream of publishers.
  public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<P.Output, P.Failure>
  }

  /// Gives one publisher's values and then another's.
  public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: _Operator
  where Prefix.Output == Suffix.Output, Prefix.Failure == Suffix.Failure {
    public let prefix: Prefix
    public let suffix: Suffix

    public init(prefix: Prefix, suffix: Suffix) {
      self.prefix = prefix
      self.suffix = suffix
    }

    public var _body: AnyPublisher<Suffix.Output, Suffix.Failure> {
      AnyPublisher(start: { outlet in
        outlet.forward(prefix) { end in
          guard case .finished = end else { return outlet.complete(end) }
          outlet.forward(suffix, completion: outlet.complete)
        }
      })
    }
  }
}

extension Publisher {
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where P.Failure == Failure {
    .init(_body: map(transform).mergingAll(limit: maxPublishers))
  }

  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
    let inner = map { transform($0).setFailureType(to: Failure.self) }
    return .init(_body: inner.mergingAll(limit: maxPublishers))
  }

  public func prepend<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<P, Self>
  where P.Output == Output, P.Failure == Failure {
    Publishers.Concatenate(prefix: publisher, suffix: self)
  }

  public func prepend<S: Sequence<Output>>(_ elements: S)
    -> Publishers.Concatenate<Publishers.Sequence<S, Failure>, Self>
  {
    Publishers.Concatenate(prefix: Publishers.Sequence(sequence: elements), suffix: self)
  }

  public func prepend(_ elements: Output...)
    -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self>
  {
    Publishers.Concatenate(prefix: Publishers.Sequence(sequence: elements), suffix: self)
  }

  public func append<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<Self, P>
  where P.Output == Output, P.Failure == Failure {
    Publishers.Concatenate(prefix: self, suffix: publisher)
  }

  public func append<S: Sequence<Output>>(_ elements: S)
    -> Publishers.Concatenate<Self, Publishers.Sequence<S, Failure>>
  {
    Publishers.Concatenate(prefix: self, suffix: Publishers.Sequence(sequence: elements))
  }

  public func append(_ elements: Output...)
    -> Publishers.Concatenate<Self, Publishers.Sequence<[Output], Failure>>
  {
    Publishers.Concatenate(prefix: self, suffix: Publishers.Sequence(sequence: elements))
  }
}

extension Publisher where Failure == Never {
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> {
    let inner = map(transform).setFailureType(to: P.Failure.self)
    return .init(_body: inner.mergingAll(limit: maxPublishers))
  }

  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where P.Failure == Never {
    .init(_body: map(transform).mergingAll(limit: maxPublishers))
  }
}

extension Publisher where Output: Publisher, Output.Failure == Failure {
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> { .init(_body: latest) }

  fileprivate var latest: AnyPublisher<Output.Output, Failure> {
    AnyPublisher(start: { outlet in
      var current: Link?
      var isOuterFinished = false
      outlet.draw(from: self, .everything) { inner in
        current?.cancel()
        current = outlet.forward(inner) { end in
          if case .finished = end, !isOuterFinished { return }
          outlet.complete(end)
        }
        return .none
      } completion: { end in
        isOuterFinished = true
        if case .finished = end, current?.isActive == true { return }
        outlet.complete(end)
      }
    })
  }

  /// Merges the inner publishers, running up to `limit` of them at a time.
  func mergingAll(limit: Subscribers.Demand) -> AnyPublisher<Output.Output, Failure> {
    AnyPublisher(start: { outlet in
      let valve = Valve(outlet)
      var running = 1
      let outer = Link()
      func ended(_ end: Subscribers.Completion<Failure>) {
        running -= 1
        if case .finished = end, running > 0 { return outer.request(.max(1)) }
        outlet.complete(end)
      }
      let inners = handleEvents(receiveSubscription: { _ = outer.attach($0) })
      outlet.draw(from: inners, .fixed(limit)) { inner in
        running += 1
        valve.draw(from: inner, value: outlet.send, completion: ended)
        return .none
      } completion: {
        outer.finish()
        ended($0)
      }
    })
  }
}

extension Publisher where Output: Publisher, Output.Failure == Never {
  public func switchToLatest()
    -> Publishers.SwitchToLatest<
      Publishers.SetFailureType<Output, Failure>,
      Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
    >
  {
    .init(_body: map { $0.setFailureType(to: Failure.self) }.latest)
  }
}

extension Publisher where Output: Publisher, Failure == Never {
  public func switchToLatest()
    -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
  {
    .init(_body: setFailureType(to: Output.Failure.self).latest)
  }
}

extension Publisher where Output: Publisher, Failure == Never, Output.Failure == Never {
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> { .init(_body: latest) }
}
