import StillsImageFormats
import StillsSupport
import XCTest

final class DigestTests: XCTestCase {
  func testMatchesThePublishedValuesForNoBytes() {
    XCTAssertEqual(Digest("").hex, "99aa06d3014798d86001c324468d497f")
    XCTAssertEqual(Digest.hex64(""), "2d06800538d394c2")
  }

  func testHexKeepsLeadingZeros() {
    let digests = (0..<200).map { Digest.hex64("\($0)") }
    XCTAssertEqual(Set(digests.map(\.count)), [16])
    XCTAssertTrue(digests.contains { $0.hasPrefix("0") })
  }

  func testZlibStopsAtTheLimit() throws {
    let bytes = [UInt8](repeating: 7, count: 100_000)
    let compressed = try Zlib.compress(bytes)
    XCTAssertEqual(Zlib.expand(compressed, limit: 100_000), bytes)
    XCTAssertNil(Zlib.expand(compressed, limit: 99_999))
    XCTAssertNil(Zlib.expand(Array(compressed.dropLast(9)), limit: 100_000))
  }
}
