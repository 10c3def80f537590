import StillsImageFormats
import StillsRasterizer
import StillsSupport
import XCTest

final class PNGTests: XCTestCase {
  func testEveryPremultipliedValueSurvivesAFile() throws {
    var bitmap = Bitmap(width: 256, height: 256)
    for alpha in UInt32(0)...255 {
      for level in 0...alpha {
        bitmap[Int(level), Int(alpha)] =
          alpha << 24 | level / 2 << 16 | (alpha - level) << 8 | level
      }
    }
    XCTAssertEqual(try PNG.decode(PNG.encode(bitmap)), bitmap)
  }

  func testOpaquePicturesOfAnyShapeAndTextureSurviveAFile() throws {
    var state: UInt32 = 1
    for (width, height) in [(1, 1), (1, 700), (700, 1), (87, 300), (12000, 3), (1_100_000, 1)] {
      for mask in [0, 1, 0x0303, 0xFF_FFFF] as [UInt32] {
        var bitmap = Bitmap(width: width, height: height)
        for index in bitmap.pixels.indices {
          state = state &* 1_664_525 &+ 1_013_904_223
          bitmap.pixels[index] = 0xFF00_0000 | state >> 8 & mask
        }
        XCTAssertTrue(try PNG.decode(PNG.encode(bitmap)) == bitmap, "\(width)×\(height), \(mask)")
      }
    }
  }

  /// Reading skips this sum, but other programs check it. White gives the largest sums.
  func testTheCompressedRowsEndInTheirChecksum() throws {
    let noise = (0..<UInt32(90_000)).map { 0xFF00_0000 | $0 &* 2_654_435_761 >> 8 }
    for bitmap in [
      Bitmap(width: 300, height: 300, pixels: noise), Bitmap(width: 9000, height: 3, fill: .max),
    ] {
      let file = try PNG.encode(bitmap)
      let stream = Array(file[try PNG.chunks(in: file)[1].data])
      XCTAssertEqual(
        Zlib.expand(stream, limit: 1 << 20)?.count, (1 + bitmap.width * 3) * bitmap.height)
    }
  }

  func testReadsAFileWhoseLaterRowsAreFiltered() throws {
    let (plain, sameAsAbove): ([UInt8], [UInt8]) = ([0, 1, 2, 3], [2, 0, 0, 1])
    var file = PNG.signature
    let size = UInt32(1).bigEndianBytes + UInt32(3).bigEndianBytes
    PNG.appendChunk("IHDR", size + [8, 2, 0, 0, 0], to: &file)
    PNG.appendChunk("IDAT", try Zlib.compress(plain + [0, 4, 5, 6] + sameAsAbove), to: &file)
    PNG.appendChunk("IEND", [], to: &file)
    let reader = try PNGReader(file)
    var pixel: [UInt32] = [0]
    for expected in [0xFF03_0201, 0xFF06_0504, 0xFF07_0504] as [UInt32] {
      try pixel.withUnsafeMutableBufferPointer { try reader.read(rows: 1, into: $0) }
      XCTAssertEqual(pixel, [expected])
    }
  }

  func testRefusesAHugeSizeFromTheHeader() {
    var file = PNG.signature
    let size = UInt32(10001).bigEndianBytes + UInt32(10000).bigEndianBytes
    PNG.appendChunk("IHDR", size + [8, 2, 0, 0, 0], to: &file)
    PNG.appendChunk("IEND", [], to: &file)
    XCTAssertThrowsError(try PNG.decode(file)) {
      XCTAssertEqual("\($0)", "10001×10000 pixels is over the limit of 100 megapixels")
    }
  }

  func testNamesAFileThatIsCutOffAnywhere() throws {
    let file = try PNG.encode(Bitmap(width: 4, height: 4, fill: 0xFF10_2030))
    for length in 1..<file.count {
      XCTAssertThrowsError(try PNG.decode(Array(file.prefix(length)))) {
        XCTAssertEqual($0 as? ImageError, .cutOff)
      }
    }
  }

  func testADamagedByteNeverGivesOtherPixels() throws {
    let bitmap = Bitmap(width: 9, height: 7, pixels: (0..<63).map { 0xFF00_0000 | $0 &* 99991 })
    let file = try PNG.encode(bitmap)
    for index in file.indices {
      var damaged = file
      damaged[index] ^= 0x11
      XCTAssertEqual((try? PNG.decode(damaged)) ?? bitmap, bitmap, "byte \(index)")
    }
  }

  func testRefusesToWriteNothing() {
    XCTAssertThrowsError(try PNG.encode(Bitmap(width: 0, height: 5)))
  }

  func testReadsAllOfPngSuite() throws {
    let folder = URL(fileURLWithPath: #filePath + "/../../../../shared/pngsuite").standardized
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    try XCTSkipIf(names.isEmpty, "PngSuite is not in ../shared/pngsuite")
    var digests: [String] = []
    for name in names.filter({ $0.hasSuffix(".png") }).sorted() {
      let bitmap = try PNG.decode(Array(Data(contentsOf: folder.appendingPathComponent(name))))
      digests.append(bitmap.pixels.withUnsafeBytes { Digest($0) }.hex)
    }
    // From the samples as pypng reads them, scaled to 8 bits and premultiplied.
    XCTAssertEqual(Digest(digests.joined()).hex, "a2ff4ef98fbc07a57e4e448b6e0ca1a6")
  }
}
