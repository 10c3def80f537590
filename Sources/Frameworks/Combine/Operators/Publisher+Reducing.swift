extension Publishers {
  /// Gives the end of an accumulation.
  public struct Reduce<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, Upstream.Failure>
  }

  /// Gives the end of an accumulation, or fails.
  public struct TryReduce<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, any Error>
  }

  /// Gives all values as one array.
  public struct Collect<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<[Upstream.Output], Upstream.Failure>
  }

  /// Gives the values in arrays of one length.
  public struct CollectByCount<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<[Upstream.Output], Upstream.Failure>
  }

  /// Gives the number of values.
  public struct Count<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Int, Upstream.Failure>
  }

  /// Gives the last value.
  public struct Last<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives the last value that meets a test.
  public struct LastWhere<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives the least or the greatest value.
  public struct Comparison<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Tells whether a value occurs.
  public struct Contains<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Bool, Upstream.Failure>
  }

  /// Tells whether any value meets a test.
  public struct ContainsWhere<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Bool, Upstream.Failure>
  }

  /// Tells whether every value meets a test.
  public struct AllSatisfy<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Bool, Upstream.Failure>
  }

  /// Gives a substitute when there was no value.
  public struct ReplaceEmpty<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

}

extension Publisher {
  public func reduce<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T)
    -> Publishers.Reduce<Self, T>
  {
    .init(_body: folding(initialResult, { $0 = next($0, $1) }, result: T?.some))
  }

  public func tryReduce<T>(_ initialResult: T, _ next: @escaping (T, Output) throws -> T)
    -> Publishers.TryReduce<Self, T>
  {
    .init(_body: tryScan(initialResult, next).reduce(initialResult) { $1 }._body)
  }

  public func collect() -> Publishers.Collect<Self> {
    .init(_body: folding([Output](), { $0.append($1) }, result: { $0 }))
  }

  public func collect(_ count: Int) -> Publishers.CollectByCount<Self> {
    .init(
      _body: AnyPublisher(start: { outlet in
        var batch: [Output] = []
        outlet.draw(from: self) { value in
          batch.append(value)
          guard batch.count >= count else { return .max(1) }
          let full = batch
          batch = []
          return outlet.pass(full)
        } completion: { end in
          if case .finished = end, !batch.isEmpty { outlet.send(batch) }
          outlet.complete(end)
        }
      }))
  }

  public func count() -> Publishers.Count<Self> {
    .init(_body: folding(0, { count, _ in count += 1 }, result: { $0 }))
  }

  public func last() -> Publishers.Last<Self> {
    .init(_body: folding(Output?.none, { $0 = .some($1) }, result: { $0 }))
  }

  public func last(where predicate: @escaping (Output) -> Bool) -> Publishers.LastWhere<Self> {
    .init(_body: filter(predicate).last()._body)
  }

  public func max(by isOrdered: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
    .init(
      _body: folding(Output?.none) { best, value in
        if best.map({ isOrdered($0, value) }) ?? true { best = .some(value) }
      } result: {
        $0
      })
  }

  public func min(by isOrdered: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
    self.max { isOrdered($1, $0) }
  }

  public func max() -> Publishers.Comparison<Self> where Output: Comparable { self.max(by: <) }
  public func min() -> Publishers.Comparison<Self> where Output: Comparable { self.min(by: <) }

  public func contains(where predicate: @escaping (Output) -> Bool)
    -> Publishers.ContainsWhere<Self>
  {
    .init(_body: first(where: predicate).reduce(false) { _, _ in true }._body)
  }

  public func contains(_ output: Output) -> Publishers.Contains<Self> where Output: Equatable {
    .init(_body: contains { $0 == output }._body)
  }

  public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> Publishers.AllSatisfy<Self> {
    .init(_body: contains { !predicate($0) }.map { !$0 }._body)
  }

  public func replaceEmpty(with output: Output) -> Publishers.ReplaceEmpty<Self> {
    .init(
      _body: AnyPublisher(start: { outlet in
        var isEmpty = true
        outlet.draw(from: self) { value in
          isEmpty = false
          return outlet.pass(value)
        } completion: { end in
          if case .finished = end, isEmpty { outlet.send(output) }
          outlet.complete(end)
        }
      }))
  }
}
