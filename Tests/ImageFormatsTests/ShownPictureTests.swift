import StillsImageFormats
import StillsRasterizer
import StillsSupport
import XCTest

/// Files are drawn as iOS shows them, whichever way they store their colours.
final class ShownPictureTests: XCTestCase {
  private typealias Chunk = (type: String, data: [UInt8])

  /// Two pixels without loss: red, and blue that is half transparent.
  private let webP: [UInt8] = Array(
    Data(base64Encoded: "UklGRiAAAABXRUJQVlA4TBMAAAAvAQAAEA8Q+z//D/yPChWI6H8AAA==") ?? Data())

  func testGammaIsConvertedUnlessTheFileSaysSRGB() throws {
    let linear: Chunk = ("gAMA", UInt32(100_000).bigEndianBytes)
    XCTAssertEqual(try pixel(png([128, 128, 128], [linear])), 0xFFBC_BCBC)
    XCTAssertEqual(try pixel(png([128], colorType: 0, [linear])), 0xFFBC_BCBC)
    XCTAssertEqual(try pixel(png([0, 100], depth: 16, colorType: 0, [linear])), 0xFF05_0505)
    XCTAssertEqual(try pixel(png([128, 128, 128, 128], colorType: 6, [linear])), 0x805E_5E5E)
    XCTAssertEqual(try pixel(png([128, 128, 128], [linear, ("sRGB", [0])])), 0xFF80_8080)
  }

  func testALargePictureIsMeasuredUprightAndDecodedOnce() throws {
    var file = try PNG.encodeWithoutEnd(Bitmap(width: 3, height: 2, fill: 0xFF00_00FF))
    let turned: [UInt8] = [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0]
    PNG.appendChunk("eXIf", turned, to: &file)
    PNG.appendChunk("IEND", [], to: &file)
    let bitmaps = try (1...2).map { _ in try DeferredPicture.shared(file, name: "photo").bitmap }
    XCTAssertEqual(bitmaps[0], Bitmap(width: 2, height: 3, fill: 0xFF00_00FF))
    let addresses = bitmaps.map { $0.pixels.withUnsafeBytes(\.baseAddress) }
    XCTAssertEqual(addresses[0], addresses[1])
  }

  func testPrimariesAreConverted() throws {
    let displayP3: [UInt32] = [31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000]
    let file = try png([200, 90, 60], [("cHRM", displayP3.flatMap(\.bigEndianBytes))])
    XCTAssertEqual(try pixel(file), 0xFF31_51D8)
  }

  func testProfilesAreConvertedInEveryFormat() throws {
    let profile = swappingProfile()
    let compressed = try Array("p".utf8) + [0, 0] + Zlib.compress(profile)
    XCTAssertEqual(try pixel(png([255, 0, 0], [("iCCP", compressed)])), 0xFFFF_0000)

    var jpeg = Array(
      Data(base64Encoded: JPEGTests.baseline, options: .ignoreUnknownCharacters) ?? Data())
    for (number, part) in [profile[..<100], profile[100...]].enumerated() {
      let data = Array("ICC_PROFILE\0".utf8) + [UInt8(number + 1), 2] + part
      jpeg.insert(contentsOf: [0xFF, 0xE2] + UInt16(data.count + 2).bigEndianBytes + data, at: 2)
    }
    XCTAssertEqual(try pixel(jpeg) & 0xFFF0_F0F0, 0xFFF0_0000)

    func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
      Array(type.utf8) + UInt32(data.count).bigEndianBytes.reversed() + data
    }
    let header = chunk("VP8X", [0x30, 0, 0, 0, 1, 0, 0, 0, 0, 0])
    let body = Array("WEBP".utf8) + header + chunk("ICCP", profile) + webP.dropFirst(12)
    XCTAssertEqual(try pixel(chunk("RIFF", body)), 0xFFFF_0000)
  }

  func testAColourSpaceThatCannotBeConvertedIsNamed() throws {
    var warnings: [String] = []
    for chunk: Chunk in [("iCCP", [112, 0, 0, 1, 2]), ("cICP", [9, 16, 0, 1])] {
      let bitmap = try ImageFile.decode(png([1, 2, 3], [chunk])) { warnings.append($0) }
      XCTAssertEqual(bitmap.pixels, [0xFF03_0201])
    }
    XCTAssertEqual(warnings.map { $0.contains("damaged") }, [true, false])
    XCTAssertEqual(warnings.map { $0.contains("HDR") }, [false, true])
  }

  func testWebP() throws {
    XCTAssertEqual(try ImageFile.decode(webP).pixels, [0xFF00_00FF, 0x8080_0000])
    for length in 0..<webP.count {
      XCTAssertThrowsError(try ImageFile.decode(Array(webP.prefix(length))), "\(length)")
    }
  }

  func testCrushedFilesHaveBlueFirstAndArePremultiplied() throws {
    XCTAssertEqual(try pixel(png([30, 45, 100, 128], colorType: 6, isCrushed: true)), 0x801E_2D64)
    XCTAssertEqual(try pixel(png([60, 90, 200], isCrushed: true)), 0xFF3C_5AC8)
    XCTAssertThrowsError(try pixel(png([60], isCrushed: true)))
  }

  func testAFormatThatOnlyIOSReadsIsNamed() {
    XCTAssertThrowsError(try ImageFile.decode([0x49, 0x49, 42, 0, 8])) {
      XCTAssertEqual($0 as? ImageError, .unsupported(format: "TIFF"))
    }
  }

  private func pixel(_ file: [UInt8]) throws -> UInt32 {
    try ImageFile.decode(file) { XCTFail($0) }[0, 0]
  }

  /// A file of one pixel.
  private func png(
    _ samples: [UInt8], depth: UInt8 = 8, colorType: UInt8 = 2, isCrushed: Bool = false,
    _ extra: [Chunk] = []
  ) throws -> [UInt8] {
    let pixels = try Zlib.compress([0] + samples)
    var file = PNG.signature
    if isCrushed { PNG.appendChunk("CgBI", [0x50, 0, 0x20, 6], to: &file) }
    PNG.appendChunk("IHDR", [0, 0, 0, 1, 0, 0, 0, 1, depth, colorType, 0, 0, 0], to: &file)
    for chunk in extra { PNG.appendChunk(chunk.type, chunk.data, to: &file) }
    PNG.appendChunk("IDAT", isCrushed ? Array(pixels.dropFirst(2).dropLast(4)) : pixels, to: &file)
    PNG.appendChunk(PNG.endType, [], to: &file)
    return file
  }

  /// An ICC profile whose first channel is sRGB's blue, and whose last is its red.
  private func swappingProfile() -> [UInt8] {
    func point(_ values: Double...) -> [UInt8] {
      Array("XYZ \0\0\0\0".utf8) + values.flatMap { UInt32(($0 * 65536).rounded()).bigEndianBytes }
    }
    let curve = Array("curv\0\0\0\0".utf8) + [0, 0, 0, 1, 2, 51, 0, 0]
    let tags: [Chunk] = [
      ("rXYZ", point(0.14305, 0.06061, 0.71391)), ("gXYZ", point(0.38512, 0.7169, 0.09708)),
      ("bXYZ", point(0.43604, 0.22249, 0.01392)), ("rTRC", curve), ("gTRC", curve), ("bTRC", curve),
    ]
    let start = 132 + 12 * tags.count
    var table = UInt32(tags.count).bigEndianBytes
    var data: [UInt8] = []
    for tag in tags {
      table += tag.type.utf8
      table += [start + data.count, tag.data.count].flatMap { UInt32($0).bigEndianBytes }
      data += tag.data
    }
    var header = [UInt8](repeating: 0, count: 128)
    header.replaceSubrange(0..<4, with: UInt32(start + data.count).bigEndianBytes)
    header[8] = 2
    header.replaceSubrange(12..<24, with: "mntrRGB XYZ ".utf8)
    header.replaceSubrange(36..<40, with: "acsp".utf8)
    return header + table + data
  }
}
