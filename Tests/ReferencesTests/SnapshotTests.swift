import StillsImageFormats
import StillsRasterizer
import StillsSnapshotModel
import XCTest

@testable import StillsReferences

final class SnapshotTests: XCTestCase {
  private let dotted: Bitmap = picture(dots: [(4, 4, black)])

  func testAFileKeepsElementsAndNotes() throws {
    let elements = [
      element(
        "Text", "a\tb\n\\n \u{301}é", at: (1.25, -2, 3, 4), owner: "Row", font: "17 pt",
        color: "#000000"),
      element("Text", "", at: (0, 0, 0, 0)), element("Circle", at: (0, 0, 5, 5)),
      element("Text", "\u{301}", at: (0, 0, 1, 1)),
    ]
    let snapshot = Snapshot(bitmap: dotted, scale: 1, elements: elements, cuts: ["B.f", "A.g"])
    let file = try PictureFile(bytes: snapshot.encoded(renderer: 7, fonts: "abc"))
    XCTAssertEqual(file.elements, elements)
    XCTAssertEqual(
      file.notes, PictureNotes(renderer: 7, fonts: "abc", cuts: ["A.g", "B.f"], unseen: []))
    XCTAssertEqual(try file.decode(), dotted)
  }

  func testFramesThatAreNotNumbersCanBeStored() throws {
    let odd = element("Circle", at: (.nan, .infinity, -.infinity, 1e300))
    let file = try Snapshot(bitmap: dotted, scale: 1, elements: [odd]).file()
    XCTAssertEqual(file.elements, [element("Circle", at: (0, 1e7, -1e7, 1e7))])
  }

  func testChunksWithLinesAndFieldsFromALaterReleaseStillOpen() throws {
    var file = try PNG.encodeWithoutEnd(dotted)
    PNG.appendChunk("stNT", [1] + Array("novelty\t1\nrenderer\t3\tmore\n".utf8), to: &file)
    let text = "x\t1\ne\tText\tRow\t100\t200\t300\t450\t=Hi\t\t=#000000\tmore\n"
    PNG.appendChunk("stEL", try [1] + Zlib.compress(Array(text.utf8)), to: &file)
    PNG.appendChunk("IEND", [], to: &file)
    XCTAssertEqual(try PictureFile(bytes: file).notes?.renderer, 3)
    XCTAssertEqual(
      try PictureFile(bytes: file).elements,
      [element("Text", "Hi", at: (1, 2, 3, 4.5), owner: "Row", color: "#000000")])
  }

  func testTheDigestTakenWhileRenderingIsTheBitmaps() {
    struct NoGlyphs: GlyphSource {
      func shape(ofGlyph id: UInt32, in face: FaceID) -> GlyphShape? { nil }
    }
    let circle = VectorPath(ellipseIn: Rect(x: 5, y: 5, width: 900, height: 700))
    var list = DisplayList(
      width: 1001, height: 777, scale: 1, background: .white,
      items: [.fill(circle, .nonZero, .solid(.black))])
    let renderer = Renderer(glyphs: NoGlyphs())
    let bitmap = renderer.render(list)
    let scanned = Raster(list, renderer: renderer) { bitmap }
    XCTAssertEqual(scanned.digest, bitmap.digest)
    XCTAssertFalse(scanned.isFilled(with: .white))
    list.items = []
    XCTAssert(Raster(list, renderer: renderer) { bitmap }.isFilled(with: .white))
  }

  func testTheSealFitsOnlyItsOwnPixels() throws {
    let file = try Snapshot(bitmap: dotted, scale: 1).file()
    XCTAssertTrue(file.isSealed(around: dotted.digest))
    XCTAssertFalse(file.isSealed(around: picture().digest))
    XCTAssertFalse(
      file.isSealed(around: Bitmap(width: 100, height: 200, pixels: dotted.pixels).digest))
  }

  func testARepaintedFileThatKeptOurChunksIsChanged() throws {
    let snapshot = Snapshot(bitmap: dotted, scale: 1)
    let original = try snapshot.encoded()
    let ours = try XCTUnwrap(PNG.chunks(in: original).first { $0.type == "stNT" })
    let repainted = try PictureFile(
      bytes: PNG.encodeWithoutEnd(picture()) + original[ours.start...])
    let verdict = try snapshot.judge(against: repainted, tolerance: .exact)
    XCTAssertFalse(verdict.isMatch)
    XCTAssertEqual(verdict.changes, ["Pixels changed in 1×1 at (4, 4)"])
  }

  func testAStrippedFilePassesAndFallsBackToRegions() throws {
    let snapshot = Snapshot(
      bitmap: dotted, scale: 1, elements: [element("Symbol", "star", at: (0, 0, 9, 9))])
    XCTAssertTrue(try snapshot.judge(against: plainFile(dotted), tolerance: .exact).isMatch)
    XCTAssertEqual(
      try snapshot.judge(against: plainFile(picture()), tolerance: .exact).changes,
      ["Pixels changed in 1×1 at (4, 4)"])
  }

  func testAnotherSymbolBehindEqualPixelsIsAChangeUnlessMasked() throws {
    func snapshot(_ name: String) -> Snapshot {
      Snapshot(
        bitmap: dotted, scale: 1,
        elements: [element("Symbol", name, at: (1.0 / 3, 0, 9, 9), owner: "Row")])
    }
    let reference = try snapshot("star").file()
    var result = SnapshotResult(id: "M/G/1", status: .listed)
    result.apply(try snapshot("star").judge(against: reference, tolerance: .exact))
    XCTAssertEqual(result.status, .passed)
    result.apply(try snapshot("sparkle").judge(against: reference, tolerance: .exact))
    XCTAssertEqual(result.status, .changed)
    XCTAssertEqual(result.changes, [#"Row: Symbol "star" became "sparkle""#])

    var masked = snapshot("sparkle")
    masked.maskedRegions = [Rect(x: 0, y: 0, width: 10, height: 10)]
    XCTAssertTrue(try masked.judge(against: reference, tolerance: .exact).isMatch)
  }

  func testAResultLeavesOutKeysThatDontApply() throws {
    let snapshot = Snapshot(bitmap: dotted, scale: 1)
    var result = SnapshotResult(id: "a", status: .listed)
    result.apply(try snapshot.judge(against: snapshot.file(), tolerance: .exact))
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    XCTAssertEqual(
      String(decoding: try encoder.encode(result), as: UTF8.self),
      #"{"height":100,"id":"a","status":"passed","width":200}"#)
  }
}
