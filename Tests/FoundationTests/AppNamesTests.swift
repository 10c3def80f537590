import FoundationNetworking
import StillsFoundation
import StillsSupport
import UniformTypeIdentifiers
import XCTest

/// What apps use of iOS's Foundation, and Linux's lacks.
final class AppNamesTests: XCTestCase {
  func testLinksAreDetected() throws {
    let text =
      "Ä https://a.example/x_(y)?z=1, (www.shop.de/a) or me@mail.org. Not a.b, 1.5 or Sea.com3; swift.org!"
    let detector = try NSDataDetector(types: 1 << 5)
    let found = detector.matches(in: text, range: NSRange(text.startIndex..., in: text))
    XCTAssertEqual(
      found.map { $0.url?.absoluteString },
      [
        "https://a.example/x_(y)?z=1", "http://www.shop.de/a", "mailto:me@mail.org",
        "http://swift.org",
      ])
    XCTAssertEqual(found.first?.range, NSRange(location: 2, length: 27))
  }

  func testLinesAndBookmarksOfAFile() async throws {
    let file = URL.temporaryDirectory.appending(path: "lines \(UUID())")
    try Data("one\r\n\ntwö".utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let lines = try await file.lines.reduce(into: []) { $0.append($1) }
    XCTAssertEqual(lines, ["one", "twö"])
    var isStale = true
    XCTAssertEqual(
      try URL(resolvingBookmarkData: file.bookmarkData(), bookmarkDataIsStale: &isStale), file)
    XCTAssertFalse(isStale)
  }

  func testWeakCollectionsForget() {
    let table = NSMapTable<NSString, NSObject>.strongToWeakObjects()
    let list = NSPointerArray.weakObjects()
    var object: NSObject? = NSObject()
    table.setObject(object, forKey: NSString(string: "key"))
    list.addPointer(object.map { Unmanaged.passUnretained($0).toOpaque() })
    XCTAssertIdentical(table.object(forKey: NSString(string: "key")), object)
    XCTAssertEqual(list.allObjects.count, 1)
    object = nil
    XCTAssertEqual([table.count, list.allObjects.count, list.count], [0, 0, 1])
  }

  func testASelectorIsOneAddressForEachName() {
    let addresses = ["a", "b", "a"].map { unsafeBitCast(Selector($0), to: UnsafeRawPointer.self) }
    XCTAssertEqual(addresses[0], addresses[2])
    XCTAssertNotEqual(addresses[0], addresses[1])
  }

  func testEncodingsTypesAndRecords() {
    let number = CFStringConvertIANACharSetNameToEncoding("ISO-8859-1")
    XCTAssertEqual(
      CFStringConvertEncodingToNSStringEncoding(number), String.Encoding.isoLatin1.rawValue)
    XCTAssertEqual(UTType(tag: "P12", tagClass: .filenameExtension, conformingTo: nil), .pkcs12)
    let name = NSMutableString(string: "Crème")
    XCTAssert(CFStringTransform(name, nil, kCFStringTransformStripDiacritics, false))
    XCTAssertEqual(name as String, "Creme")
    let record = Data([3] + "a=1".utf8 + [1] + "b".utf8)
    XCTAssertEqual(
      NetService.dictionary(fromTXTRecord: record), ["a": Data("1".utf8), "b": Data()])
  }
}
