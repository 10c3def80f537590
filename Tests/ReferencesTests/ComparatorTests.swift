import StillsImageFormats
import StillsRasterizer
import StillsReferences
import XCTest

final class ComparatorTests: XCTestCase {
  private func compare(_ actual: Bitmap, _ tolerance: Tolerance = .exact) -> Comparison {
    PixelComparator(tolerance: tolerance).compare(reference: picture(), actual: actual)
  }

  func testOneLevelOfOneChannelIsAChange() {
    XCTAssertTrue(compare(picture()).isMatch)
    XCTAssertNil(compare(picture()).message)
    for shift in [0, 8, 16, 24] as [UInt32] {
      let result = compare(picture(dots: [(199, 99, white - 1 << shift)]))
      XCTAssertFalse(result.isMatch)
      XCTAssertEqual(result.message, "1 pixel changed (under 0.01%), within 1×1 at (199, 99).")
    }
  }

  func testChannelToleranceIsInclusiveAndSaysWhatItAbsorbed() {
    let actual = picture(dots: [(0, 0, white - 3), (1, 0, white - 1)])
    XCTAssertEqual(compare(actual, Tolerance(channel: 2)).changedPixels, 1)
    XCTAssertEqual(
      compare(actual, Tolerance(channel: 3)).message,
      "The tolerance absorbed differences of up to 3 of 255 in 2 pixels.")
  }

  func testTheSmallerPixelLimitHolds() {
    let actual = picture(dots: (0..<58).map { ($0, 0, black) })
    XCTAssertTrue(compare(actual, Tolerance(maxPixels: 58)).isMatch)
    XCTAssertFalse(compare(actual, Tolerance(maxPixels: 57)).isMatch)
    XCTAssertTrue(compare(actual, Tolerance(maxRatio: 0.0029)).isMatch)
    XCTAssertFalse(compare(actual, Tolerance(maxPixels: 57, maxRatio: 1)).isMatch)
    XCTAssertFalse(compare(actual, Tolerance(maxPixels: 100, maxRatio: 0.0028)).isMatch)
  }

  func testPerceptualDistanceIsCIE94() {
    func isClose(_ old: UInt32, _ new: UInt32, within limit: Double) -> Bool {
      PixelComparator(tolerance: Tolerance(perceptual: limit)).compare(
        reference: Bitmap(width: 1, height: 1, fill: old),
        actual: Bitmap(width: 1, height: 1, fill: new)
      ).isMatch
    }
    // Red is L*a*b* (53.24, 80.09, 67.20) and blue (32.30, 79.19, -107.86).
    let cases: [(UInt32, UInt32, Double)] = [
      (white, black, 100), (0xFF00_00FF, 0xFFFF_0000, 70.58), (black, 0, 100),
    ]
    for (old, new, distance) in cases {
      XCTAssertTrue(isClose(old, new, within: distance + 0.02))
      XCTAssertFalse(isClose(old, new, within: distance - 0.02))
    }
  }

  func testMasksHideOnlyWhatTheyCover() {
    let mask = PixelRegion(covering: Rect(x: 1.0 / 3, y: 0, width: 3, height: 1), scale: 3)
    let actual = picture(dots: [
      (0, 0, black), (1, 0, black), (9, 2, black), (10, 2, black), (9, 3, black),
    ])
    let result = PixelComparator(masks: [mask]).compare(reference: picture(), actual: actual)
    XCTAssertEqual(result.changedPixels, 3)
  }

  func testGroupsNearbyPixelsIntoRegions() {
    let result = compare(picture(dots: [(30, 5, black), (40, 9, black), (180, 90, black)]))
    XCTAssertEqual(
      result.regionDescriptions,
      ["Pixels changed in 11×5 at (30, 5)", "Pixels changed in 1×1 at (180, 90)"])
  }

  func testAnotherSizeNeverMatchesAndAnotherScaleIsNoticed() {
    let taller = compare(picture(200, 101), Tolerance(channel: 255, maxRatio: 1))
    XCTAssertFalse(taller.isMatch)
    XCTAssertEqual(taller.message, "The size changed from 200×100 to 200×101 pixels.")
    XCTAssertEqual(
      compare(picture(300, 151)).message?.contains("a 2× reference against a 3× picture"), true)
  }

  func testFilesGiveTheSameAnswerAsBitmaps() throws {
    let old = picture(700, 500, dots: [(3, 3, black)])
    let new = picture(700, 500, dots: [(5, 142, black), (5, 143, black), (699, 499, black)])
    let comparator = PixelComparator()
    let expected = comparator.compare(reference: old, actual: new)
    XCTAssertEqual(expected.changedPixels, 4)
    XCTAssertEqual(try comparator.compare(reference: plainFile(old), actual: Raster(new)), expected)
    XCTAssertEqual(
      try comparator.compare(reference: plainFile(old), actual: plainFile(new)), expected)
  }

  func testFilesThatBeginAlikeAreComparedToTheirEnds() throws {
    // Noise fills many deflate blocks, so that the files part where the pictures do.
    var noise: UInt32 = 1
    let pixels = (0..<211 * 600).map { _ in
      noise = noise &* 1_664_525 &+ 1_013_904_223
      return black | noise >> 26
    }
    let old = Bitmap(width: 211, height: 600, pixels: pixels)
    let (comparator, file) = (PixelComparator(), try plainFile(old))
    XCTAssertTrue(try comparator.compare(reference: file, actual: file).isMatch)
    var mostShared = 0
    for row in stride(from: 0, to: 600, by: 23).map({ 599 - $0 }) {
      var new = old
      (new[row % 211, row], new[210, 599]) = (white, white)
      let changed = try plainFile(new)
      XCTAssertEqual(
        try comparator.compare(reference: file, actual: changed),
        comparator.compare(reference: old, actual: new), "row \(row)")
      let shared = try PNGReader(file.bytes).skipRows(sharedWith: PNGReader(changed.bytes))
      XCTAssertLessThanOrEqual(shared, row)
      mostShared = max(mostShared, shared)
    }
    XCTAssertGreaterThan(mostShared, 500)
  }

  func testInterlacedFilesAreComparedByTheirPixels() throws {
    let folder = URL(fileURLWithPath: #filePath + "/../../../../shared/pngsuite").standardized.path
    guard let interlaced = try PictureFile.read(at: folder + "/basi6a16.png"),
      let plain = try PictureFile.read(at: folder + "/basn6a16.png")
    else { throw XCTSkip("PngSuite is not in ../shared/pngsuite") }
    XCTAssertTrue(try PixelComparator().compare(reference: interlaced, actual: plain).isMatch)
    XCTAssertTrue(
      try PixelComparator().compare(reference: interlaced, actual: Raster(plain.decode())).isMatch)
  }

  func testTheDiffPictureMarksEachKindOfPixel() {
    let comparator = PixelComparator(
      tolerance: Tolerance(channel: 1), masks: [PixelRegion(x: 0, y: 0, width: 1, height: 1)])
    let diff = comparator.diffPicture(
      reference: picture(), actual: picture(200, 110, dots: [(50, 50, black), (90, 9, white - 1)]))
    let (red, yellow, blue, box): (UInt32, UInt32, UInt32, UInt32) = (
      0xFF30_00FF, 0xFF00_CCFF, 0xFFFF_E0C0, 0xFFFF_00C0
    )
    XCTAssertEqual(
      [diff[50, 50], diff[90, 9], diff[0, 0], diff[58, 50], diff[51, 50], diff[0, 105]],
      [red, yellow, blue, box, white, red])
  }
}
