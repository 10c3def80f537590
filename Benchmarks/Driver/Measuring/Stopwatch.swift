import Glibc

/// Times work in this process.
enum Stopwatch {
  static func seconds(on clock: clockid_t) -> Double {
    var now = timespec()
    clock_gettime(clock, &now)
    return Double(now.tv_sec) + Double(now.tv_nsec) / 1e9
  }

  /// The least CPU time of several runs, in seconds.
  static func best(of count: Int, _ work: () throws -> Void) rethrows -> Double {
    var best = Double.infinity
    for _ in 0..<count {
      let start = seconds(on: CLOCK_PROCESS_CPUTIME_ID)
      try work()
      best = min(best, seconds(on: CLOCK_PROCESS_CPUTIME_ID) - start)
    }
    return best
  }
}

extension [Double] {
  var median: Double { sorted()[count / 2] }
}
