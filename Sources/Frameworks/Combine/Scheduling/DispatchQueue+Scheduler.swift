import Foundation

extension DispatchQueue: Scheduler {
  /// A moment on the dispatch clock.
  public struct SchedulerTimeType: Strideable, Hashable, Sendable {
    public typealias Stride = SchedulerStride<Self>

    public var dispatchTime: DispatchTime

    public init(_ time: DispatchTime) { dispatchTime = time }

    public func distance(to other: Self) -> Stride {
      let difference = other.dispatchTime.uptimeNanoseconds &- dispatchTime.uptimeNanoseconds
      return Stride(nanoseconds: Int(truncatingIfNeeded: difference))
    }

    public func advanced(by stride: Stride) -> Self { Self(dispatchTime + stride.timeInterval) }
    public func hash(into hasher: inout Hasher) { hasher.combine(dispatchTime.rawValue) }
  }

  /// How work is submitted to the queue.
  public struct SchedulerOptions {
    public var qos: DispatchQoS
    public var flags: DispatchWorkItemFlags
    public var group: DispatchGroup?

    public init(
      qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
      group: DispatchGroup? = nil
    ) {
      self.qos = qos
      self.flags = flags
      self.group = group
    }
  }

  public var now: SchedulerTimeType { SchedulerTimeType(.now()) }
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
    let work = Work(run: action)
    let options = options ?? SchedulerOptions()
    self.async(group: options.group, qos: options.qos, flags: options.flags) { work.run() }
  }

  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void
  ) {
    let work = Work(run: action)
    asyncAfter(deadline: date.dispatchTime, flags: options?.flags ?? []) { work.run() }
  }

  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    repeating(from: date, every: interval, action)
  }
}

extension SchedulerStride where Time == DispatchQueue.SchedulerTimeType {
  public init(_ interval: DispatchTimeInterval) {
    switch interval {
    case .seconds(let count): self = .seconds(count)
    case .milliseconds(let count): self = .milliseconds(count)
    case .microseconds(let count): self = .microseconds(count)
    case .nanoseconds(let count): self = .nanoseconds(count)
    default: self = .seconds(Double.infinity)
    }
  }

  public var timeInterval: DispatchTimeInterval { .nanoseconds(nanoseconds) }
}
