extension Publishers {
  /// Gives the values of any number of publishers as they come.
  public struct MergeMany<Upstream: Publisher>: _Operator {
    public let publishers: [Upstream]

    public init(_ upstream: Upstream...) { publishers = upstream }
    public init<S: Swift.Sequence<Upstream>>(_ upstream: S) { publishers = Array(upstream) }

    public var _body: AnyPublisher<Upstream.Output, Upstream.Failure> {
      Sequence<[Upstream], Upstream.Failure>(sequence: publishers).mergingAll(limit: .unlimited)
    }
  }

  /// Gives the values of two publishers as they come.
  public struct Merge<A: Publisher, B: Publisher<A.Output, A.Failure>>: _Operator {
    public let _body: AnyPublisher<A.Output, A.Failure>

    public init(_ a: A, _ b: B) { _body = MergeMany(AnyPublisher(a), AnyPublisher(b))._body }
  }

  /// Gives the values of three publishers as they come.
  public struct Merge3<
    A: Publisher, B: Publisher<A.Output, A.Failure>, C: Publisher<A.Output, A.Failure>
  >: _Operator {
    public let _body: AnyPublisher<A.Output, A.Failure>

    public init(_ a: A, _ b: B, _ c: C) { _body = Merge(Merge(a, b), c)._body }
  }

  /// Gives the values of four publishers as they come.
  public struct Merge4<
    A: Publisher, B: Publisher<A.Output, A.Failure>, C: Publisher<A.Output, A.Failure>,
    D: Publisher<A.Output, A.Failure>
  >: _Operator {
    public let _body: AnyPublisher<A.Output, A.Failure>

    public init(_ a: A, _ b: B, _ c: C, _ d: D) { _body = Merge(Merge3(a, b, c), d)._body }
  }

  /// Gives the values of five publishers as they come.
  public struct Merge5<
    A: Publisher, B: Publisher<A.Output, A.Failure>, C: Publisher<A.Output, A.Failure>,
    D: Publisher<A.Output, A.Failure>, E: Publisher<A.Output, A.Failure>
  >: _Operator {
    public let _body: AnyPublisher<A.Output, A.Failure>

    public init(_ a: A, _ b: B, _ c: C, _ d: D, _ e: E) {
      _body = Merge(Merge4(a, b, c, d), e)._body
    }
  }
}

extension Publisher {
  public func merge<B>(with other: B) -> Publishers.Merge<Self, B> { .init(self, other) }
  public func merge(with other: Self) -> Publishers.MergeMany<Self> { .init(self, other) }
  public func merge<B, C>(with b: B, _ c: C) -> Publishers.Merge3<Self, B, C> { .init(self, b, c) }

  public func merge<B, C, D>(with b: B, _ c: C, _ d: D) -> Publishers.Merge4<Self, B, C, D> {
    .init(self, b, c, d)
  }

  public func merge<B, C, D, E>(with b: B, _ c: C, _ d: D, _ e: E)
    -> Publishers.Merge5<Self, B, C, D, E>
  {
    .init(self, b, c, d, e)
  }
}
