import Foundation

/// Carries a publisher's value, which need not be `Sendable`, to the task that waits for it.
private struct Handoff<Value>: @unchecked Sendable {
  let value: Value
}

/// Subscribes at the first `next()`, and asks for one value at each.
private final class Puller<Output, Failure: Error>: @unchecked Sendable {
  private typealias Answer = Handoff<Result<Output?, Failure>>

  private let lock: NSLock = NSLock()
  private let link: Link = Link()
  private var upstream: AnyPublisher<Output, Failure>?
  private var waiting: CheckedContinuation<Answer, Never>?
  private var end: Result<Output?, Failure>?

  init(_ upstream: AnyPublisher<Output, Failure>) { self.upstream = upstream }

  deinit { link.cancel() }

  func next() async throws(Failure) -> Output? {
    let answer: Answer = await withTaskCancellationHandler {
      await withCheckedContinuation { wait($0) }
    } onCancel: {
      link.cancel()
      finish(.success(nil))
    }
    return try answer.value.get()
  }

  private func wait(_ continuation: CheckedContinuation<Answer, Never>) {
    lock.lock()
    if let result = end {
      end = .success(nil)
      lock.unlock()
      return continuation.resume(returning: Answer(value: result))
    }
    waiting = continuation
    let upstream = self.upstream.take()
    lock.unlock()
    guard let upstream else { return link.request(.max(1)) }
    upstream.subscribe(
      AnySubscriber<Output, Failure>(
        receiveSubscription: { [link] in if link.attach($0) { $0.request(.max(1)) } },
        receiveValue: { [weak self] value in
          self?.deliver(value)
          return .none
        },
        receiveCompletion: { [weak self] end in
          guard case .failure(let error) = end else { return self?.finish(.success(nil)) ?? () }
          self?.finish(.failure(error))
        }))
  }

  private func deliver(_ value: Output) {
    lock.withLock { waiting.take() }?.resume(returning: Answer(value: .success(value)))
  }

  private func finish(_ result: Result<Output?, Failure>) {
    let continuation = lock.withLock {
      end = waiting == nil ? result : .success(nil)
      return waiting.take()
    }
    continuation?.resume(returning: Answer(value: result))
  }
}

/// The values of a publisher that can't fail, as an asynchronous sequence.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate let puller: Puller<P.Output, Never>
    public mutating func next() async -> P.Output? { await puller.next() }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }
  public func makeAsyncIterator() -> Iterator { Iterator(puller: Puller(AnyPublisher(publisher))) }
}

/// The values of a publisher, as an asynchronous sequence that throws its failure.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate let puller: Puller<P.Output, P.Failure>
    public mutating func next() async throws -> P.Output? { try await puller.next() }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }
  public func makeAsyncIterator() -> Iterator { Iterator(puller: Puller(AnyPublisher(publisher))) }
}

extension Publisher {
  public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
  public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

extension Future {
  public var value: Output {
    get async throws(Failure) {
      let answer: Handoff<Result<Output, Failure>> = await withCheckedContinuation { waiting in
        subscribe(
          Subscribers.Sink<Output, Failure> { end in
            guard case .failure(let error) = end else { return }
            waiting.resume(returning: Handoff(value: .failure(error)))
          } receiveValue: {
            waiting.resume(returning: Handoff(value: .success($0)))
          })
      }
      return try answer.value.get()
    }
  }
}
