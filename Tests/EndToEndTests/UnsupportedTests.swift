import XCTest

final class UnsupportedTests: XCTestCase {
  private let manifest: String = "__Snapshots__/manifest.json"

  func testAProviderWithNoViewIsNamed() throws {
    let sandbox = try makeSandbox([
      "A.swift": """
      import SwiftUI
      struct Nothing: PreviewProvider { static var previews: some View { EmptyView() } }
      #Preview { Text("a") }
      """
    ])
    let notices = try sandbox.render().expect(0).report().notices
    XCTAssertEqual(notices?.map { $0.hasPrefix("Main/Nothing has no snapshot") }, [true])
  }

  func testAnUnsupportedPreviewFailsUntilTheManifestListsIt() throws {
    let sandbox = try makeCardProject()
    try sandbox.importMissingModule()
    try sandbox.append("#Preview(\"Map\") { MKWorld() }")
    let verified = try sandbox.run("verify", "--json").expect(1).entry("Main/Card/Map")
    XCTAssertEqual(verified.status, "unsupported")
    XCTAssertEqual(verified.message?.contains("Card.swift:10"), true)
    try sandbox.run("accept").expect(0)
    XCTAssert(try sandbox.text(manifest).contains("Main/Card/Map"))
    try sandbox.run("verify", "--verbose").expect(
      0, saying: "Unsupported, by previews lost:\n  1 preview: ")
    try sandbox.run("verify", "--strict").expect(1)

    try sandbox.edit("Card.swift", "MKWorld()", "Color.red")
    try sandbox.run("record", "--filter", "Dot").expect(0)
    XCTAssert(try sandbox.text(manifest).contains("Main/Card/Map"))
    try sandbox.run("record").expect(0)
    XCTAssertFalse(try sandbox.text(manifest).contains("Main/Card/Map"))
  }

  func testRecordingDoesNotHideAPreviewThatUsedToWork() throws {
    let sandbox = try makeCardProject()
    try sandbox.importMissingModule()
    let before = sandbox.references
    try sandbox.edit("Card.swift", "Circle().fill(Color.blue)", "MKWorld()")
    try sandbox.run("record", "--prune").expect(1, saying: "could be drawn before")
    XCTAssertEqual(sandbox.references, before)
    try sandbox.run("verify").expect(1)
    try sandbox.remove("__Snapshots__/Main/Card/Dot.png")
    try sandbox.run("record").expect(0)
    try sandbox.run("verify").expect(0)
  }

  func testNewlyCutCodeReplacesAReferenceOnlyWithAllowGaps() throws {
    let sandbox = try makeCardProject()
    try sandbox.importMissingModule()
    let before = sandbox.references
    try sandbox.edit("Card.swift", "Text(\"$84.30\").padding(8)", "MKWorld()")
    try sandbox.run("record").expect(1, saying: "--allow-gaps")
    try sandbox.run("verify").expect(1)
    try sandbox.run("accept").expect(1, saying: "--allow-gaps")
    try sandbox.shell("sh .stills/output/accept.sh").expect(1, saying: "--allow-gaps")
    XCTAssertEqual(sandbox.references, before)
    try sandbox.run("accept", "--allow-gaps").expect(0)
    try sandbox.run("verify").expect(0)
    // The gap is now known, so other changes to that picture need no flag.
    try sandbox.edit("Card.swift", "width: 100", "width: 110")
    try sandbox.run("record").expect(0, saying: "1 recorded")
  }
}
