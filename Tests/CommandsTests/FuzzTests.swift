import XCTest

@testable import StillsCommands
@testable import StillsFrontEnd

/// Whatever is typed, the parsers answer with a value or a `UsageError`, and never trap.
final class FuzzTests: XCTestCase {
  /// SplitMix64, so that a failure can be had again.
  private struct Generator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state &+= 0x9E37_79B9_7F4A_7C15
      let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
      let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
      return again ^ again >> 31
    }
  }

  private static let values: [String] =
    """
    0 1 -1 2.5 1e999 -0 nan inf 9223372036854775807 99999999999999999999 0x10 1/1 2/3 1/0 / // \
    1/9223372036854775807 dark dark+rtl ,+, locale=de locale= device=iPhone-16 = -- - * [ [z-a] \
    [!] ?*?* .. ~ ../../.. é 👩‍👩‍👧 \u{0} \u{301} true null 2025-01-15 2025-01-15T09:41:00.1+25:99 \
    9999-12-31T23:59:60Z 0000-00-00 99999999999-01-01
    """.split(separator: " ").map(String.init) + [""]

  private var random: Generator = Generator(state: 1)

  /// A fixed number of rounds, or as many as fit into STILLS_FUZZ_SECONDS.
  private func fuzz(_ round: () throws -> Void) {
    let seconds = ProcessInfo.processInfo.environment["STILLS_FUZZ_SECONDS"].flatMap(Double.init)
    let deadline = seconds.map { ContinuousClock.now + .seconds($0) }
    var (accepted, refused) = (0, 0)
    while deadline.map({ .now < $0 }) ?? (accepted + refused < 1500) {
      do {
        try round()
        accepted += 1
      } catch {
        XCTAssert(error is UsageError, "Round \(accepted + refused): \(error)")
        refused += 1
      }
    }
    XCTAssertGreaterThan(min(accepted, refused), 20, "The inputs miss one side of the parser")
  }

  private func pick(_ choices: [String]) -> String {
    choices[Int.random(in: choices.indices, using: &random)]
  }

  /// The text as it is, or now and then with a piece cut out or put in.
  private func mutated(_ text: String) -> String {
    var bytes = Array(text.utf8)
    while Int.random(in: 0..<4, using: &random) == 0 {
      let start = Int.random(in: 0...bytes.count, using: &random)
      let end = min(bytes.count, start + Int.random(in: 0...2, using: &random))
      bytes.replaceSubrange(start..<end, with: pick(Self.values).utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private func use(_ settings: Settings) throws {
    let ids = ["Main/Card/1", "Main/Card/1.dark", "Main/Größe/é"]
    for id in ids { _ = settings.options(for: id) }
    let selected = settings.shard.select(from: try settings.filter.select(from: ids) { $0 }) { $0 }
    XCTAssert(selected.allSatisfy(ids.contains))
  }

  func testArguments() {
    fuzz {
      var words = [mutated(pick(Subcommand.allCases.map(\.rawValue)))]
      for _ in 0..<Int.random(in: 0...3, using: &random) {
        let (flag, value) = (mutated(pick(Option.all.map(\.flag))), mutated(pick(Self.values)))
        words += Bool.random(using: &random) ? [flag, value] : ["\(flag)=\(value)"]
      }
      let invocation = try Invocation(words, workingDirectory: URL(fileURLWithPath: "/a"))
      guard case .run(let arguments) = invocation else { return }
      XCTAssert(arguments.paths.allSatisfy { $0.path.hasPrefix("/") }, "\(words)")
      try use(arguments.settings(over: Settings()))
    }
  }

  func testConfiguration() {
    let keys = Option.all.map(\.key) + ["sources", "requiredVersion", "ignore", "match"]
    fuzz {
      let value = pick(Self.values)
      let member = "\"\(pick(keys))\": \(pick([value, "\"\(value)\"", "[\"\(value)\"]", "1"]))"
      let override = "{\"overrides\": [{\"match\": \"\(pick(Self.values))\", \(member)}]}"
      let data = Data(mutated(pick(["{\(member)}", override])).utf8)
      try use(ConfigurationFile(root: URL(fileURLWithPath: "/a")).settings(from: data))
    }
  }
}
