extension Publishers {
  /// Tells closures about each event.
  public struct HandleEvents<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Logs each event.
  public struct Print<Upstream: Publisher>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

}

/// A subscription that tells closures what is asked of it.
private final class ObservedSubscription: Subscription {
  let base: any Subscription
  let onRequest: ((Subscribers.Demand) -> Void)?
  let onCancel: (() -> Void)?

  init(
    _ base: any Subscription, onRequest: ((Subscribers.Demand) -> Void)?, onCancel: (() -> Void)?
  ) {
    self.base = base
    self.onRequest = onRequest
    self.onCancel = onCancel
  }

  func request(_ demand: Subscribers.Demand) {
    if demand > 0 { onRequest?(demand) }
    base.request(demand)
  }

  func cancel() {
    onCancel?()
    base.cancel()
  }
}

extension Publisher {
  public func handleEvents(
    receiveSubscription: ((any Subscription) -> Void)? = nil,
    receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
    receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
  ) -> Publishers.HandleEvents<Self> {
    .init(
      _body: AnyPublisher(attach: { subscriber in
        subscribe(
          AnySubscriber<Output, Failure>(
            receiveSubscription: {
              receiveSubscription?($0)
              subscriber.receive(
                subscription: ObservedSubscription(
                  $0, onRequest: receiveRequest, onCancel: receiveCancel))
            },
            receiveValue: {
              receiveOutput?($0)
              let more = subscriber.receive($0)
              if more > 0 { receiveRequest?(more) }
              return more
            },
            receiveCompletion: {
              receiveCompletion?($0)
              subscriber.receive(completion: $0)
            }))
      }))
  }

  public func print(_ prefix: String = "", to stream: (any TextOutputStream)? = nil)
    -> Publishers.Print<Self>
  {
    var stream = stream
    func log(_ text: String) {
      let line = prefix.isEmpty ? text : "\(prefix): \(text)"
      if stream?.write(line + "\n") == nil { Swift.print(line) }
    }
    let logged = handleEvents(
      receiveSubscription: { _ in log("receive subscription") },
      receiveOutput: { log("receive value: (\($0))") },
      receiveCompletion: { end in
        guard case .failure(let error) = end else { return log("receive finished") }
        log("receive error: (\(error))")
      }, receiveCancel: { log("receive cancel") }, receiveRequest: { log("request \($0)") })
    return .init(_body: logged._body)
  }
}
