import XCTest

final class AcceptTests: XCTestCase {
  private func makeVerifiedRevision() throws -> Sandbox {
    let sandbox = try makeCardProject()
    try sandbox.reviseCards()
    try sandbox.run("verify").expect(1)
    return sandbox
  }

  func testAcceptTheScriptAndRecordLeaveTheSameBytes() throws {
    let sandbox = try makeCardProject()
    try sandbox.reviseCards()
    try sandbox.importMissingModule()
    try sandbox.append("#Preview(\"Map\") { MKWorld() }")
    try sandbox.run("verify").expect(1)
    try sandbox.shell(
      """
      mkdir a "b's mac" && cp -R __Snapshots__ a && cp -R __Snapshots__ "b's mac"
      mv .stills/output "the artifact" && rm "the artifact/.stills-files"
      """
    ).expect(0)
    try sandbox.run("record", "--prune").expect(0)

    // These folders hold no sources, so nothing can be compiled.
    try sandbox.run("accept", "a", "--from", "the artifact", "--prune")
      .expect(0, saying: "3 recorded, 1 pruned")
    XCTAssertEqual(sandbox.files(in: "a/__Snapshots__"), sandbox.references)
    try sandbox.run("accept", "a", "--from", "the artifact").expect(0, saying: "4 passed")
    for _ in 1...2 { try sandbox.shell("cd b* && '../the artifact/accept.sh'").expect(0) }
    XCTAssertEqual(sandbox.files(in: "b's mac/__Snapshots__"), sandbox.references)
    try sandbox.shell("cd 'the artifact' && sh accept.sh").expect(
      2, saying: "not the project's root")
  }

  func testAReferenceThatHasChangedSinceIsRefused() throws {
    let sandbox = try makeVerifiedRevision()
    let other = try sandbox.data("__Snapshots__/Main/Card/Bar.png")
    let moved = ["Price", "Dot", "New"].map { "__Snapshots__/Main/Card/\($0).png" }
    for path in moved { try sandbox.write(other, to: path) }
    try sandbox.run("accept", "--prune").expect(1, saying: "has changed since", "1 recorded")
    try sandbox.shell("sh .stills/output/accept.sh").expect(1, saying: "has changed since")
    XCTAssertEqual(try moved.map(sandbox.data), [other, other, other])
  }

  func testAFilterTakesOnlyItsOwnAndNothingIsDeletedUnasked() throws {
    let sandbox = try makeVerifiedRevision()
    try sandbox.run("accept", "--filter", "[M]ain/Card/New").expect(0, saying: "1 recorded.")
    XCTAssertFalse(sandbox.exists("__Snapshots__/Main/Card/Spot.png"))
    try sandbox.run("accept").expect(0, saying: "1 orphaned")
    XCTAssert(sandbox.exists("__Snapshots__/Main/Card/Dot.png"))
  }

  func testTheManifestMovesOnOnlyWhenEverySnapshotIsChosen() throws {
    let sandbox = try makeCardProject(recorded: false)
    let app = "import SwiftUI\n#Preview(traits: .fixedLayout(width: 9, height: 9)) { Color.red }"
    try sandbox.write(app, to: "Other.swift")
    try sandbox.run("record").expect(0)
    let manifest = "__Snapshots__/manifest.json"
    let current = try sandbox.data(manifest)
    try sandbox.shell("sed -i -E 's/(\"renderer\" ?: )[0-9]+/\\11/' \(manifest)").expect(0)
    let old = try sandbox.data(manifest)
    XCTAssertNotEqual(old, current)
    _ = try sandbox.run("verify")
    try sandbox.run("accept", "Other.swift").expect(0)
    XCTAssertEqual(try sandbox.data(manifest), old)
    try sandbox.run("accept").expect(0)
    XCTAssertEqual(try sandbox.data(manifest), current)
  }

  func testReviewAsksOncePerChangeAndRemembersRejections() throws {
    let sandbox = try makeVerifiedRevision()
    let price = try sandbox.data("__Snapshots__/Main/Card/Price.png")
    try sandbox.run("review", "--prune", input: "s\nwhat\nr\na\n")
      .expect(1, saying: "[3/3] missing  Main/Card/Spot", "Renamed from Main/Card/Dot")
    XCTAssertEqual(
      sandbox.references.keys.sorted(),
      ["Main/Card/Bar.png", "Main/Card/Price.png", "Main/Card/Spot.png", "manifest.json"])
    try sandbox.run("accept").expect(1, saying: "recorded  Main/Card/New", "rejected in review")
    try sandbox.shell("sh .stills/output/accept.sh").expect(0)
    XCTAssertEqual(try sandbox.data("__Snapshots__/Main/Card/Price.png"), price)
  }

  func testAnUnusableOutputChangesNothing() throws {
    let sandbox = try makeVerifiedRevision()
    let before = sandbox.references
    try sandbox.run("accept", "--from", "nowhere").expect(2, saying: "Run 'snapshot verify' first")
    try sandbox.write("cut", to: ".stills/output/actual/Main/Card/Price.png")
    try sandbox.run("accept", "--filter", "Price").expect(1, saying: "is damaged")
    try sandbox.edit(".stills/output/report.json", "\"Main/Card/New\"", "\"../New\"")
    try sandbox.run("accept").expect(2, saying: "is not a snapshot id")
    try sandbox.run("verify", "--references", "Other").expect(
      1, saying: "accept --references Other")
    try sandbox.run("accept").expect(2, saying: "verified against Other")
    XCTAssertEqual(sandbox.references, before)
    XCTAssertFalse(sandbox.exists("New.png"))
  }
}
