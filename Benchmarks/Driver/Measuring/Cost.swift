import Glibc

/// What a program used, together with every process that it started.
struct Cost {
  /// Seconds, in user and kernel code.
  var cpu: Double = 0
  var wall: Double = 0
  /// The most that any one process held.
  var peakBytes: Int = 0

  /// Runs a program, and throws unless it ends with the expected status.
  init(running arguments: [String], expecting expected: Int32 = 0, log: String) throws {
    try Self.adoptOrphans()
    let start = Stopwatch.seconds(on: CLOCK_MONOTONIC)
    let program = try Self.spawn(arguments, log: log)
    var programStatus: Int32?
    var status = Int32(0)
    var usage = rusage()
    while case let ended = wait4(-1, &status, 0, &usage), ended > 0 {
      if ended == program {
        programStatus = status
        wall = Stopwatch.seconds(on: CLOCK_MONOTONIC) - start
      }
      for time in [usage.ru_utime, usage.ru_stime] {
        cpu += Double(time.tv_sec) + Double(time.tv_usec) / 1e6
      }
      peakBytes = max(peakBytes, usage.ru_maxrss * 1024)
    }
    guard programStatus == expected << 8 else {
      throw BenchmarkError(
        "`\(arguments.joined(separator: " "))` should have exited \(expected). See \(log).")
    }
  }

  /// Otherwise the time of a worker that outlives the command would go uncounted.
  private static func adoptOrphans() throws {
    // Swift doesn't import variadic functions.
    typealias Control = @convention(c) (Int32, UInt, UInt, UInt, UInt) -> Int32
    let setChildSubreaper: Int32 = 36
    guard let prctl = dlsym(dlopen(nil, RTLD_NOW), "prctl"),
      unsafeBitCast(prctl, to: Control.self)(setChildSubreaper, 1, 0, 0, 0) == 0
    else { throw BenchmarkError("This kernel can't count the time of all processes.") }
  }

  private static func spawn(_ arguments: [String], log: String) throws -> pid_t {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    let flags = O_WRONLY | O_CREAT | O_TRUNC
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, flags, 0o666)
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    var process: pid_t = 0
    let error = posix_spawnp(&process, arguments[0], &actions, nil, words + [nil], environ)
    guard error == 0 else {
      throw BenchmarkError("Can't run \(arguments[0]): \(String(cString: strerror(error))).")
    }
    return process
  }
}
