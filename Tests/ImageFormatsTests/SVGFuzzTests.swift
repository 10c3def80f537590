import StillsImageFormats
import StillsSVG
import XCTest

/// Runs a fixed number of mutations, or for STILLS_FUZZ_SECONDS if that is set.
final class SVGFuzzTests: XCTestCase {
  private static let sample: String = """
    <?xml version="1.0"?><!DOCTYPE svg [<!ENTITY c "#08f">]>
    <svg width="24" height="24pt" viewBox="0 0 24 24" preserveAspectRatio="xMinYMax slice">
    <style>/* a */ g .a, #p { stroke: rgba(1, 2, 3, .5); stroke-dasharray: 2 1 }</style>
    <defs><linearGradient id="g" x2="50%" gradientTransform="skewX(9)"><stop stop-color="&c;"/>
    <stop offset=".7" stop-color="hsl(9, 50%, 50%)" stop-opacity=".2"/></linearGradient>
    <radialGradient id="r" href="#g" r="1"/><clipPath id="c"><use href="#p"/></clipPath>
    <mask id="m"><circle r="20" fill="white"/></mask>
    <pattern id="t" width=".5" height=".5"><rect width="2" height="2" rx="1"/></pattern>
    <filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
    <symbol id="s" viewBox="0 0 4 4"><polygon points="0,0 4,0 2,4" fill="url(#t)"/></symbol></defs>
    <g transform="rotate(9 1 2) matrix(1 0 0 1 2 2)" opacity=".8" mask="url(#m)">
    <path id="p" d="M2 2h9v9a4 3 9 10-5 2c1 2 3 4 5 6s1 1 2 2q1 2 3 4t2 2z" fill="url(#g)"/>
    <ellipse class="a" rx="9" ry="4" fill="url(#r)" clip-path="url(#c)" stroke-width="3"/>
    <use href="#s" width="9" height="9" filter="url(#f)" style="mix-blend-mode: multiply"/></g></svg>
    """
  private static let splinters: [String] = [
    "1e308", "-1e308", "1e-320", "99999", "0", "-", ".", "%", "<g>", "</g>", "<", ">", "\"", "&",
    ";",
    "#", "{", "}", "/*", "(", "é", "\u{0}", " fill=\"url(#t)\" ", " mask=\"url(#m)\" ",
    " clip-path=\"url(#c)\" ", " href=\"#r\" ", " stroke=\"url(#t)\" ", "<use href=\"#s\"/>",
  ]

  private var state: UInt64 = 7

  private func random(below limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  private func mutate(_ bytes: inout [UInt8]) {
    let start = random(below: bytes.count)
    let range = start..<min(start + random(below: 12), bytes.count)
    switch random(below: 5) {
    case 0: bytes[start] = UInt8(random(below: 256))
    case 1: bytes.removeSubrange(range)
    case 2: bytes.insert(contentsOf: bytes[range], at: random(below: bytes.count))
    case 3: bytes.insert(contentsOf: splinter(below: Self.splinters.count), at: start)
    default:
      guard let digit = bytes[start...].firstIndex(where: { $0 >= 48 && $0 <= 57 }) else { return }
      bytes.replaceSubrange(digit...digit, with: splinter(below: 6))
    }
  }

  private func splinter(below limit: Int) -> [UInt8] {
    Array(Self.splinters[random(below: limit)].utf8)
  }

  func testMutatedFilesAreDrawnOrRefused() throws {
    XCTAssertEqual(try SVGImage(data: Array(Self.sample.utf8)).warnings, [])
    let seconds = ProcessInfo.processInfo.environment["STILLS_FUZZ_SECONDS"].flatMap(Double.init)
    let deadline = seconds.map { Date(timeIntervalSinceNow: $0) }
    var (drawn, refused) = (0, 0)
    while deadline.map({ Date() < $0 }) ?? (drawn + refused < 500) {
      var bytes = Array(Self.sample.utf8)
      for _ in 0...random(below: 4) { mutate(&bytes) }
      if let image = try? SVGImage(data: bytes) {
        XCTAssert(image.width > 0 && image.height > 0 && (image.width * image.height).isFinite)
        _ = image.rendered(width: 24, height: 24)
        drawn += 1
      } else {
        refused += 1
      }
    }
    if deadline != nil { print("SVG fuzzing: \(drawn) drawn, \(refused) refused") }
    XCTAssertGreaterThan(min(drawn, refused), (drawn + refused) / 10)
  }
}
