import StillsSnapshotModel
import XCTest

@testable import StillsCommands
@testable import StillsFrontEnd

final class ArgumentsTests: XCTestCase {
  private let home: URL = URL(fileURLWithPath: "/home/me")

  private func arguments(_ words: String...) throws -> Arguments {
    guard case .run(let arguments) = try Invocation(words, workingDirectory: home) else {
      throw UsageError("Not a run")
    }
    return arguments
  }

  private func complaint(_ line: String) -> String {
    do {
      _ = try Invocation(line.split(separator: " ").map(String.init), workingDirectory: home)
      return "accepted"
    } catch {
      return String(describing: error)
    }
  }

  func testOptionsStandBeforeOrAfterThePathInEitherSpelling() throws {
    let parsed = try arguments(
      "verify", "--filter", "Card", "../app", "--filter=a=b", "--shard", "2/3", "--strict",
      "--references", "refs/", "--variants", "rtl+dark, device=iPad Pro 11", "--max-ratio=0.5")
    let settings = try parsed.settings(over: Settings())
    XCTAssertEqual(parsed.paths.map(\.path), ["/home/app"])
    XCTAssertEqual(settings.filter.patterns, ["Card", "a=b"])
    XCTAssertEqual(settings.shard, Shard(index: 2, count: 3))
    XCTAssertEqual(settings.references?.path, "/home/me/refs")
    XCTAssertEqual(settings.preview.variants?.map(\.spelling), ["dark+rtl", "device=iPad-Pro-11"])
    XCTAssertEqual(settings.preview.maxRatio, 0.5)
    XCTAssert(settings.isStrict)
  }

  func testThePathDefaultsToHereAndTwoDashesEndTheOptions() throws {
    XCTAssertEqual(try arguments("list").paths.map(\.path), ["/home/me"])
    XCTAssertEqual(try arguments("list", "--", "--help").operands, ["--help"])
    XCTAssertEqual(try arguments("fonts", "pin", "app").command, .pinFonts)
  }

  func testDatesAreUTCUnlessTheySayOtherwise() throws {
    let dates: [String: Double] = [
      "2025-01-15T09:41:00Z": 1_736_934_060, "2025-01-15T09:41:00": 1_736_934_060,
      "2025-01-15 09:41": 1_736_934_060, "2025-01-15T10:41:00+01:00": 1_736_934_060,
      "2025-01-15T09:41:00.5Z": 1_736_934_060.5, "2025-01-15": 1_736_899_200,
    ]
    for (text, seconds) in dates {
      let settings = try arguments("record", "--date", text).settings(over: Settings())
      XCTAssertEqual(settings.preview.date?.timeIntervalSince1970, seconds, text)
    }
    for text in ["2025-02-30", "01/02/2025", "2025-01-15T25:00:00Z", "2025-01-15T09:41:00Zulu"] {
      XCTAssert(complaint("record --date \(text)").contains("a date such as"), text)
    }
  }

  func testMistakesAreNamedWithTheNextStep() {
    let expectations = [
      "verfy": "Unknown command 'verfy'. Did you mean 'verify'?",
      "fonts": "Did you mean 'fonts pin'?",
      "--json verify": "Name the command before its options",
      "verify --tolerence 2": "Unknown option '--tolerence'. Did you mean '--tolerance'?",
      "verify --maxPixels 2": "Did you mean '--max-pixels'?",
      "verify --zzz": "Unknown option '--zzz'. 'snapshot verify --help' lists the options.",
      "verify --prune": "--prune is not for 'verify', but for record, accept, review.",
      "verify --filter": "--filter needs a value: --filter PATTERN.",
      "verify --filter --json": "--filter needs a value",
      "verify --filter=": "--filter needs a value that is not empty.",
      "verify --json=yes": "--json takes no value",
      "verify --tolerance 256": "--tolerance takes a whole number from 0 to 255, not '256'.",
      "verify --tolerance -1": "from 0 to 255, not '-1'.",
      "verify --max-ratio 5%": "--max-ratio takes a number from 0 to 1, not '5%'.",
      "verify --scale nan": "--scale takes a number from 0.25 to 8",
      "verify --jobs 0": "--jobs takes a whole number from 1 to 256",
      "verify --shard 0/3": "--shard takes I/N with I from 1 to N",
      "verify --shard 4/3": "--shard takes I/N",
      "verify --variants drak": "Did you mean 'dark'?",
      "verify --variants device=Pixel": "there is no device 'Pixel'. The devices are: ",
      "verify --device iPhone16": "Did you mean 'iPhone 16'?",
      "verify a b": "Unexpected argument 'b'. Usage: snapshot verify [PATH]",
      "compare a.png": "An argument is missing. Usage: snapshot compare A.png B.png",
      "merge a": "'merge' needs --output DIR.",
      "merge a b": "'merge' needs --output DIR.",
    ]
    for (line, expected) in expectations {
      XCTAssert(complaint(line).contains(expected), "\(line): \(complaint(line))")
    }
  }

  func testOneSetOfProjectFlagsServesEveryCommand() {
    for command in ["record", "verify", "list", "render", "accept"] {
      XCTAssertEqual(complaint("\(command) --references r --output o --tolerance 1"), "accepted")
    }
    XCTAssertNotEqual(complaint("compare a b --references r"), "accepted")
  }

  func testHelpNamesEachOptionOfItsCommandWithinEightyColumns() {
    for command in Subcommand.allCases {
      let run = CommandRun(command.rawValue.split(separator: " ").map(String.init) + ["--help"])
      XCTAssertEqual(run.status, 0)
      XCTAssert(run.output.contains("Usage: snapshot \(command.rawValue)"))
      XCTAssert(Help.overview.contains("\n  \(command.rawValue)  "))
      for option in Option.all {
        XCTAssertEqual(
          run.output.contains("\n  \(option.usage)  "), option.commands.contains(command))
      }
      XCTAssert(run.output.split(separator: "\n").allSatisfy { $0.count <= 80 }, run.output)
    }
  }

  func testWrongUsageExitsTwoAndLeavesStandardOutputEmpty() {
    for words in [[], ["verify", "--jsn"], ["verify", "/no/such/place"], ["completions", "csh"]] {
      let run = CommandRun(words)
      XCTAssertEqual(run.status, 2)
      XCTAssertEqual(run.output, "")
      XCTAssert(run.errors.hasPrefix("error: "), run.errors)
    }
  }

  func testTheVersionNamesTheRenderer() {
    XCTAssertEqual(
      CommandRun(["--version"]).output,
      "Stills \(Version.current) (renderer \(Drawing.rendererRevision))\n")
  }
}
