import StillsImageFormats
import StillsSupport
import XCTest

@testable import StillsReferences

final class ColorSpaceTests: XCTestCase {
  private let displayP3: (String, [UInt8]) = ("cICP", [12, 13, 0, 1])

  /// One pixel of 16 bits a channel.
  private func file(_ samples: [UInt16], _ chunks: [(String, [UInt8])] = []) throws -> PictureFile {
    var bytes = PNG.signature
    PNG.appendChunk("IHDR", [0, 0, 0, 1, 0, 0, 0, 1, 16, 2, 0, 0, 0], to: &bytes)
    for (type, data) in chunks { PNG.appendChunk(type, data, to: &bytes) }
    let row = samples.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    PNG.appendChunk("IDAT", try Zlib.compress([0] + row), to: &bytes)
    PNG.appendChunk(PNG.endType, [], to: &bytes)
    return try PictureFile(bytes: bytes)
  }

  private func compare(_ reference: PictureFile, _ actual: PictureFile) throws -> Comparison {
    try PixelComparator().compare(reference: reference, actual: actual)
  }

  func testOneColourMatchesInAnySpace() throws {
    let red = try file([65535, 0, 0])
    XCTAssertTrue(try compare(file([60128, 13126, 9081], [displayP3]), red).isMatch)
    let linear = ("gAMA", UInt32(100_000).bigEndianBytes)
    XCTAssertTrue(
      try compare(file([14146, 14146, 14146], [linear]), file([32896, 32896, 32896])).isMatch)
  }

  func testTheUsualGammaMeansSRGB() throws {
    let tagged = try file([2570, 2570, 2570], [("gAMA", UInt32(45455).bigEndianBytes)])
    XCTAssertTrue(try compare(tagged, file([2570, 2570, 2570])).isMatch)
  }

  func testEqualNumbersInDifferentSpacesDifferAndTheSpaceIsNamed() throws {
    for samples: [UInt16] in [[65535, 0, 0], [40000, 20000, 20000]] {
      let comparison = try compare(file(samples, [displayP3]), file(samples))
      XCTAssertFalse(comparison.isMatch)
      XCTAssertEqual(comparison.message?.contains("Display P3 against sRGB"), true)
    }
  }

  func testWhatCannotBeConvertedIsNamed() throws {
    let cases: [((String, [UInt8]), String)] = [
      (("cICP", [9, 16, 0, 1]), "HDR"), (("iCCP", [65, 0, 0, 1, 2]), "damaged colour profile"),
    ]
    for (chunk, words) in cases {
      XCTAssertThrowsError(try compare(file([0, 0, 0], [chunk]), file([0, 0, 0]))) {
        XCTAssert("\($0)".contains(words), "\($0)")
      }
    }
  }
}
