import XCTest

final class OutputTests: XCTestCase {
  func testShardsMergeIntoWhatOneRunGives() throws {
    let sandbox = try makeCardProject()
    try sandbox.reviseCards()
    try sandbox.append("#Preview(\"Map\") { MapOfTheWorld() }\n#Preview(\"Ad\") { Advert() }")
    try sandbox.run("verify", "--output", "whole").expect(1)
    let shards = (1...7).map { "s\($0)" }
    for (index, shard) in shards.enumerated() {
      try sandbox.run("verify", "--shard", "\(index + 1)/7", "--output", shard)
    }
    try sandbox.start(["merge", "--output", "merged"] + shards.reversed()).wait().expect(1)
    let (whole, merged) = (sandbox.files(in: "whole"), sandbox.files(in: "merged"))
    XCTAssertEqual(merged.keys.sorted(), whole.keys.sorted())
    // Only the page knows where the project is, and only the journal in what order files came.
    for name in whole.keys where name != "report.html" && name != ".stills-files" {
      XCTAssertEqual(merged[name], whole[name], name)
    }

    try sandbox.start(["merge", "--output", "short"] + shards.dropLast()).wait()
      .expect(2, saying: "A shard is missing: 7/7")
    try sandbox.run("merge", "s1", "s1", "--output", "short").expect(2, saying: "the same shard")
    try sandbox.run("merge", "s1", "whole", "--output", "short").expect(2, saying: "differently")
    try sandbox.run("merge", "whole", "--output", "whole").expect(2, saying: "of its own")
    XCTAssertFalse(sandbox.exists("short"))
  }

  func testOnlyEarlierOutputIsReplaced() throws {
    let sandbox = try makeCardProject(recorded: false)
    try sandbox.write("mine", to: "out/actual/Main/Card/Mine.png")
    try sandbox.run("verify", "--output", "out").expect(1)
    XCTAssert(sandbox.exists("out/actual/Main/Card/Dot.png"))
    try sandbox.run("record").expect(0)
    try sandbox.run("verify", "--output", "out").expect(0)
    XCTAssertEqual(sandbox.files(in: "out/actual").keys.sorted(), ["Main/Card/Mine.png"])

    try sandbox.write("mine", to: "site/report.html")
    try sandbox.run("verify", "--output", "site").expect(2, saying: "was not written by Stills")
    XCTAssertEqual(try sandbox.text("site/report.html"), "mine")
    try sandbox.shell("ln -s __Snapshots__ link")
    try sandbox.run("render", "--output", "link").expect(2, saying: "overlaps the references")
  }

  func testRunsInOneRootTakeTurns() throws {
    let sandbox = try makeCardProject()
    try sandbox.edit("Card.swift", "$84.30", "$84.80")
    let output = sandbox.url(".stills/output")
    try FileManager.default.createDirectory(at: output, withIntermediateDirectories: true)
    let descriptor = open(output.path, O_RDONLY | O_CLOEXEC)
    defer { close(descriptor) }
    XCTAssertEqual(flock(descriptor, LOCK_EX), 0)
    let verifying = try sandbox.start(["verify"])
    try verifying.wait { verifying.errors.contains("another run that is using .stills/output") }
    let recording = try sandbox.start(["record"])
    try recording.wait { recording.errors.contains("another run that is using __Snapshots__") }
    flock(descriptor, LOCK_UN)
    try verifying.wait().expect(1, saying: "1 changed, 2 passed")
    try recording.wait().expect(0, saying: "1 recorded, 2 passed")
  }

  func testWatchOutlivesAnErrorAndKeepsTheReportCurrent() throws {
    let sandbox = try makeCardProject()
    let watching = try sandbox.start(["watch"])
    try watching.wait { watching.output.contains("3 passed") }
    try sandbox.edit("Card.swift", "padding(8)", "padding(8")
    try watching.wait { watching.errors.contains("Card.swift:4") }
    try sandbox.edit("Card.swift", "30\").padding(8", "80\").padding(8)")
    try watching.wait { watching.output.contains("1 changed") }
    XCTAssert(try sandbox.text(".stills/output/report.html").contains("$84.80"))
    watching.send(SIGTERM)
    try watching.wait().expect(128 + SIGTERM)
  }
}
