import StillsImageFormats
import StillsRasterizer
import StillsSVG
import XCTest

struct SVGWithoutGlyphs: GlyphSource {
  func shape(ofGlyph id: UInt32, in face: FaceID) -> GlyphShape? { nil }
}

extension SVGImage {
  func rendered(width: Int, height: Int) -> Bitmap {
    Renderer(glyphs: SVGWithoutGlyphs()).render(
      DisplayList(width: width, height: height, scale: 1, background: .clear, items: items))
  }
}

final class SVGTests: XCTestCase {
  private func image(_ body: String, root: String = "width='5' height='2'") throws -> SVGImage {
    try SVGImage(data: Array("<svg xmlns='http://www.w3.org/2000/svg' \(root)>\(body)</svg>".utf8))
  }

  /// Opacity in tenths, with `.` for none and `#` for full.
  private func grid(_ body: String, root: String = "width='5' height='2'") throws -> String {
    let image = try image(body, root: root)
    XCTAssertEqual(image.warnings, [], body)
    let marks = Array(".123456789#")
    let cells = image.rendered(width: 5, height: 2).pixels.map {
      marks[Int((Double($0 >> 24) / 25.5).rounded())]
    }
    return String(cells[..<5]) + " " + String(cells[5...])
  }

  private func color(_ body: String) throws -> UInt32 {
    try image(body).rendered(width: 1, height: 1)[0, 0]
  }

  private func error(_ text: String) -> SVGError? {
    do {
      _ = try SVGImage(data: Array(text.utf8))
      return nil
    } catch {
      return error
    }
  }

  func testShapes() throws {
    XCTAssertEqual(try grid("<rect x='1' width='60%' height='1'/>"), ".###. .....")
    XCTAssertEqual(try grid("<rect width='5' height='2' rx='1'/>"), "8###8 8###8")
    XCTAssertEqual(try grid("<circle cx='1' cy='1' r='1'/>"), "88... 88...")
    XCTAssertEqual(try grid("<polygon points='0,0 2,0 0,2'/>"), "#5... 5....")
    XCTAssertEqual(
      try grid("<line x2='5' stroke='red' stroke-width='2' stroke-dasharray='2,1'/>"), "##.## ....."
    )
  }

  func testCompactPathDataEqualsItsLongForm() {
    let pairs = [
      ("m1-2.5.5.5h1e1v-1z", "M 1,-2.5 L 1.5,-2 L 11.5,-2 L 11.5,-3 Z"),
      ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
      ("M0 0q1 1 2 0t2 0", "M0 0Q1 1 2 0Q3 -1 4 0"), ("M0 0a2 2 0 012 2", "M0 0A2,2 0 0,1 2,2"),
      ("M0 0A0 2 0 0 1 2 2", "M0 0L2 2"),
    ]
    for (short, long) in pairs {
      XCTAssert(SVGPathData(short).isComplete, short)
      XCTAssertEqual(SVGPathData(short).path, SVGPathData(long).path)
    }
  }

  func testArcFlagsChooseAmongFourArcs() {
    let tops = ["0 0", "0 1", "1 0", "1 1"].map { SVGPathData("M0 0A5 5 0 \($0) 6 0").path.bounds }
    XCTAssertEqual(tops.map { Int($0.y.rounded()) }, [0, -1, 0, -9])
    XCTAssertEqual(tops.map { Int($0.maxY.rounded()) }, [1, 0, 9, 0])
    XCTAssertEqual(SVGPathData("M0 0A1 1 0 0 1 6 0").path.bounds.y, -3, accuracy: 1e-6)
  }

  func testTransformsAndViewBoxes() throws {
    let square = "<rect width='1' height='1'/>"
    XCTAssertEqual(
      try grid("<g transform='translate(3) rotate(90) scale(1,2)'>\(square)</g>"), ".##.. .....")
    XCTAssertEqual(try grid(square, root: "width='4' height='2' viewBox='0 0 1 1'"), ".##.. .##..")
    XCTAssertEqual(
      try grid(
        square, root: "width='4' height='2' viewBox='0 0 1 1' preserveAspectRatio='xMaxYMin'"),
      "..##. ..##.")
    let sized = try image("", root: "width='30' height='100%' viewBox='0 0 3 2'")
    XCTAssertEqual([sized.width, sized.height], [30, 20])
  }

  func testColours() throws {
    for red in [
      "red", "#F00", "#ff0000ff", "rgb(100%, 0, 0)", "hsl(360deg 100% 50%)", "currentColor",
    ] {
      XCTAssertEqual(
        try color("<rect color='red' fill='\(red)' width='1' height='1'/>"), 0xFF00_00FF, red)
    }
    XCTAssertEqual(
      try color("<path fill='rgba(0,0,255,.4)' fill-opacity='50%' d='M0 0h1v1H0'/>"), 0x3333_0000)
  }

  func testStylesCascade() throws {
    let layer = "<style>.a-0:primary {opacity:.4}</style><path class='a-0:primary' d='M0 0h1v1H0'/>"
    XCTAssertEqual(try grid(layer), "4.... .....")
    let sheet =
      "<style><![CDATA[/* a */ g .a, .z {fill: lime} .a {fill: blue} rect{fill:black}]]></style>"
    let rect = "<rect class='b a' fill='white' width='1' height='1'"
    XCTAssertEqual(try color("\(sheet)\(rect)/>"), 0xFFFF_0000)
    XCTAssertEqual(try color("\(sheet)<g>\(rect)/></g>"), 0xFF00_FF00)
    XCTAssertEqual(try color("\(sheet)\(rect) style='fill : red;'/>"), 0xFF00_00FF)
    XCTAssertEqual(try grid("<g fill='none'><rect width='1' height='1'/></g>"), "..... .....")
    XCTAssertEqual(
      try grid("<g opacity='.4'>\(rect)/>\(rect)/></g><g display='none'>\(rect)/></g>"),
      "4.... .....")
  }

  func testGradientsTakeStopsAndUnitsFromThoseTheyReferTo() throws {
    let stops =
      "<linearGradient id='a'><stop stop-opacity='0'/><stop offset='100%'/></linearGradient>"
    let rect = "<rect width='5' height='1' fill='url(#b)'/>"
    XCTAssertEqual(
      try grid("\(stops)<linearGradient id='b' xlink:href='#a' x1='1' x2='0'/>\(rect)"),
      "97531 .....")
    let radial =
      "gradientUnits='userSpaceOnUse' cx='0' cy='0' r='1' gradientTransform='translate(.5 .5) scale(5)'"
    XCTAssertEqual(
      try grid("\(stops)<radialGradient id='b' href='#a' \(radial)/>\(rect)"), ".2468 .....")
  }

  func testClipsMasksPatternsAndReuse() throws {
    let all = "<rect width='5' height='2'"
    let dot = "<rect id='d' width='1' height='1' fill='#666'/>"
    let clip = "<clipPath id='c'>\(dot)<use href='#d' x='2' y='1'/></clipPath>"
    XCTAssertEqual(try grid("\(clip)\(all) clip-path='url(#c)'/>"), "#.... ..#..")
    XCTAssertEqual(try grid("<mask id='m'>\(dot)</mask>\(all) mask='url(#m)'/>"), "4.... .....")
    let pattern = "<pattern id='p' width='.4' height='1'>\(dot)</pattern>"
    XCTAssertEqual(try grid("\(pattern)\(all) fill='url(#p)'/>"), "#.#.# .....")
    let symbol = "<symbol id='s' viewBox='0 0 1 1'>\(dot)</symbol>"
    XCTAssertEqual(try grid("\(symbol)<use href='#s' x='3' width='2' height='2'/>"), "...## ...##")
  }

  func testEmbeddedPictureAndDropShadow() throws {
    let png = Data(try PNG.encode(Bitmap(width: 1, height: 1, fill: 0xFF00_00FF)))
      .base64EncodedString()
    XCTAssertEqual(try color("<image href='data:image/png;base64,\(png)'/>"), 0xFF00_00FF)
    let filter =
      "<filter id='f'><feDropShadow dy='1' stdDeviation='0' flood-opacity='.4'/></filter>"
    XCTAssertEqual(
      try grid("\(filter)<rect width='1' height='1' filter='url(#f)'/>"), "#.... ..4..")
  }

  func testOneElementCanBeReadAlone() throws {
    let text =
      "<svg viewBox='0 0 9 9'><circle r='9'/><g id='a' transform='translate(1)'><path d='M0 0h1v1H0'/></g></svg>"
    let part = try SVGImage(data: Array(text.utf8), element: "a")
    XCTAssertEqual(part.rendered(width: 2, height: 1).pixels, [0, 0xFF00_0000])
    XCTAssertThrowsError(try SVGImage(data: Array(text.utf8), element: "b"))
  }

  func testFilesAsEditorsSaveThem() throws {
    let text = """
      <?xml version="1.0"?>\r\n<!-- é --><!DOCTYPE svg PUBLIC "a" "b" [\r\n<!ENTITY w "5">]>\r
      <s:svg xmlns:s="x" width="&w;px" height="&#50;"><ink:view/><s:title>A &amp; B</s:title>\r
      <s:path style="\r\nfill:red;\r\n" d="M0 0\r\nh1v1H0"/></s:svg >
      """
    let expected = try image("<path fill='red' d='M0 0h1v1H0'/>")
    let units = Array(("\u{FEFF}" + text).utf16)
    let encodings: [[UInt8]] = [
      Array(text.utf8), Array(("\u{FEFF}" + text).utf8), units.withUnsafeBytes(Array.init),
      units.map(\.byteSwapped).withUnsafeBytes(Array.init),
    ]
    for bytes in encodings { XCTAssertEqual(try SVGImage(data: bytes), expected) }
  }

  func testWhatIsNotDrawnIsNamed() throws {
    let cases = [
      "<text>a</text>": "<text>", "<path d='M0 0h1v1 oops'/>": "error in its data",
      "<path d='M0 0h1' fill='url(#gone)'/>": "#gone",
      "<path d='M0 0h1' fill='blurple'/>": "blurple",
      "<image href='a.png'/>": "<image>", "<g id='a'><use href='#a'/></g>": "refers to itself",
      "<style>a:hover{fill:red}</style>": "a:hover",
      "<path d='M0 0h1' marker-end='url(#m)'/>": "marker-end",
      "<filter id='f'><feTile/></filter><path d='M0 0h1' filter='url(#f)'/>": "<filter>",
    ]
    for (body, name) in cases {
      XCTAssertEqual(try image(body).warnings.map { $0.contains(name) }, [true], body)
    }
  }

  func testBadFilesAreRefusedWithTheCause() {
    XCTAssertEqual(error(""), .notSVG)
    XCTAssertEqual(error("<html></html>"), .notSVG)
    XCTAssertEqual(error("<svg/>"), .noSize)
    XCTAssertEqual(error("<svg>\n<g></svg>"), .malformed("inside <g>", line: 2))
    XCTAssertEqual(error("<svg><g>"), .malformed("inside <g>", line: 1))
    XCTAssertEqual(error("<svg>" + String(repeating: "<g>", count: 100_000)), .tooDeep)
  }

  func testEntitiesThatMultiplyAreRefused() {
    let entities = (1...12).map {
      "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>"
    }
    let text =
      "<!DOCTYPE svg [<!ENTITY e0 'x'>\(entities.joined())]><svg viewBox='0 0 1 1' id='&e12;'/>"
    XCTAssertNotNil(error(text))
  }

  func testReuseThatMultipliesIsRefused() {
    let path = "<path id='0' d='M0 0\(String(repeating: "h1", count: 5000))'/>"
    let levels = (1...20).map {
      "<g id='\($0)'><use href='#\($0 - 1)'/><use href='#\($0 - 1)'/></g>"
    }
    XCTAssertEqual(error("<svg viewBox='0 0 1 1'>\(path)\(levels.joined())</svg>"), .tooComplex)
  }
}
