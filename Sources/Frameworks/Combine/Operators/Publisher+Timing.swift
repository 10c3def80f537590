extension Publishers {
  /// Delivers on a scheduler.
  public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Subscribes on a scheduler.
  public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Delivers each event later.
  public struct Delay<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives a value once no other has followed it for a while.
  public struct Debounce<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives at most one value in each interval.
  public struct Throttle<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Ends when no value comes for a while.
  public struct Timeout<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Upstream.Output, Upstream.Failure>
  }

  /// Gives the values of each interval as an array.
  public struct CollectByTime<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<[Upstream.Output], Upstream.Failure>
  }

  /// Gives the time between values.
  public struct MeasureInterval<Upstream: Publisher, Context: Scheduler>: _Operator {
    public let _body: AnyPublisher<Context.SchedulerTimeType.Stride, Upstream.Failure>
  }

  /// When a timed collection is delivered.
  public enum TimeGroupingStrategy<Context: Scheduler> {
    case byTime(Context, Context.SchedulerTimeType.Stride)
    case byTimeOrCount(Context, Context.SchedulerTimeType.Stride, Int)
  }
}

extension Outlet {
  /// Handles an event of the operator's own after a delay.
  fileprivate func wait<S: Scheduler>(
    _ delay: S.SchedulerTimeType.Stride, on scheduler: S, _ options: S.SchedulerOptions?,
    then action: @escaping () -> Void
  ) {
    scheduler.schedule(
      after: scheduler.now.advanced(by: delay), tolerance: scheduler.minimumTolerance,
      options: options
    ) { self.events.withLock(action) }
  }
}

extension Publisher {
  public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.ReceiveOn<Self, S>
  {
    .init(_body: deferringEvents { _, deliver in scheduler.schedule(options: options, deliver) })
  }

  public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.SubscribeOn<Self, S>
  {
    .init(
      _body: AnyPublisher(start: { outlet in
        scheduler.schedule(options: options) { outlet.forward(self, completion: outlet.complete) }
      }))
  }

  public func delay<S: Scheduler>(
    for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil,
    scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Delay<Self, S> {
    .init(_body: deferringEvents { $0.wait(interval, on: scheduler, options, then: $1) })
  }

  /// Each scheduled job delivers the oldest event, so that a concurrent queue can't reorder them.
  private func deferringEvents(
    by schedule: @escaping (Outlet<Output, Failure>, @escaping () -> Void) -> Void
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher(start: { outlet in
      let pending = EventQueue()
      outlet.draw(from: self) { value in
        pending.append { outlet.send(value) }
        schedule(outlet, pending.runOldest)
        return .none
      } completion: { end in
        pending.append { outlet.complete(end) }
        schedule(outlet, pending.runOldest)
      }
    })
  }

  public func debounce<S: Scheduler>(
    for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Debounce<Self, S> {
    .init(
      _body: AnyPublisher(start: { outlet in
        var newest = 0
        outlet.draw(from: self, .everything) { value in
          newest += 1
          let number = newest
          outlet.wait(dueTime, on: scheduler, options) {
            if number == newest { outlet.offer(value) }
          }
          return .none
        } completion: { end in
          scheduler.schedule(options: options) { outlet.complete(end) }
        }
      }))
  }

  public func throttle<S: Scheduler>(
    for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
  )
    -> Publishers.Throttle<Self, S>
  {
    .init(
      _body: AnyPublisher(start: { outlet in
        var held: Output?
        var isCoolingDown = false
        func release() {
          guard let value = held.take() else {
            isCoolingDown = false
            return
          }
          outlet.sendLatest(value)
          outlet.wait(interval, on: scheduler, nil, then: release)
        }
        outlet.draw(from: self, .everything) { value in
          if latest || held == nil { held = .some(value) }
          guard !isCoolingDown else { return .none }
          isCoolingDown = true
          scheduler.schedule { outlet.events.withLock(release) }
          return .none
        } completion: { end in
          scheduler.schedule {
            if let value = outlet.events.withLock({ held.take() }) { outlet.sendLatest(value) }
            outlet.complete(end)
          }
        }
      }))
  }

  public func timeout<S: Scheduler>(
    _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
    customError: (() -> Failure)? = nil
  ) -> Publishers.Timeout<Self, S> {
    .init(
      _body: AnyPublisher(start: { outlet in
        var received = 0
        func startWaiting() {
          let count = received
          outlet.wait(interval, on: scheduler, options) {
            guard count == received, !outlet.isClosed else { return }
            outlet.complete(customError.map { .failure($0()) } ?? .finished)
          }
        }
        startWaiting()
        outlet.draw(from: receive(on: scheduler, options: options)) { value in
          received += 1
          startWaiting()
          return outlet.pass(value)
        } completion: {
          outlet.complete($0)
        }
      }))
  }

  public func collect<S: Scheduler>(
    _ strategy: Publishers.TimeGroupingStrategy<S>, options: S.SchedulerOptions? = nil
  ) -> Publishers.CollectByTime<Self, S> {
    let (scheduler, interval, limit) =
      switch strategy {
      case .byTime(let scheduler, let interval): (scheduler, interval, Int.max)
      case .byTimeOrCount(let scheduler, let interval, let count): (scheduler, interval, count)
      }
    return .init(
      _body: AnyPublisher(start: { outlet in
        var batch: [Output] = []
        func flush() {
          let values = batch
          batch = []
          if !values.isEmpty { outlet.send(values) }
        }
        let timer = scheduler.schedule(
          after: scheduler.now.advanced(by: interval), interval: interval
        ) {
          outlet.events.withLock(flush)
        }
        outlet.onClose { timer.cancel() }
        outlet.draw(from: receive(on: scheduler, options: options), .everything) { value in
          batch.append(value)
          if batch.count >= limit { flush() }
          return .none
        } completion: { end in
          if case .finished = end { flush() }
          outlet.complete(end)
        }
      }))
  }

  public func measureInterval<S: Scheduler>(using scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.MeasureInterval<Self, S>
  {
    let intervals = Deferred {
      stepping(scheduler.now) { last, _ -> Step<S.SchedulerTimeType.Stride> in
        let previous = last
        last = scheduler.now
        return .emit(previous.distance(to: last))
      }
    }
    return .init(_body: intervals._body)
  }
}
