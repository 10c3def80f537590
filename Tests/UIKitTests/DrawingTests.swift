import StillsRasterizer
import StillsResources
import UIKit
import XCTest

final class DrawingTests: XCTestCase {
  private static let letters: [UInt32: Character] = [
    0: ".", 0xFF00_00FF: "R", 0xFFFF_0000: "B", 0xFF00_0000: "K", 0x8000_0080: "r",
  ]

  private func rows(_ image: CGImage?) -> [String] {
    guard let bitmap = image?.bitmap else { return [] }
    return (0..<bitmap.height).map { y in
      String((0..<bitmap.width).map { Self.letters[bitmap[$0, y]] ?? "?" })
    }
  }

  private func image(_ width: Int, _ height: Int, scale: CGFloat = 1, _ draw: (CGContext) -> Void)
    -> UIImage
  {
    let format = UIGraphicsImageRendererFormat(for: UITraitCollection(displayScale: scale))
    return UIGraphicsImageRenderer(size: CGSize(width: width, height: height), format: format)
      .image { draw($0.cgContext) }
  }

  /// Red at the top left, blue at the top right.
  private var marker: UIImage {
    image(3, 2) { context in
      UIColor.red.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
      UIColor.blue.setFill()
      UIBezierPath(rect: CGRect(x: 2, y: 0, width: 1, height: 1)).fill()
    }
  }

  func testATransparencyLayerFadesAsAWhole() {
    let drawn = image(3, 1) { context in
      context.setAlpha(0.5)
      context.beginTransparencyLayer(auxiliaryInfo: nil)
      UIColor.blue.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
      UIColor.red.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 2, height: 1))
      context.endTransparencyLayer()
    }
    XCTAssertEqual(rows(drawn.cgImage), ["rr."])
  }

  func testStateIsSavedAndRestored() {
    let drawn = image(3, 1, scale: 2) { context in
      context.saveGState()
      context.translateBy(x: 1, y: 0)
      context.clip(to: CGRect(x: 0, y: 0, width: 1, height: 0.5))
      context.setFillColor(UIColor.red.cgColor)
      context.fill(CGRect(x: -9, y: -9, width: 99, height: 99))
      context.restoreGState()
      context.addLines(between: [CGPoint(x: 2.5, y: 0), CGPoint(x: 2.5, y: 1)])
      context.strokePath()
    }
    XCTAssertEqual(rows(drawn.cgImage), ["..RRKK", "....KK"])
    XCTAssertEqual(drawn.size, CGSize(width: 3, height: 1))
    XCTAssertNil(UIGraphicsGetCurrentContext())
  }

  func testBlendingStaysUnderTheShape() {
    let drawn = image(4, 1) { context in
      context.fill(CGRect(x: 0, y: 0, width: 4, height: 1))
      UIColor.red.withAlphaComponent(0.5).setFill()
      UIRectFill(CGRect(x: 1, y: 0, width: 1, height: 1))
      context.clear(CGRect(x: 2, y: 0, width: 1, height: 1))
    }
    XCTAssertEqual(rows(drawn.cgImage), ["Kr.K"])
  }

  func testCoreGraphicsDrawsImagesUpsideDownInUIKitsContexts() throws {
    let (frame, pixels) = (CGRect(x: 0, y: 0, width: 3, height: 2), try XCTUnwrap(marker.cgImage))
    XCTAssertEqual(rows(image(3, 2) { _ in marker.draw(in: frame) }.cgImage), ["R.B", "..."])
    XCTAssertEqual(rows(image(3, 2) { $0.draw(pixels, in: frame) }.cgImage), ["...", "R.B"])
  }

  func testABitmapContextSharesItsMemory() throws {
    let info =
      CGImageAlphaInfo.premultipliedFirst.rawValue | CGBitmapInfo.byteOrder32Little.rawValue
    let context = try XCTUnwrap(
      CGContext(
        data: nil, width: 1, height: 2, bitsPerComponent: 8, bytesPerRow: 8,
        space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: info))
    let bytes = UnsafeMutableRawBufferPointer(start: context.data, count: 16)
    (bytes[0], bytes[3]) = (255, 255)
    context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
    context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
    XCTAssertEqual(Array(bytes[8..<12]), [0, 0, 255, 255])
    XCTAssertEqual(rows(context.makeImage()), ["B", "R"])
  }

  func testAGradientEndsUnlessAskedToGoOn() throws {
    let colors = [UIColor.red.cgColor, UIColor.red.cgColor]
    let gradient = try XCTUnwrap(CGGradient(colorsSpace: nil, colors: colors, locations: nil))
    let drawn = image(4, 1) {
      $0.drawLinearGradient(
        gradient, start: CGPoint(x: 1, y: 0), end: CGPoint(x: 2, y: 0),
        options: .drawsAfterEndLocation)
    }
    XCTAssertEqual(rows(drawn.cgImage), [".RRR"])
  }

  func testImagesSurviveEncodingTurnedAndTinted() throws {
    func decoded(_ image: UIImage) -> [String] {
      rows(image.pngData().flatMap(UIImage.init(data:))?.cgImage)
    }
    let pixels = try XCTUnwrap(marker.cgImage)
    XCTAssertEqual(
      decoded(UIImage(cgImage: pixels, scale: 1, orientation: .right)), [".R", "..", ".B"])
    XCTAssertEqual(decoded(marker.withHorizontallyFlippedOrientation()), ["B.R", "..."])
    XCTAssertEqual(decoded(marker.withTintColor(.black)), ["K.K", "..."])
    XCTAssertEqual(rows(pixels.cropping(to: CGRect(x: 1, y: -4, width: 9, height: 5))), [".B"])
    XCTAssertNil(UIImage(data: Data("no picture".utf8)))
  }

  func testImageSourcesReadFiles() throws {
    let url = URL.temporaryDirectory.appending(path: "\(UUID()) é.png")
    try marker.pngData()?.write(to: url)
    defer { try? FileManager.default.removeItem(at: url) }
    let source = try XCTUnwrap(CGImageSourceCreateWithURL(url as CFURL, nil))
    XCTAssertEqual(rows(CGImageSourceCreateImageAtIndex(source, 0, nil)), ["R.B", "..."])
    XCTAssertFalse(CTFontManagerRegisterFontsForURL(url as CFURL, .process, nil))
  }

  func testTextAndSymbolsAreDrawn() throws {
    let text = image(30, 40) { _ in
      "H".draw(
        at: .zero,
        withAttributes: [.font: UIFont.boldSystemFont(ofSize: 30), .foregroundColor: UIColor.red])
    }
    XCTAssertTrue(rows(text.cgImage).joined().contains("RRR"))
    let large = UIImage.SymbolConfiguration(pointSize: 34)
    let heart = try XCTUnwrap(UIImage(systemName: "heart.fill"))
    XCTAssertEqual(heart.withConfiguration(large).size.width, heart.size.width * 2, accuracy: 1e-9)
    XCTAssertTrue(rows(heart.cgImage).joined().contains("KKKKKKKK"))
  }

  func testASymbolsConfigurationColoursItsLayers() throws {
    func letters(_ configuration: UIImage.SymbolConfiguration) -> Set<Character> {
      let large = configuration.applying(UIImage.SymbolConfiguration(pointSize: 40))
      return Set(
        rows(UIImage(systemName: "plus.circle.fill", withConfiguration: large)?.cgImage).joined())
    }
    XCTAssert(letters(.init(paletteColors: [.red, .blue])).isSuperset(of: "RB"))
    XCTAssertFalse(letters(.preferringMulticolor()).contains("K"))
    let palette = UIImage.SymbolConfiguration(paletteColors: [.red, .blue])
    XCTAssertEqual(letters(palette.applying(.preferringMonochrome())), letters(.unspecified))
    XCTAssertNotEqual(UIImage(systemName: "wifi", variableValue: 0.5), UIImage(systemName: "wifi"))
  }

  func testImpossibleSizesGiveEmptyImages() {
    for side: CGFloat in [0, -1, .nan, .infinity, 1e9] {
      let renderer = UIGraphicsImageRenderer(size: CGSize(width: side, height: side))
      XCTAssertEqual(renderer.image { _ in }.size, .zero)
    }
  }
}
