import Foundation

/// Gives each subscriber one value.
public struct Just<Output>: _Operator {
  public let output: Output

  public init(_ output: Output) { self.output = output }

  public var _body: AnyPublisher<Output, Never> { Result.success(output).publisher._body }

  public func map<T>(_ transform: (Output) -> T) -> Just<T> { Just<T>(transform(output)) }

  public func setFailureType<E: Error>(to failureType: E.Type) -> Result<Output, E>.Publisher {
    Result<Output, E>.Publisher(.success(output))
  }
}

extension Just: Equatable where Output: Equatable {}

/// Gives no value, and finishes at once or never.
public struct Empty<Output, Failure: Error>: _Operator, Equatable {
  public let completeImmediately: Bool

  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type)
  {
    self.completeImmediately = completeImmediately
  }

  public var _body: AnyPublisher<Output, Failure> {
    AnyPublisher(start: { if completeImmediately { $0.complete() } })
  }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: _Operator {
  public let error: Failure

  public init(error: Failure) { self.error = error }
  public init(outputType: Output.Type, failure: Failure) { error = failure }

  public var _body: AnyPublisher<Output, Failure> { Result.failure(error).publisher._body }
}

/// Makes a new publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: _Operator {
  public let createPublisher: () -> DeferredPublisher

  public init(createPublisher: @escaping () -> DeferredPublisher) {
    self.createPublisher = createPublisher
  }

  public var _body: AnyPublisher<DeferredPublisher.Output, DeferredPublisher.Failure> {
    AnyPublisher(attach: { createPublisher().receive(subscriber: $0) })
  }
}

/// Starts its work at once, and gives every subscriber the one result.
public final class Future<Output, Failure: Error>: Publisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let lock: NSLock = NSLock()
  private var result: Result<Output, Failure>?
  private var waiting: [Outlet<Output, Failure>] = []

  public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
    attemptToFulfill { [self] new in
      let outlets: [Outlet<Output, Failure>] = lock.withLock {
        if result == nil { result = new }
        defer { waiting = [] }
        return waiting
      }
      for outlet in outlets { outlet.complete(with: new) }
    }
  }

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    let outlet = Outlet(AnySubscriber(subscriber))
    outlet.open()
    let known = lock.withLock {
      if result == nil { waiting.append(outlet) }
      return result
    }
    if let known { outlet.complete(with: known) }
  }
}

extension Result {
  /// Gives the result's value, or fails with its error.
  public struct Publisher: _Operator {
    public let result: Result

    public init(_ result: Result) { self.result = result }
    public init(_ output: Success) { result = .success(output) }
    public init(_ failure: Failure) { result = .failure(failure) }

    public var _body: AnyPublisher<Success, Failure> {
      AnyPublisher(start: { $0.complete(with: result) })
    }
  }

  public var publisher: Publisher { Publisher(self) }
}

extension Optional {
  /// Gives the wrapped value if there is one.
  public struct Publisher: _Operator {
    public let output: Wrapped?

    public init(_ output: Wrapped?) { self.output = output }

    public var _body: AnyPublisher<Wrapped, Never> { (output.map { [$0] } ?? []).publisher._body }
  }

  public var publisher: Publisher { Publisher(self) }
}

extension Publishers {
  /// Gives the elements of a sequence, reading at most one ahead of demand.
  public struct Sequence<Elements: Swift.Sequence, Failure: Error>: _Operator {
    public let sequence: Elements

    public init(sequence: Elements) { self.sequence = sequence }

    public var _body: AnyPublisher<Elements.Element, Failure> {
      AnyPublisher(start: { outlet in
        var iterator = sequence.makeIterator()
        var next = iterator.next()
        var isSending = false
        if next == nil { return outlet.complete() }
        outlet.onRequest { _ in
          outlet.events.withLock {
            guard !isSending else { return }
            isSending = true
            while outlet.hasDemand, let element = next {
              outlet.send(element)
              next = iterator.next()
            }
            isSending = false
            if next == nil { outlet.complete() }
          }
        }
      })
    }
  }
}

extension Sequence {
  public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}
