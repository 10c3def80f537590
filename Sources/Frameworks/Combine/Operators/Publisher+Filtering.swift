extension Publishers {
  /// Passes the values that meet a test.
  public struct Filter<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Passes the values that meet a test, or fails.
  public struct TryFilter<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, any Error>
  }

  /// Transforms each value and drops the nils.
  public struct CompactMap<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, Upstream.Failure>
  }

  /// Transforms each value and drops the nils, or fails.
  public struct TryCompactMap<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, any Error>
  }

  /// Drops a value that equals the last one passed.
  public struct RemoveDuplicates<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Drops a number of values at the start.
  public struct Drop<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Drops values until one fails a test.
  public struct DropWhile<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Drops values until another publisher gives one.
  public struct DropUntilOutput<Upstream: Publisher, Other: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Passes the values at a range of positions.
  public struct Output<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Finishes at the first value that fails a test.
  public struct PrefixWhile<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Finishes when another publisher gives a value.
  public struct PrefixUntilOutput<Upstream: Publisher, Other: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives the first value.
  public struct First<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives the first value that meets a test.
  public struct FirstWhere<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives only the completion.
  public struct IgnoreOutput<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Never, Upstream.Failure>
  }

}

extension Publisher {
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
    .init(_body: stepping(()) { _, value in isIncluded(value) ? .emit(value) : .skip })
  }

  public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool)
    -> Publishers.TryFilter<Self>
  {
    .init(_body: throwing.stepping(()) { _, value in try isIncluded(value) ? .emit(value) : .skip })
  }

  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T>
  {
    .init(_body: stepping(()) { _, value in transform(value).map(Step.emit) ?? .skip })
  }

  public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?)
    -> Publishers.TryCompactMap<Self, T>
  {
    .init(_body: tryMap(transform).compactMap { $0 }._body)
  }

  public func removeDuplicates(by isEqual: @escaping (Output, Output) -> Bool)
    -> Publishers.RemoveDuplicates<Self>
  {
    .init(
      _body: stepping(Output?.none) { last, value in
        if let last, isEqual(last, value) { return .skip }
        last = .some(value)
        return .emit(value)
      })
  }

  public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
    removeDuplicates(by: ==)
  }

  public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> {
    .init(_body: output(in: Swift.max(0, count)...)._body)
  }

  public func drop(while predicate: @escaping (Output) -> Bool) -> Publishers.DropWhile<Self> {
    .init(
      _body: stepping(true) { isDropping, value in
        isDropping = isDropping && predicate(value)
        return isDropping ? .skip : .emit(value)
      })
  }

  public func drop<P: Publisher>(untilOutputFrom other: P) -> Publishers.DropUntilOutput<Self, P>
  where P.Failure == Failure {
    .init(
      _body: AnyPublisher(start: { outlet in
        var isPassing = false
        outlet.draw(from: other.first(), .everything) { _ in
          isPassing = true
          return .none
        } completion: {
          if !isPassing { outlet.complete($0) }
        }
        outlet.forward(filter { _ in isPassing }, completion: outlet.complete)
      }))
  }

  public func output<R: RangeExpression<Int>>(in range: R) -> Publishers.Output<Self> {
    let range = range.relative(to: 0..<Int.max)
    guard !range.isEmpty else { return .init(_body: Empty()._body) }
    return .init(
      _body: stepping(-1) { index, value in
        index += 1
        if index < range.lowerBound { return .skip }
        return index + 1 < range.upperBound ? .emit(value) : .finish(.some(value))
      })
  }

  public func output(at index: Int) -> Publishers.Output<Self> { output(in: index...index) }

  public func prefix(_ maxLength: Int) -> Publishers.Output<Self> {
    output(in: 0..<Swift.max(0, maxLength))
  }

  public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self> {
    .init(_body: stepping(()) { _, value in predicate(value) ? .emit(value) : .finish(.none) })
  }

  public func prefix<P: Publisher>(untilOutputFrom other: P)
    -> Publishers.PrefixUntilOutput<Self, P>
  {
    .init(
      _body: AnyPublisher(start: { outlet in
        outlet.draw(from: other, .fixed(.max(1))) { _ in
          outlet.complete()
          return .none
        } completion: { _ in
        }
        outlet.forward(self, completion: outlet.complete)
      }))
  }

  public func first() -> Publishers.First<Self> { .init(_body: prefix(1)._body) }

  public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
    .init(_body: filter(predicate).first()._body)
  }

  public func ignoreOutput() -> Publishers.IgnoreOutput<Self> {
    .init(
      _body: folding(()) { _, _ in
      } result: { _ in
        Never?.none
      })
  }
}
