import Combine
import Foundation

/// A scheduler whose clock moves only when the test says so.
final class ManualScheduler: Scheduler {
  typealias Time = RunLoop.SchedulerTimeType

  var now: Time = Time(Date(timeIntervalSinceReferenceDate: 0))
  let minimumTolerance: Time.Stride = 0
  private var jobs: [(date: Time, action: () -> Void)] = []

  func advance(by seconds: Double) {
    let end = now.advanced(by: .seconds(seconds))
    while let next = jobs.indices.min(by: { jobs[$0].date < jobs[$1].date }), jobs[next].date <= end
    {
      let job = jobs.remove(at: next)
      now = job.date
      job.action()
    }
    now = end
  }

  func schedule(options: Never?, _ action: @escaping () -> Void) { jobs.append((now, action)) }

  func schedule(
    after date: Time, tolerance: Time.Stride, options: Never?, _ action: @escaping () -> Void
  ) {
    jobs.append((date, action))
  }

  func schedule(
    after date: Time, interval: Time.Stride, tolerance: Time.Stride, options: Never?,
    _ action: @escaping () -> Void
  ) -> any Cancellable {
    var isCancelled = false
    func tick(at date: Time) {
      schedule(after: date) {
        guard !isCancelled else { return }
        action()
        tick(at: date.advanced(by: interval))
      }
    }
    tick(at: date)
    return AnyCancellable { isCancelled = true }
  }
}
