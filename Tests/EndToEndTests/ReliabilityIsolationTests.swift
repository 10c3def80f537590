import Foundation
import XCTest

/// One broken preview costs one preview.
final class ReliabilityIsolationTests: XCTestCase {
  private func assertFailed(
    _ id: String, in outcome: Outcome, saying phrases: String..., line: UInt = #line
  ) throws {
    let entry = try outcome.entry(id)
    XCTAssertEqual(entry.status, "failed", id, line: line)
    for phrase in phrases {
      XCTAssert(
        entry.message?.contains(phrase) == true, "\(id): \(entry.message ?? "")", line: line)
    }
  }

  func testEachWayToBreakFailsWithItsCause() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      func third(of numbers: [Int]) -> Int { numbers[2] }
      func next(after number: Int) -> Int { number + 1 }
      func deep(_ level: Int) -> Int { level < 0 ? 0 : deep(level) + 1 }
      final class Cart: ObservableObject { var count = 0 }
      struct Badge: View {
        @EnvironmentObject var cart: Cart
        var body: some View { Text("\\(cart.count)") }
      }
      struct Endless: View { var body: some View { VStack { AnyView(Endless()) } } }
      func hoard() { var all: [[UInt8]] = []; while true { all.append(.init(repeating: 1, count: 1 << 24)) } }
      #Preview("index") { Text("\\(third(of: []))") }
      #Preview("overflow") { Text("\\(next(after: .max))") }
      #Preview("stack") { Text("\\(deep(0))") }
      #Preview("trap") { Text("a").onAppear { fatalError("out of cheese") } }
      #Preview("exit") { Text("a").onAppear { exit(0) } }
      #Preview("object") { Badge() }
      #Preview("depth") { Endless() }
      #Preview("memory") { Text("a").onAppear(perform: hoard) }
      #Preview("zero", traits: .sizeThatFitsLayout) { Color.red.frame(width: 0, height: 7) }
      #Preview("huge", traits: .fixedLayout(width: 4000, height: 4000)) { Color.red }
      #Preview("blank") { Color.clear }
      #Preview("tall", traits: .fixedLayout(width: 20, height: 10_000)) { Color.red }
      #Preview("geometry") {
        Text("a").frame(width: .nan, height: -4).offset(x: .infinity).padding(-.infinity)
        Circle().scaleEffect(.nan).blur(radius: -1).frame(width: .infinity)
      }
      #Preview("deep") { (0..<900).reduce(AnyView(Text("a"))) { view, _ in AnyView(VStack { view }.padding(0)) } }
      #Preview("noisy") {
        Text("a").onAppear {
          for _ in 0..<20_000 { print("}{"); FileHandle.standardError.write(Data("}{".utf8)) }
          fflush(nil)
        }
      }
      """
    ])
    let outcome = try sandbox.run(
      "render", "--output", "out", "--json", "--jobs", "1", "--timeout", "120"
    ).expect(1)
    try assertFailed("Main/P/index", in: outcome, saying: "P.swift:2", "Index out of range")
    try assertFailed("Main/P/overflow", in: outcome, saying: "P.swift:3", "arithmetic overflow")
    try assertFailed("Main/P/stack", in: outcome, saying: "Stack overflow", "P.swift:4")
    try assertFailed("Main/P/trap", in: outcome, saying: "P.swift:15", "out of cheese")
    try assertFailed("Main/P/exit", in: outcome, saying: "exit(0)")
    try assertFailed("Main/P/object", in: outcome, saying: "Cart")
    try assertFailed("Main/P/depth", in: outcome, saying: "Endless", "4000")
    try assertFailed("Main/P/memory", in: outcome, saying: "2048 MB")
    try assertFailed("Main/P/zero", in: outcome, saying: "0.0 × 7.0")
    try assertFailed("Main/P/huge", in: outcome, saying: "100 megapixels")
    for name in ["blank", "tall", "deep", "geometry", "noisy"] {
      let entry = try outcome.entry("Main/P/\(name)")
      XCTAssertEqual(entry.status, "rendered", "\(name): \(entry.message ?? "")")
    }
    XCTAssertEqual(try outcome.entry("Main/P/tall").height, 30_000)
    XCTAssertNil(try outcome.entry("Main/P/tall").warnings)
    XCTAssertNil(try outcome.entry("Main/P/deep").warnings)
    XCTAssertEqual(try outcome.entry("Main/P/blank").warnings?.count, 1)
    XCTAssertNil(try outcome.entry("Main/P/noisy").warnings)
    XCTAssertFalse(outcome.errors.contains("}{"))
  }

  func testABrokenChildLeavesItsSiblings() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      let names = ["a", "b"]
      struct Maybe: View {
        let index: Int
        var body: some View { if names[index] != "" { Text("a") } }
      }
      struct Rows: PreviewProvider {
        static var previews: some View {
          Maybe(index: 9).previewDisplayName("Broken")
          ForEach([0, 9, 1], id: \\.self) { Text(names[$0]) }
          Maybe(index: 0).previewDisplayName("Whole")
        }
      }
      struct Hopeless: PreviewProvider {
        static var previews: some View { Text(names[9]) }
      }
      """
    ])
    XCTAssertEqual(
      try sandbox.run("render", "--output", "out", "--json").expect(1).statuses(),
      [
        "Main/Rows/Broken": "failed", "Main/Rows/1": "rendered", "Main/Rows/2": "failed",
        "Main/Rows/3": "rendered", "Main/Rows/Whole": "rendered", "Main/Hopeless": "failed",
      ])
  }

  /// The preview `endless` writes its own and its worker's process ids to `ids` in its home.
  private func makeEndlessPreview() throws -> Sandbox {
    let sandbox = try makeSandbox(["tmp/.keep": ""])
    try sandbox.write(
      """
      import SwiftUI
      #Preview("endless") {
        Text("a").onAppear {
          try! "\\(getpid()) \\(getppid())"
            .write(toFile: "ids", atomically: true, encoding: .utf8)
          while true {}
        }
      }
      #Preview("whole") { Text("a") }
      """, to: "P.swift")
    return sandbox
  }

  func testAnEndlessLoopTimesOut() throws {
    let outcome = try makeEndlessPreview()
      .run("render", "--output", "out", "--json", "--jobs", "1", "--timeout", "3").expect(1)
    try assertFailed("Main/P/endless", in: outcome, saying: "Timed out after 3 s")
    XCTAssertEqual(try outcome.entry("Main/P/whole").status, "rendered")
  }

  func testNoWorkerOrScratchHomeOutlivesTheCommand() throws {
    let sandbox = try makeEndlessPreview()
    for signal in [SIGINT, SIGKILL] {
      let command = try sandbox.start(
        ["render", "--output", "out", "--timeout", "1000"],
        environment: ["TMPDIR": sandbox.url("tmp").path])
      try command.wait { ids(in: sandbox) != nil }
      let processes = try XCTUnwrap(ids(in: sandbox)).split(separator: " ").map(String.init)
      XCTAssertEqual(processes.filter(isAlive).count, 2)
      XCTAssertFalse(try homes(in: sandbox).isEmpty)

      command.send(signal)
      let deadline = ContinuousClock.now + .seconds(60)
      while try processes.contains(where: isAlive) || !homes(in: sandbox).isEmpty, .now < deadline {
        Thread.sleep(forTimeInterval: 0.01)
      }
      XCTAssertEqual(processes.filter(isAlive), [])
      XCTAssertEqual(try homes(in: sandbox), [])
    }
  }

  func testAKilledWorkerTakesItsPreviewAlongAndIsReplaced() throws {
    let sandbox = try makeEndlessPreview()
    let command = try sandbox.start(
      ["render", "--output", "out", "--json", "--jobs", "1", "--timeout", "1000"],
      environment: ["TMPDIR": sandbox.url("tmp").path])
    try command.wait { ids(in: sandbox) != nil }
    let processes = try XCTUnwrap(ids(in: sandbox)).split(separator: " ").compactMap { pid_t($0) }
    let (preview, worker) = (try XCTUnwrap(processes.first), try XCTUnwrap(processes.last))
    kill(worker, SIGKILL)

    let outcome = try command.wait().expect(1)
    try assertFailed("Main/P/endless", in: outcome, saying: "worker was killed")
    XCTAssertEqual(try outcome.entry("Main/P/whole").status, "rendered")
    let deadline = ContinuousClock.now + .seconds(10)
    while isAlive("\(preview)"), .now < deadline { Thread.sleep(forTimeInterval: 0.01) }
    if isAlive("\(preview)") {
      kill(preview, SIGKILL)
      XCTFail("The preview outlived its worker")
    }
    XCTAssertEqual(try homes(in: sandbox), [], "The next worker clears the killed one's home")
  }

  func testAPreviewThatIsKeptFromTheProcessorDoesNotTimeOut() throws {
    let sandbox = try makeEndlessPreview()
    let command = try sandbox.start(
      ["render", "--output", "out", "--json", "--jobs", "1", "--timeout", "1.5"],
      environment: ["TMPDIR": sandbox.url("tmp").path])
    try command.wait { ids(in: sandbox) != nil }
    let preview = try XCTUnwrap(ids(in: sandbox)?.split(separator: " ").first.flatMap { pid_t($0) })
    kill(preview, SIGSTOP)
    Thread.sleep(forTimeInterval: 2.5)
    XCTAssert(isAlive("\(preview)"))
    kill(preview, SIGCONT)
    try assertFailed("Main/P/endless", in: command.wait(), saying: "Timed out after 1.5 s")
  }

  private func ids(in sandbox: Sandbox) -> String? {
    ((try? homes(in: sandbox)) ?? []).lazy.compactMap { try? sandbox.text("tmp/\($0)/home/ids") }
      .first
  }

  private func homes(in sandbox: Sandbox) throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: sandbox.url("tmp").path)
      .filter { $0.hasPrefix("stills-home") }
  }

  /// A process that has ended but that nobody has waited for has no executable.
  private func isAlive(_ process: String) -> Bool {
    FileManager.default.fileExists(atPath: "/proc/\(process)/exe")
  }
}
