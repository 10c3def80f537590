import StillsImageFormats
import StillsRasterizer
import XCTest

/// A large picture reaches the command encoded, which must change nothing that shows.
final class LargePictureTests: XCTestCase {
  func testItIsDrawnReadAndFoundDamaged() throws {
    let sandbox = try makeSandbox([
      "Check.swift": Outcome.checkSource,
      "A.swift": #"""
      import SwiftUI
      #Preview("whole", traits: .fixedLayout(width: 20, height: 10)) { Image("photo").resizable() }
      #Preview("again", traits: .fixedLayout(width: 2, height: 1)) { Image("photo").resizable() }
      #Preview("damaged", traits: .fixedLayout(width: 20, height: 10)) { Image("broken").resizable().border(.red) }
      #Preview("read") {
        let corner = UIImage(named: "photo")?.cgImage?.cropping(to: CGRect(x: 1199, y: 0, width: 1, height: 1))
        check(Array((corner?.dataProvider?.data).map { $0 as Data } ?? Data()), "[0, 0, 255, 255]")
      }
      """#,
    ])
    let (red, blue): (UInt32, UInt32) = (0xFF00_00FF, 0xFFFF_0000)
    let pixels = (0..<1200 * 600).map { $0 % 1200 < 600 ? red : blue }
    var file = try PNG.encode(Bitmap(width: 1200, height: 600, pixels: pixels))
    try sandbox.write(Data(file), to: "photo.png")
    file[file.count / 2] ^= 0xFF
    try sandbox.write(Data(file), to: "broken.png")

    let outcome = try sandbox.render().expect(0)
    try outcome.expectClean(["Main/A/whole", "Main/A/again", "Main/A/read"])
    let whole = try sandbox.picture(".stills/drawn/Main/A/whole.png")
    XCTAssertEqual([whole[9, 5], whole[10, 5]], [red, blue])
    XCTAssertEqual(try sandbox.picture(".stills/drawn/Main/A/again.png").pixels, [red, blue])
    let warnings = try outcome.entry("Main/A/damaged").warnings ?? []
    XCTAssertEqual(
      warnings.map { $0.contains("\"broken\" is left out: the file is damaged") }, [true],
      "\(warnings)")
  }
}
