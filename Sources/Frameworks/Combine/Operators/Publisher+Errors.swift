extension Publishers {
  /// Transforms the error.
  public struct MapError<Upstream: Publisher, Failure: Error>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Failure>
  }

  /// Gives a failure type to a publisher that can't fail.
  public struct SetFailureType<Upstream: Publisher, Failure: Error>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Failure>
  }

  /// Stops the program at a failure.
  public struct AssertNoFailure<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Never>
  }

  /// Turns a failure into a last value.
  public struct ReplaceError<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Never>
  }

  /// Goes on with another publisher after a failure.
  public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, NewPublisher.Failure>
  }

  /// Goes on with another publisher after a failure, or fails anew.
  public struct TryCatch<Upstream: Publisher, NewPublisher: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, any Error>
  }

  /// Subscribes again after a failure.
  public struct Retry<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

}

extension Publisher {
  public func mapError<E: Error>(_ transform: @escaping (Failure) -> E)
    -> Publishers.MapError<Self, E>
  {
    .init(
      _body: AnyPublisher(start: { outlet in
        outlet.forward(self) { outlet.complete($0.mapError(transform)) }
      }))
  }

  public func setFailureType<E: Error>(to failureType: E.Type) -> Publishers.SetFailureType<Self, E>
  where Failure == Never {
    .init(_body: AnyPublisher(start: { outlet in outlet.forward(self) { _ in outlet.complete() } }))
  }

  public func assertNoFailure(_ prefix: String = "", file: StaticString = #file, line: UInt = #line)
    -> Publishers.AssertNoFailure<Self>
  {
    let start = prefix.isEmpty ? "" : prefix + ": "
    return .init(_body: mapError { fatalError("\(start)\($0)", file: file, line: line) }._body)
  }

  public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> {
    .init(_body: self.catch { _ in Just(output) }._body)
  }

  public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P)
    -> Publishers.Catch<Self, P>
  where P.Output == Output {
    .init(
      _body: AnyPublisher(start: { outlet in
        outlet.forward(self) { end in
          guard case .failure(let error) = end else { return outlet.complete() }
          outlet.forward(handler(error), completion: outlet.complete)
        }
      }))
  }

  public func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P)
    -> Publishers.TryCatch<Self, P> where P.Output == Output
  {
    let recovered = self.catch { failure -> AnyPublisher<Output, any Error> in
      do { return try handler(failure).throwing } catch { return Fail(error: error)._body }
    }
    return .init(_body: recovered._body)
  }

  public func retry(_ retries: Int) -> Publishers.Retry<Self> {
    .init(
      _body: AnyPublisher(start: { outlet in
        func attempt(retries: Int) {
          outlet.forward(self) { end in
            guard case .failure = end, retries > 0 else { return outlet.complete(end) }
            attempt(retries: retries - 1)
          }
        }
        attempt(retries: retries)
      }))
  }
}
