import XCTest

/// A run says what is new, and says it once.
final class QuietReviewTests: XCTestCase {
  func testAPassingRunPrintsOneLineUntilANoteIsNew() throws {
    let sandbox = try makeCardProject()
    XCTAssertEqual(try sandbox.run("verify").expect(0).output, "3 passed.\n")
    try sandbox.importMissingModule()
    for _ in 1...2 {
      try sandbox.run("verify").expect(0, saying: "note: Code that needs these modules")
    }
    try sandbox.append("#Preview(\"Map\") { AtlasMap() }")
    try sandbox.run("record").expect(0, saying: "AtlasKit", "AtlasMap")
    try sandbox.edit("Card.swift", "struct PriceRow", "\n\nstruct PriceRow")
    let quiet = try sandbox.run("verify").expect(0, saying: "standing notes; --verbose shows them.")
    XCTAssertEqual(quiet.output.split(separator: "\n").count, 1, quiet.output)
    try sandbox.run("verify", "--verbose").expect(0, saying: "AtlasKit", "AtlasMap", "Report:")
    try sandbox.edit("Card.swift", "import AtlasKit", "import AtlasKit; import GlobeKit")
    try sandbox.run("verify").expect(0, saying: "GlobeKit")
  }

  func testChangesWithOneCauseAreOneEntryAndAreAcceptedTogether() throws {
    let sandbox = try makeSandbox([
      "snapshot.json": #"{"scale": 1}"#,
      "Card.swift": """
      import SwiftUI
      let brand = Color(red: 1, green: 0, blue: 0)
      #Preview("Text") { Text("Tea").foregroundStyle(brand) }
      #Preview("Pale") { Circle().fill(brand.opacity(0.5)) }
      #Preview("Long") {
        ScrollView { Text("Top").foregroundStyle(brand); Spacer().frame(height: 2000); Text("Far").font(.body) }
      }
      #Preview("Also") { VStack { Text("Tea").foregroundStyle(brand); Text("One") } }
      #Preview("Round") {
        VStack(spacing: 90) { Text("Tea").foregroundStyle(brand); Color.black.frame(width: 40, height: 40).cornerRadius(2) }
      }

      """,
    ])
    try sandbox.run("record").expect(0)
    try sandbox.edit("Card.swift", "red: 1, green: 0, blue: 0", "red: 0, green: 0, blue: 1")
    try sandbox.edit("Card.swift", "\"Far\").font(.body)", "\"Far\").font(.title)")
    try sandbox.edit("Card.swift", "\"One\"", "\"Two\"")
    try sandbox.edit("Card.swift", "cornerRadius(2)", "cornerRadius(20)")
    let outcome = try sandbox.run("verify").expect(
      1, saying: "#FF0000 became #0000FF in 3 snapshots")
    XCTAssertEqual(
      outcome.output.split(separator: "\n").count { $0.hasPrefix("changed") }, 3, outcome.output)
    XCTAssertFalse(outcome.output.contains("font"), outcome.output)

    let code = try XCTUnwrap(outcome.output.firstMatch(of: #/snapshot accept --cause (\w+)/#)).1
    try sandbox.run("accept", "--cause", "0").expect(2, saying: "No change has the cause")
    try sandbox.run("accept", "--cause", String(code)).expect(0, saying: "3 recorded")
    let left = try sandbox.run("verify", "--json").statuses().filter { $1 == "changed" }
    XCTAssertEqual(Set(left.keys), ["Main/Card/Also", "Main/Card/Round"])
  }
}
