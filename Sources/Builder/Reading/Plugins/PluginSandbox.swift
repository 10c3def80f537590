import CStillsProcess
import Foundation
import StillsSupport
import Synchronization

/// Runs plugins and their tools so that they can write in one folder only, as Xcode does.
struct PluginSandbox {
  private static let timeout: Duration = .seconds(600)

  let folder: URL
  let checkout: Checkout

  /// `streams` are files for the standard input and output.
  func run(
    _ tool: URL, _ arguments: [String] = [], environment: [String: String] = [:], from start: URL,
    streams: (input: URL, output: URL)? = nil
  ) throws -> Subprocess.Result {
    let temporary = folder / ".temporary"
    try temporary.createFolder()
    defer { temporary.remove() }
    let redirection = streams == nil ? "" : #" <"$input" >"$output""#
    let script = #"cd "$1" && input=$2 output=$3 && shift 3 && exec "$@""# + redirection
    let places = [start.path, streams?.input.path ?? "", streams?.output.path ?? ""]
    let words = ["-c", script, "sh"] + places + [tool.path] + arguments
    let variables = environment.merging(["TMPDIR": temporary.path]) { own, _ in own }
    return try confined {
      try Subprocess.run(URL(file: "/bin/sh"), words, environment: variables, timeout: Self.timeout)
    }
  }

  /// The confinement can't be lifted, so it gets a thread of its own.
  private func confined(_ action: @escaping @Sendable () throws -> Subprocess.Result) throws
    -> Subprocess.Result
  {
    let outcome = Mutex<Result<Subprocess.Result, any Error>>(.failure(CancellationError()))
    let finished = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      stills_confine_writes_to(folder.path)
      outcome.withLock { $0 = Result(catching: action) }
      finished.signal()
    }
    finished.wait()
    return try outcome.withLock { $0 }.get()
  }
}

extension Subprocess.Result {
  /// The line or two that best say why a tool failed.
  var complaint: String {
    guard !timedOut else { return "it didn't end in time" }
    let lines = (output + "\n" + errors).split(separator: "\n")
    let marked = lines.filter { $0.contains("error: ") && !$0.contains("command failed") }
    let chosen = marked.isEmpty ? lines.suffix(2) : marked.prefix(1)
    return chosen.isEmpty ? "it said nothing" : chosen.map { $0.prefix(300) }.joined(separator: " ")
  }
}
