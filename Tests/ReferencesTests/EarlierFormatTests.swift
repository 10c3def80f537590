import StillsImageFormats
import StillsRasterizer
import StillsSnapshotModel
import StillsSupport
import XCTest

@testable import StillsReferences

/// What the first release stored, spelled out byte by byte.
final class EarlierFormatTests: XCTestCase {
  private let bitmap: Bitmap = Bitmap(width: 2, height: 2, fill: 0xFF00_00FF)

  private func reference(notes: String) throws -> PictureFile {
    var file = try PNG.encodeWithoutEnd(bitmap)
    PNG.appendChunk("stNT", [1] + notes.utf8, to: &file)
    PNG.appendChunk("stEL", [1] + (try Zlib.compress([])), to: &file)
    PNG.appendChunk(PNG.endType, [], to: &file)
    return try PictureFile(bytes: file)
  }

  func testAReferenceThatTracksNoUnseenPartsIsJudgedByItsGaps() throws {
    var snapshot = Snapshot(bitmap: bitmap, scale: 1, cuts: ["Map in Screen.body"])
    snapshot.unseen = [
      UnseenPart(.cut, name: "Map in Screen.body", code: "1"),
      UnseenPart(.undrawn, name: "A shader"),
    ]
    let same = try reference(notes: "gap\tMap in Screen.body\n")
    XCTAssertTrue(try snapshot.judge(against: same, tolerance: .exact).isMatch)
    XCTAssertTrue(snapshot.outdates(same))
    XCTAssertEqual(
      try snapshot.judge(against: reference(notes: ""), tolerance: .exact).changes,
      ["Code is newly cut: Map in Screen.body"])
  }

  func testAManifestWithNoErrorsOrPackagesKeepsItsBytes() throws {
    let text = """
      {
        "fonts" : {
          "fonts-inter" : "ab"
        },
        "renderer" : 1,
        "unsupported" : [
          "App/Map/1"
        ],
        "version" : 1
      }

      """
    let manifest = try Manifest(bytes: Array(text.utf8), path: "manifest.json")
    XCTAssertEqual(manifest.unsupported, ["App/Map/1"])
    XCTAssertEqual(String(decoding: try manifest.encoded(), as: UTF8.self), text)
  }
}
