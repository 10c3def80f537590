import StillsRasterizer
import StillsResources
import StillsSupport
import UIKit
import XCTest

final class ValueTests: XCTestCase {
  override func setUp() { Traits.current = Traits() }
  override func tearDown() { Traits.current = Traits() }

  func testDynamicColors() {
    let color = UIColor { $0.userInterfaceStyle == .dark ? .systemRed : .white }.withAlphaComponent(
      0.5)
    XCTAssertEqual(color.rgba(dark: true), RGBA(255, 69, 58, alpha: 0.5))
    XCTAssertEqual(color.cgColor.components, [1, 0.5])
    Traits.current.isDark = true
    XCTAssertEqual(UIColor.label.cgColor.rgba, .white)
    UITraitCollection(userInterfaceStyle: .light).performAsCurrent {
      XCTAssertEqual(UIColor.label.cgColor.rgba, .black)
    }
    XCTAssertNotEqual(UIColor.label, .black)
  }

  func testColorLiteralsAndComponents() {
    // swift-format-ignore: NoPlaygroundLiterals
    let literal = #colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 1)
    XCTAssertEqual(literal, .orange)
    var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    UIColor(hue: 0.9, saturation: 0.5, brightness: 0.8, alpha: 1)
      .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
    XCTAssertEqual([hue, saturation, brightness].map { ($0 * 1000).rounded() }, [900, 500, 800])
  }

  func testLaterTraitsWin() {
    let traits = UITraitCollection(traitsFrom: [
      .init(displayScale: 2), .init(layoutDirection: .rightToLeft), .init(displayScale: 3), .init(),
    ])
    XCTAssertEqual(traits.displayScale, 3)
    XCTAssertEqual(traits.layoutDirection, .rightToLeft)
    XCTAssertEqual(traits.userInterfaceStyle, .unspecified)
    XCTAssertFalse(traits.containsTraits(in: .init(displayScale: 2)))
  }

  func testScreenAndDeviceFollowTheTraits() throws {
    Traits.current = Traits(device: try XCTUnwrap(Device.named("iPad Pro 11")), isLandscape: true)
    XCTAssertEqual(UIScreen.main.bounds.size, CGSize(width: 1194, height: 834))
    XCTAssertEqual(UIScreen.main.nativeBounds.size, CGSize(width: 1668, height: 2388))
    XCTAssertEqual(UIDevice.current.userInterfaceIdiom, .pad)
    XCTAssertTrue(UIDevice.current.orientation.isLandscape)
  }

  func testFonts() throws {
    XCTAssertEqual(UIFont.systemFont(ofSize: 17).lineHeight, 20.287, accuracy: 0.01)
    let body = UIFont.preferredFont(forTextStyle: .body)
    XCTAssertEqual(body.lineHeight + body.leading, 22, accuracy: 1e-9)
    let descriptor = try XCTUnwrap(
      body.fontDescriptor.withDesign(.rounded)?.withSymbolicTraits(.traitBold))
    let spec = UIFont(descriptor: descriptor, size: 0).spec
    XCTAssertEqual([spec.size, Double(spec.weight ?? 0)], [17, 600])
    XCTAssertEqual(spec.design, .rounded)
    Traits.current.contentSizeIndex = 11
    XCTAssertEqual(UIFont.preferredFont(forTextStyle: .body).pointSize, 53)
    XCTAssertEqual(UIFontMetrics.default.scaledValue(for: 22), 62)
    XCTAssertNil(UIFont(name: "No Such Font", size: 10))
    XCTAssertEqual(UIFont(name: "Avenir Next Bold", size: 10)?.pointSize, 10)
    XCTAssertEqual(UIFont(name: "ArialMT", size: 12)?.pointSize, 12)
    XCTAssertTrue(Diagnostics.take().warnings.contains { $0.contains("No Such Font") })
  }

  func testColoursAndFontsSurviveArchiving() throws {
    func restored<Value: NSObject & NSCoding>(_ value: Value) throws -> Value? {
      let data = try NSKeyedArchiver.archivedData(
        withRootObject: value, requiringSecureCoding: true)
      return try NSKeyedUnarchiver.unarchivedObject(ofClass: Value.self, from: data)
    }
    let color = UIColor(red: 0.25, green: 0.5, blue: 1, alpha: 0.75)
    XCTAssertEqual(try restored(color), color)
    for font in [UIFont.boldSystemFont(ofSize: 12), try XCTUnwrap(UIFont(name: "Arial", size: 9))] {
      XCTAssertEqual(try restored(font)?.spec, font.spec)
    }
  }

  func testStringsWrapWhenMeasured() {
    let attributes = [NSAttributedString.Key.font: UIFont.systemFont(ofSize: 20)]
    let line = "Hello there".size(withAttributes: attributes)
    let limit = CGSize(width: line.width - 5, height: .greatestFiniteMagnitude)
    let wrapped = ("Hello there" as NSString).boundingRect(
      with: limit, options: .usesLineFragmentOrigin, attributes: attributes, context: nil)
    XCTAssertEqual(wrapped.height, 2 * line.height, accuracy: 1)
  }

  func testAKeyboardFrameComesOutOfItsValue() {
    let frame = CGRect(x: 1, y: 2, width: 3, height: 4)
    XCTAssertEqual(NSValue(cgRect: frame).cgRectValue, frame)
  }

  func testTransforms() {
    let map = CGAffineTransform(translationX: 10, y: 0).rotated(by: .pi / 2).scaledBy(x: 2, y: 2)
    XCTAssertEqual(CGPoint(x: 1, y: 0).applying(map), CGPoint(x: 10, y: 2))
    XCTAssertEqual(
      CGRect(x: 0, y: 0, width: 3, height: 1).applying(map), CGRect(x: 8, y: 0, width: 2, height: 6)
    )
    XCTAssertTrue(map.concatenating(map.inverted()).isIdentity)
    let turned = CATransform3DRotate(CATransform3DMakeTranslation(10, 0, 0), .pi / 2, 0, 0, 5)
    let point = CGPoint(x: 2, y: 0).applying(CATransform3DGetAffineTransform(turned))
    XCTAssertEqual([point.x, point.y].map { $0.rounded() }, [10, 2])
  }

  func testArcs() {
    let quarter = UIBezierPath(
      arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    XCTAssertEqual(quarter.bounds, CGRect(x: 0, y: 0, width: 10, height: 10))
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addArc(tangent1End: CGPoint(x: 10, y: 0), tangent2End: CGPoint(x: 10, y: -10), radius: 4)
    XCTAssertEqual(path.currentPoint.x, 10, accuracy: 1e-9)
    XCTAssertEqual(path.currentPoint.y, -4, accuracy: 1e-9)
  }

  func testRoundingSomeCorners() {
    let path = UIBezierPath(
      roundedRect: CGRect(x: 0, y: 0, width: 40, height: 40),
      byRoundingCorners: [.topLeft, .bottomRight],
      cornerRadii: CGSize(width: 10, height: 10))
    let corners: [(x: Int, y: Int)] = [(1, 1), (39, 1), (39, 39), (1, 39)]
    XCTAssertEqual(
      corners.map { path.contains(CGPoint(x: $0.x, y: $0.y)) }, [false, true, false, true])
  }
}
