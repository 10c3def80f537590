import XCTest

final class RecordAndVerifyTests: XCTestCase {
  func testFromNothingToGreen() throws {
    let sandbox = try makeCardProject(recorded: false)
    XCTAssertEqual(
      try sandbox.run("list").expect(0).output,
      "Main/Card/Bar\tCard.swift:9\nMain/Card/Dot\tCard.swift:8\nMain/Card/Price\tCard.swift:7\n")
    let missing = try sandbox.run("verify", "--json").expect(1)
    XCTAssertEqual(Set(try missing.statuses().values), ["missing"])
    XCTAssertFalse(sandbox.exists("__Snapshots__"))

    XCTAssertEqual(
      Set(try sandbox.run("record", "--json").expect(0).statuses().values), ["recorded"])
    XCTAssertEqual(
      sandbox.references.keys.sorted(),
      ["Main/Card/Bar.png", "Main/Card/Dot.png", "Main/Card/Price.png", "manifest.json"])
    let identities = try sandbox.shell("ls -iR __Snapshots__").output
    try sandbox.run("record").expect(0, saying: "3 passed")
    XCTAssertEqual(try sandbox.shell("ls -iR __Snapshots__").output, identities)
    try sandbox.run("verify", "--repeat", "2").expect(0, saying: "3 passed")
    XCTAssertEqual(
      sandbox.files(in: ".stills/output").keys.sorted(),
      [".stills-files", "accept.sh", "report.html", "report.json"])
  }

  func testOneDigitIsFoundNamedAndPictured() throws {
    let sandbox = try makeCardProject()
    let before = sandbox.references
    try sandbox.edit("Card.swift", "$84.30", "$84.80")
    let environment = [
      "GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": sandbox.url("summary.md").path,
      "GITHUB_WORKSPACE": sandbox.root.path,
    ]
    try sandbox.run("verify", "--junit", "junit.xml", environment: environment).expect(
      1, saying: "changed  Main/Card/Price  Card.swift:7", #"Text "$84.30" became "$84.80""#,
      "pixels changed", ".stills/output/diff/Main/Card/Price.png", "Accept:  snapshot accept",
      "\n::error file=Card.swift,line=7,")
    XCTAssertEqual(sandbox.references, before)
    XCTAssertEqual(try sandbox.picture(".stills/output/diff/Main/Card/Price.png").width, 300)
    XCTAssertEqual(
      try sandbox.data(".stills/output/reference/Main/Card/Price.png"),
      before["Main/Card/Price.png"])
    XCTAssert(try sandbox.text("junit.xml").contains(#"tests="3" failures="1""#))
    XCTAssert(try sandbox.text("summary.md").contains("1 changed, 2 passed"))

    try sandbox.write(
      #"{"overrides": [{"match": "*/Price", "maxRatio": 0.5}]}"#, to: "snapshot.json")
    try sandbox.run("verify").expect(0, saying: "3 passed. 1 within a tolerance")
    try sandbox.run("verify", "--verbose").expect(0, saying: "The tolerance absorbed")
    try sandbox.run("verify", "--max-ratio", "0").expect(1)
  }

  func testRenamesOrphansAndPruning() throws {
    let sandbox = try makeCardProject()
    try sandbox.edit("Card.swift", "\"Dot\"", "\"Spot\"")
    let verified = try sandbox.run("verify", "--json").expect(1)
    XCTAssertEqual(try verified.entry("Main/Card/Spot").renamedFrom, "Main/Card/Dot")
    XCTAssertEqual(try verified.entry("Main/Card/Dot").status, "orphaned")

    try sandbox.run("record").expect(0, saying: "1 orphaned")
    try sandbox.run("verify").expect(1, saying: "accept --prune")
    try sandbox.run("verify", "Card.swift").expect(0)
    try sandbox.run("verify", "--shard", "2/2").expect(0)
    try sandbox.run("record", "--prune", "--filter", "Card").expect(0, saying: "Nothing is pruned")
    XCTAssert(sandbox.exists("__Snapshots__/Main/Card/Dot.png"))

    try sandbox.write("mine", to: "__Snapshots__/Main/Card/Mine.png")
    let pruned = try sandbox.run("record", "--prune", "--json").expect(0).statuses()
    XCTAssertEqual([pruned["Main/Card/Dot"], pruned["Main/Card/Mine"]], ["pruned", "orphaned"])
    XCTAssertFalse(sandbox.exists("__Snapshots__/Main/Card/Dot.png"))
    XCTAssert(sandbox.exists("__Snapshots__/Main/Card/Mine.png"))
  }

  func testAnIgnoredPreviewKeepsItsReference() throws {
    let sandbox = try makeCardProject()
    let before = sandbox.references
    try sandbox.edit("Card.swift", "Color.blue", "Color.red")
    try sandbox.write(#"{"overrides": [{"match": "*/Dot", "ignore": true}]}"#, to: "snapshot.json")
    try sandbox.run("record", "--prune").expect(0, saying: "2 passed, 1 ignored")
    XCTAssertEqual(sandbox.references, before)
  }

  func testRecordReplacesADamagedReferenceButNoLFSPointer() throws {
    let sandbox = try makeCardProject()
    let pointer = "version https://git-lfs.github.com/spec/v1\n"
    try sandbox.write("", to: "__Snapshots__/Main/Card/Dot.png")
    try sandbox.write(pointer, to: "__Snapshots__/Main/Card/Bar.png")
    try sandbox.run("verify").expect(1, saying: "2 failed", "an empty file", "git lfs pull")
    try sandbox.run("record").expect(1, saying: "1 failed, 1 recorded")
    XCTAssertEqual(try sandbox.text("__Snapshots__/Main/Card/Bar.png"), pointer)
  }

  func testOtherFontsAreMentionedOnlyWhenPicturesDiffer() throws {
    let sandbox = try makeCardProject()
    try sandbox.edit(
      "__Snapshots__/manifest.json", "fonts-inter\" : \"", "fonts-inter\" : \"0")
    XCTAssertNil(try sandbox.run("verify", "--json").expect(0).report().notices)
    try sandbox.run("doctor").expect(1, saying: "problem  References", "fonts-inter")
    let output = try sandbox.run("verify", "--scale", "2").expect(1).output
    XCTAssert(output.hasPrefix("note: The references were drawn with other fonts"), output)
  }

  func testRenderWritesVariantsAndTouchesNoReference() throws {
    let sandbox = try makeCardProject(recorded: false)
    try sandbox.run("render", "--output", "out", "--filter", "Dot", "--variants", "rtl+dark")
      .expect(0, saying: "2 rendered", "out/report.html")
    XCTAssertEqual(try sandbox.picture("out/Main/Card/Dot.png")[0, 0], 0xFFFF_FFFF)
    XCTAssertEqual(try sandbox.picture("out/Main/Card/Dot.dark+rtl.png")[0, 0], 0xFF00_0000)
    XCTAssertFalse(sandbox.exists("__Snapshots__"))
    try sandbox.run("render", "--output", "out", "--filter", "Bar").expect(0)
    XCTAssert(sandbox.exists("out/Main/Card/Dot.png"))
  }

  func testABlankPictureWarnsAndFailsOnlyWhenStrict() throws {
    let sandbox = try makeCardProject(recorded: false)
    try sandbox.edit("Card.swift", "Color.green", "Color.clear")
    try sandbox.run("record").expect(0, saying: "1 snapshot: The picture is all background")
    try sandbox.run("verify").expect(0)
    try sandbox.run("verify", "--strict").expect(1, saying: "Fails --strict: The picture is all")
  }

  func testAProviderIsSplitAtTheGivenDate() throws {
    let sandbox = try makeSandbox([
      "Year.swift": """
      import SwiftUI
      struct Year: PreviewProvider {
        static var previews: some View {
          Color.red.previewDisplayName(String(Calendar.current.component(.year, from: .now)))
        }
      }
      """
    ])
    XCTAssertEqual(
      try sandbox.run("list", "--date", "2031-05-05").output, "Main/Year/2031\tYear.swift:2\n")
  }

  func testWhatCannotRunExitsTwo() throws {
    let sandbox = try makeCardProject(recorded: false)
    try sandbox.run("verify", "--filter", "Prize").expect(2, saying: "Did you mean 'Price'?")
    try sandbox.write("import SwiftUI\nstruct A {}\n", to: "Card.swift")
    try sandbox.run("record").expect(2, saying: "no previews")
    try sandbox.write("import SwiftUI\n#Preview { Text([\"a\"][1]) }\n", to: "Card.swift")
    try sandbox.run("record").expect(2, saying: "1 failed", "Not one preview could be drawn")
    try sandbox.write("import SwiftUI\nlet = )\n", to: "Card.swift")
    let broken = try sandbox.run("verify", "--json").expect(2, saying: "Card.swift:2")
    XCTAssertEqual(broken.output, "")
    XCTAssertFalse(sandbox.exists("__Snapshots__"))
  }
}
