import StillsReferences
import XCTest

final class ManifestTests: XCTestCase {
  func testAnotherVersionOfALibraryIsNamed() throws {
    var recorded = Manifest(renderer: 1)
    var current = recorded
    current.libraries = ["HarfBuzz": "8.3.0", "ICU": "72"]
    XCTAssertNil(recorded.differences(from: current))
    recorded.libraries = ["HarfBuzz": "6.0.0", "ICU": "72"]
    XCTAssertEqual(
      try Manifest(bytes: recorded.encoded(), path: "").differences(from: current),
      "The references were drawn with HarfBuzz 6.0.0, and this is 8.3.0. Use one system image everywhere."
    )
  }

  private func manifest(_ text: String) throws -> Manifest {
    try Manifest(bytes: Array(text.utf8), path: "manifest.json")
  }

  func testIsSortedWithOneEntryALine() throws {
    let written = Manifest(renderer: 2, fonts: ["B": "2", "A": "1"], unsupported: ["M/b", "M/a"])
    let text = String(decoding: try written.encoded(), as: UTF8.self)
    XCTAssertTrue(text.contains("\"M/a\",\n    \"M/b\"\n"), text)
    XCTAssertEqual(try manifest(text), written)
  }

  func testOpensWithUnknownKeysAndWindowsHabits() throws {
    XCTAssertEqual(
      try manifest("\u{FEFF}{\"renderer\": 1,\r\n\"new\": []}\r\n"), Manifest(renderer: 1))
  }

  func testSaysWhyItCantBeRead() {
    let cases = [
      "<<<<<<< a\n{}\n=======\n{}\n>>>>>>> b": "conflict markers", "[": "is not a manifest",
      #"{"version": 2, "renderer": "new"}"#: "from a later Stills",
    ]
    for (text, words) in cases {
      XCTAssertThrowsError(try manifest(text)) { XCTAssertTrue("\($0)".contains(words), "\($0)") }
    }
  }

  func testNamesTheRendererAndFontsThatDiffer() throws {
    let stored = Manifest(renderer: 1, fonts: ["A": "1", "B": "2"], unsupported: ["x"])
    XCTAssertNil(stored.differences(from: Manifest(renderer: 1, fonts: stored.fonts)))
    let notice = try XCTUnwrap(
      stored.differences(from: Manifest(renderer: 2, fonts: ["A": "1", "B": "3"])))
    XCTAssertTrue(notice.contains("revision 1, and this is revision 2"), notice)
    XCTAssertTrue(notice.contains("other fonts (B)"), notice)
  }
}
