import Foundation
import XCTest

/// No reference is lost or misread, whatever happens to a run or to the files.
final class ReliabilityReferenceTests: XCTestCase {
  /// The recorded flag below, as ImageMagick saved it again in each form.
  private static let resavedFlags: [String: String] = [
    "palette": """
    iVBORw0KGgoAAAANSUhEUgAAAAkAAAAJBAMAAAASvxsjAAAABGdBTUEAALGPC/xhBQAAACBjSFJNAAB6JgAAgIQA
    APoAAACA6AAAdTAAAOpgAAA6mAAAF3CculE8AAAAD1BMVEX/M2YAmcwzM/8AAAD///9kU4++AAAAAWJLR0QEj2jZ
    UQAAABhJREFUCNdjYGAUVFJgQCGZjdFJFhdUEgBdrgQDO9czSAAAAABJRU5ErkJggg==
    """,
    "16-bit": """
    iVBORw0KGgoAAAANSUhEUgAAAAkAAAAJEAIAAAA/Y00EAAAABGdBTUEAALGPC/xhBQAAACBjSFJNAAB6JgAAgIQA
    APoAAACA6AAAdTAAAOpgAAA6mAAAF3CculE8AAAABmJLR0T///////8JWPfcAAAAQElEQVQY02P8/9/YOC2NAQkw
    MqaloYoYG8+aZWyMLMLEQBYgUxsLNsH0dBMTVBFj4///B86RWLT9xwC0tI0YAACE1RxmkdpCJQAAAABJRU5ErkJg
    gg==
    """,
    "interlaced": """
    iVBORw0KGgoAAAANSUhEUgAAAAkAAAAJCAIAAAEY9KHRAAAABGdBTUEAALGPC/xhBQAAACBjSFJNAAB6JgAAgIQA
    APoAAACA6AAAdTAAAOpgAAA6mAAAF3CculE8AAAABmJLR0QA/wD/AP+gvaeTAAAAXElEQVQY022OwQ2AMAwDr4iN
    zExhJjoTO5lH2kaVuE+iWDoHKyQfDJ4X21gBSGbLx2gZtwh11dmhylsEoK6lBjgB7gsgpbZtl2MryI5csmkqkhQB
    8vbfL5V5si4fJgYryWaq/JsAAAAASUVORK5CYII=
    """,
    "stripped": """
    iVBORw0KGgoAAAANSUhEUgAAAAkAAAAJCAIAAABv85FHAAAANElEQVQI12P8b5zGwMDAwMDAmAZlGM8yhjCYGHAD
    fHIsCGa6CZRh/J8yMxFy/2GARH2YAADFcQ49Ykw9SAAAAABJRU5ErkJggg==
    """,
  ]

  func testAReferenceThatAnotherToolSavedAgainIsReadAsItsPixels() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      #Preview("Flag", traits: .fixedLayout(width: 3, height: 3)) {
        HStack(spacing: 0) {
          Color(red: 1, green: 0.2, blue: 0.4)
          VStack(spacing: 0) { Color(red: 0, green: 0.6, blue: 0.8); Color.black; Color.clear }
          Color(red: 0.2, green: 0.2, blue: 1)
        }
      }
      """
    ])
    for (form, text) in Self.resavedFlags {
      let file = try XCTUnwrap(Data(base64Encoded: text, options: .ignoreUnknownCharacters))
      try sandbox.write(file, to: "\(form)/Main/P/Flag.png")
      try sandbox.run("record", "--references", form).expect(0, saying: "1 passed")
      XCTAssertEqual(try sandbox.data("\(form)/Main/P/Flag.png"), file)
    }
    try sandbox.edit("P.swift", "Color.black", "Color(white: 1 / 255)")
    for form in Self.resavedFlags.keys {
      let outcome = try sandbox.run("verify", "--references", form, "--json").expect(1)
      XCTAssertEqual(try outcome.entry("Main/P/Flag").changedPixels, 9, form)
    }
  }

  /// A limit on file size stops a write in its middle: with a signal that kills or, if that is
  /// ignored, with an error as from a full disk.
  func testAFullDiskOrAKillInTheMiddleOfAWriteLeavesTheOldReference() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      #Preview("Wheel") { AngularGradient(colors: [.red, .green, .blue], center: .center) }
      """
    ])
    try sandbox.run("record", "--scale", "1").expect(0)
    let before = sandbox.references
    let environment = ["SNAPSHOT": Sandbox.products.appendingPathComponent("snapshot").path]
    let record = #"ulimit -c 0; ulimit -f 64; exec "$SNAPSHOT" record --scale 2"#

    try sandbox.shell("trap '' XFSZ; \(record)", environment: environment)
      .expect(1, saying: "Can't write", "Wheel.png")
    XCTAssertEqual(sandbox.references, before)

    try sandbox.shell(record, environment: environment).expect(128 + SIGXFSZ)
    XCTAssertEqual(sandbox.references.filter { before[$0.key] != nil }, before)
    XCTAssertEqual(sandbox.references.count, before.count + 1, "It was not killed while writing")
    try sandbox.run("verify", "--scale", "1").expect(0)
    try sandbox.run("record", "--scale", "1").expect(0)
    XCTAssertEqual(sandbox.references, before)
  }

  func testRunsThatStartTogetherInANewRootLeaveWhatOneWould() throws {
    let (crowded, alone) = (try makeCardProject(recorded: false), try makeCardProject())
    let commands = [["record"], ["record", "--prune"], ["render", "--output", "out"]]
    let outcomes = try commands.map { try crowded.start($0) }.map { try $0.wait().expect(0) }
    XCTAssertEqual(outcomes.count { $0.errors.contains("Compiling") }, 1)
    XCTAssertEqual(crowded.references, alone.references)
    XCTAssertEqual(
      try crowded.picture("out/Main/Card/Price.png"),
      try alone.picture("__Snapshots__/Main/Card/Price.png"))
  }

  func testPruningSparesWhatBrokeOrWasNotBuilt() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      let names = ["a", "b", "c"]
      #Preview("Whole") { Text("a") }
      #Preview("Gone") { Text("a") }
      #Preview("Trap") { Text(names[2]) }
      struct Hopeless: PreviewProvider {
        static var previews: some View { Text(names[2]).previewDisplayName("Only") }
      }
      struct Rows: PreviewProvider {
        static var previews: some View {
          ForEach([0, 2, 1], id: \\.self) { Text(names[$0]).previewDisplayName("Row \\($0)") }
          Text("first unnamed")
          Text("second unnamed")
        }
      }
      """,
      "snapshot.json": #"{"scale": 1}"#,
    ])
    try sandbox.run("record").expect(0)
    try sandbox.shell("cp -R __Snapshots__/Main __Snapshots__/Other").expect(0)
    var expected = sandbox.references
    try sandbox.edit("P.swift", #", "c"]"#, "]")
    try sandbox.edit("P.swift", #"#Preview("Gone")"#, "//")

    let statuses = try sandbox.run("record", "--prune", "--json").expect(1).statuses()
    XCTAssertEqual(
      statuses.filter { $0.value != "passed" },
      [
        "Main/P/Gone": "orphaned", "Main/P/Trap": "failed", "Main/Hopeless": "failed",
        "Main/Rows/broken-row-2": "failed",
      ])
    XCTAssertEqual(sandbox.references, expected)

    try sandbox.edit("P.swift", #""b"]"#, #""b", "c"]"#)
    try sandbox.run("record", "--prune").expect(0, saying: "1 pruned")
    expected["Main/P/Gone.png"] = nil
    XCTAssertEqual(sandbox.references, expected)
  }

  func testNoNameLeavesTheFolderOrSharesAFile() throws {
    let long = String(repeating: "x", count: 300)
    let names = [
      "../x", "../../../x", "/", "..", long, long + "y", "🙂", "🙃", "A", "a", "-1", "1", "",
    ]
    let previews = names.enumerated().map {
      "#Preview(\"\($1)\", traits: .fixedLayout(width: \($0 + 1), height: 1)) { Color.red }\n"
    }
    let sandbox = try makeSandbox(["P.swift": "import SwiftUI\n" + previews.joined()])
    try sandbox.run("record", "--scale", "1").expect(0)
    let files = sandbox.files(in: "__Snapshots__/Main/P").keys
    XCTAssertEqual(Set(files.map { $0.lowercased() }).count, names.count)
    XCTAssertEqual(
      try files.map { try sandbox.picture("__Snapshots__/Main/P/\($0)").width }.sorted(),
      Array(1...names.count))
  }
}
