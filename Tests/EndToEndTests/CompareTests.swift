import StillsImageFormats
import StillsRasterizer
import XCTest

final class CompareTests: XCTestCase {
  /// Two grey pictures of 100 pixels, of which three are 10 redder in b.png.
  private func makePictures() throws -> Sandbox {
    let sandbox = try makeSandbox()
    var bitmap = Bitmap(width: 10, height: 10, fill: 0xFF80_8080)
    try sandbox.write(Data(PNG.encode(bitmap)), to: "a.png")
    for x in 2...4 { bitmap[x, 5] = 0xFF80_808A }
    try sandbox.write(Data(PNG.encode(bitmap)), to: "b.png")
    return sandbox
  }

  func testADifferenceExitsOneAndSaysWhere() throws {
    let sandbox = try makePictures()
    try sandbox.run("compare", "a.png", "a.png").expect(0)
    try sandbox.run("compare", "a.png", "b.png", "--diff", "out/d.png")
      .expect(1, saying: "3 pixels changed", "3×1 at (2, 5)", "out/d.png")
    let diff = try sandbox.picture("out/d.png")
    XCTAssertNotEqual(diff[3, 5], diff[9, 0])
    let entry = try sandbox.run("compare", "a.png", "b.png", "--json").entry("b.png")
    XCTAssertEqual(entry.changedPixels, 3)
  }

  func testEachToleranceEndsExactlyAtItsLimit() throws {
    let sandbox = try makePictures()
    let limits = [
      ("--tolerance", "9", "10"), ("--max-pixels", "2", "3"), ("--max-ratio", "0.029", "0.03"),
      ("--perceptual", "1", "6"),
    ]
    for (flag, tooLittle, enough) in limits {
      try sandbox.run("compare", "a.png", "b.png", flag, tooLittle).expect(1)
      try sandbox.run("compare", "a.png", "b.png", flag, enough).expect(0, saying: "absorbed")
    }
    try sandbox.run("compare", "a.png", "b.png", "--max-pixels=3", "--max-ratio=0.02").expect(1)
  }

  func testUnusableFilesExitTwo() throws {
    let sandbox = try makePictures()
    try sandbox.write("version https://git-lfs.github.com/spec/v1\n", to: "lfs.png")
    try sandbox.run("compare", "a.png", "lfs.png").expect(2, saying: "lfs.png is a Git LFS pointer")
    try sandbox.run("compare", "a.png", "gone.png").expect(2, saying: "gone.png doesn't exist")
  }

  func testTheDiffNeverReplacesAnInput() throws {
    let sandbox = try makePictures()
    let before = sandbox.files(in: ".")
    try sandbox.run("compare", "a.png", "b.png", "--diff", "./a.png").expect(2, saying: "--diff")
    XCTAssertEqual(sandbox.files(in: "."), before)
  }
}
