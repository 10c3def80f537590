import Foundation
import StillsResources
import StillsSupport
import XCTest

/// Damages each kind of file at random. `STILLS_FUZZ_SECONDS` makes it run for that long.
final class ResourceFuzzTests: ResourceTestCase {
  private struct Generator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ (state >> 29)
    }
  }

  private static let samples: [String: String] = [
    "A.xcassets/c.colorset/Contents.json": Samples.colorSet,
    "A.xcassets/i.imageset/Contents.json": Samples.imageSet,
    "A.xcassets/i.imageset/a@2x.png": Samples.pdf, "Catalog.xcstrings": Samples.stringCatalog,
    "Localizable.strings": Samples.strings, "Localizable.stringsdict": Samples.stringsDictionary,
  ]

  private static let tokens: [String] = [
    "\"", "\\", "\\u", "\\U", "{", "[", "<", "&", "&#x", "%", "%999$", "%#@", "-", "1e999", "nan",
    "\0", "/*",
    "99999999999999999999", "null",
  ]

  func testDamagedFilesGiveAValueOrAWarning() throws {
    let seconds = ProcessInfo.processInfo.environment["STILLS_FUZZ_SECONDS"].flatMap { Double($0) }
    let deadline = seconds.map { Date(timeIntervalSinceNow: $0) }
    let folder = try makeBundle(Self.samples).folder
    let samples = Self.samples.sorted { $0.key < $1.key }
    var round = 0
    while deadline.map({ Date() < $0 }) ?? (round < 120) {
      var generator = Generator(state: UInt64(round))
      let (path, text) = samples[round % samples.count]
      try Data(damaged(Array(text.utf8), &generator)).write(to: folder.appending(path: path))
      read(ResourceBundle(folder: folder), round: round)
      try Data(text.utf8).write(to: folder.appending(path: path))
      round += 1
    }
  }

  private func read(_ bundle: ResourceBundle, round: Int) {
    _ = Diagnostics.take()
    if bundle.color(named: "c") == nil { assertWarned("\"c\"") }
    if let image = bundle.image(named: "i", dark: false, scale: 2) {
      XCTAssertTrue(image.width > 0 && image.width.isFinite, "round \(round)")
    } else {
      assertWarned("\"i\"")
    }
    let arguments: [FormatArgument] = [.text("a"), .integer(round), .real(0.5)]
    for key in ["plain.key", "%@ has %lld", "%@ has %lld files", "%@ saw %lld", "%lld days", "tap"]
    {
      for table in [nil, "Catalog"] {
        let format = bundle.localizedFormat(
          forKey: key, table: table, localeIdentifier: "ru", arguments: arguments)
        let text = FormatString(format ?? key).string(with: arguments, locale: nil)
        XCTAssertLessThan(text.utf8.count, 1_000_000, "round \(round)")
      }
    }
  }

  private func damaged(_ original: [UInt8], _ generator: inout Generator) -> [UInt8] {
    var bytes = original
    for _ in 0...Int.random(in: 0...2, using: &generator) where !bytes.isEmpty {
      let start = Int.random(in: bytes.indices, using: &generator)
      let range = start..<min(start + Int.random(in: 1...12, using: &generator), bytes.count)
      switch Int.random(in: 0...5, using: &generator) {
      case 0: bytes[start] = UInt8.random(in: 0...255, using: &generator)
      case 1: bytes.removeSubrange(range)
      case 2: bytes.insert(contentsOf: bytes[range], at: start)
      case 3: bytes.removeSubrange(start...)
      default:
        bytes.insert(
          contentsOf: (Self.tokens.randomElement(using: &generator) ?? "").utf8, at: start)
      }
    }
    return bytes
  }
}
