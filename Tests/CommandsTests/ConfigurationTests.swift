import StillsSnapshotModel
import XCTest

@testable import StillsCommands
@testable import StillsFrontEnd

final class ConfigurationTests: XCTestCase {
  private let file: ConfigurationFile = ConfigurationFile(root: URL(fileURLWithPath: "/app"))

  private func settings(_ json: String, flags: String...) throws -> Settings {
    try Arguments(.verify, flags[...], workingDirectory: URL(fileURLWithPath: "/here"))
      .settings(over: file.settings(from: Data(json.utf8)))
  }

  func testKeysAreTheFlagsInCamelCaseAndPathsStartAtTheRoot() throws {
    let settings = try settings(
      """
      {"maxPixels": 4, "expandScrollViews": true, "variants": ["dark", "locale=de"], "scale": 2,
       "targets": ["A", "B"], "references": "Tests/Pictures", "strict": true, "exclude": ["Old"],
       "project": "App.xcodeproj", "repeat": 2, "perceptual": null}
      """)
    let options = settings.options(for: "Main/Card/1")
    XCTAssertEqual(options.maxPixels, 4)
    XCTAssertEqual(options.drawingOptions(for: .base), .init(scale: 2, expandsScrollViews: true))
    XCTAssertEqual(options.variants?.map(\.spelling), ["dark", "locale=de"])
    XCTAssertEqual(settings.references?.path, "/app/Tests/Pictures")
    XCTAssertEqual(settings.targets + settings.exclude, ["A", "B", "Old"])
    XCTAssertEqual(settings.project, "App.xcodeproj")
    XCTAssertEqual(settings.repeatCount, 2)
    XCTAssert(settings.isStrict)
  }

  func testFlagsReplaceListsAndTurnSwitchesOff() throws {
    let settings = try settings(
      #"{"variants": ["dark"], "targets": ["A"], "strict": true}"#, flags: "--variants", "rtl",
      "--target", "B", "--strict=false")
    XCTAssertEqual(settings.options(for: "A/B/1").variants?.map(\.spelling), ["rtl"])
    XCTAssertEqual(settings.targets, ["B"])
    XCTAssertFalse(settings.isStrict)
  }

  func testLayersFromWeakestToStrongest() throws {
    let json = """
      {"tolerance": 1, "variants": ["dark"], "overrides": [
        {"match": "Main/Card/*", "tolerance": 3, "variants": []},
        {"match": "*/Empty", "tolerance": 4}, {"match": "*.dark", "ignore": true}]}
      """
    var source = PreviewDescription()
    source.tolerance = SourceTolerance(channel: 2)
    let layered = try settings(json)
    XCTAssertEqual(layered.options(for: "Main/Row/1").tolerance, 1)
    XCTAssertEqual(layered.options(for: "Main/Row/1", inSource: source).tolerance, 2)
    XCTAssertEqual(layered.options(for: "Main/Card/1", inSource: source).tolerance, 3)
    XCTAssertEqual(layered.options(for: "Main/Card/Empty.rtl").tolerance, 4)
    XCTAssertEqual(layered.options(for: "Main/Card/1").variants, [])
    XCTAssertEqual(layered.options(for: "Main/Row/1.dark").isIgnored, true)
    XCTAssertNil(layered.options(for: "Main/Row/1").isIgnored)
    let flagged = try settings(json, flags: "--tolerance", "5")
    XCTAssertEqual(flagged.options(for: "Main/Card/Empty", inSource: source).tolerance, 5)
  }

  func testOtherToolsTolerancesCountOnlyWhenAskedFor() throws {
    var source = PreviewDescription()
    source.tolerance = SourceTolerance(tool: "Prefire", maxRatio: 0.1)
    XCTAssertNil(try settings("{}").options(for: "A/B/1", inSource: source).maxRatio)
    let asked = try settings(#"{"useSourceTolerances": true}"#)
    XCTAssertEqual(asked.options(for: "A/B/1", inSource: source).maxRatio, 0.1)
  }

  func testFilesAsPeopleSaveThem() throws {
    let text = "// Ours\r\n{\r\n\t\"tolerance\": 7.0, /* why */\r\n}\r\n"
    let plain = "{\"tolerance\": 7}"
    let files = [
      Data(text.utf8), Data(("\u{FEFF}" + text).utf8),
      try XCTUnwrap(("\u{FEFF}" + plain).data(using: .utf16LittleEndian)),
      try XCTUnwrap(("\u{FEFF}" + plain).data(using: .utf16BigEndian)),
    ]
    for data in files { XCTAssertEqual(try file.settings(from: data).preview.tolerance, 7) }
  }

  func testMistakesAreNamed() {
    let expectations = [
      #"{"max_pixels": 1}"#: #"Unknown key "max_pixels". Did you mean 'maxPixels'?"#,
      #"{"target": ["A"]}"#: "Did you mean 'targets'?",
      #"{"colour": null}"#: #"Unknown key "colour". The keys are: crop, date, delay, device,"#,
      #"{"filter": "A"}"#: #""filter" can't be set here. Give it as --filter."#,
      #"{"allowGaps": true}"#: "Give it as --allow-gaps.",
      #"{"tolerance": "2"}"#: #""tolerance" must be a number, not the string "2"."#,
      #"{"tolerance": 2.5}"#: #""tolerance" takes a whole number from 0 to 255, not '2.5'."#,
      #"{"strict": 1}"#: #""strict" must be true or false, not a number."#,
      #"{"variants": "dark"}"#: #""variants" must be an array of strings"#,
      #"{"fonts": ["Nowhere"]}"#: "there is no .ttf or .otf file",
      #"{"overrides": [{"ignore": true}]}"#: #"override 1: It needs "match""#,
      #"{"overrides": [{"match": "*", "jobs": 1}]}"#: "Give it at the top of the file.",
      #"{"requiredVersion": "9.0", "new": 1}"#: "requires Stills 9.0, but this is",
      "[]": "The file must be an object, not an array.",
      "// One\n{\"project\": \"a//b\"\n\"scale\": 1}": "Check the punctuation on line 3",
      "": "It is not valid JSON.",
      String(repeating: "[", count: 100_000): "It is not valid JSON.",
    ]
    for (json, expected) in expectations {
      XCTAssertThrowsError(try settings(json)) { error in
        XCTAssert("\(error)".contains(expected), "\(json.prefix(60)): \(error)")
      }
    }
  }

  func testARequiredVersionMayLeaveOutItsLastParts() {
    let parts = Version.current.split(separator: ".")
    XCTAssertNoThrow(try Version.check(required: Version.current))
    XCTAssertNoThrow(try Version.check(required: parts.prefix(2).joined(separator: ".")))
    XCTAssertThrowsError(try Version.check(required: Version.current + "1"))
    XCTAssertThrowsError(try Version.check(required: ""))
  }
}
