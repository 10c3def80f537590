import StillsLook
import StillsRasterizer
import StillsResources
import StillsSupport
import XCTest

final class DeviceTests: XCTestCase {
  func testSpellings() {
    let widths: [String: Double?] = [
      "iPad Pro (11-inch) (4th generation)": 834, "iPad Pro (11-inch) (2nd generation)": 834,
      "iPad Pro 11": 834, "iPad Pro 12.9": 1024, "iPad Pro 13-inch (M4)": 1032, "iPad mini": 744,
      "iPhone SE (3rd generation)": 375, "iPhone SE": 320, "iphone xs max": 414, "iPhone Xʀ": 414,
      "iPhone17,1": 402, "iPhone-16-Pro-Max": 440, "iPhone 99": nil, "Apple TV": nil, "": nil,
    ]
    for (name, width) in widths { XCTAssertEqual(Device.named(name)?.portrait.width, width, name) }
    XCTAssertEqual(Device.named("iPad Pro (11-inch) (3rd generation)")?.portrait.height, 1194)
    XCTAssertEqual(Device.named("iPhone 16"), .standard)
  }

  func testEveryDeviceIsFoundByItsName() {
    for device in Device.all { XCTAssertEqual(Device.named(device.name), device) }
  }

  func testLandscape() throws {
    let phone = try XCTUnwrap(Device.named("iPhone 13 Pro Max")).landscape
    XCTAssertEqual(phone.safeArea, Device.Insets(left: 47, bottom: 21, right: 47))
    XCTAssertEqual([phone.horizontalSizeClass, phone.verticalSizeClass], [.regular, .compact])
    XCTAssertEqual(Device.named("iPhone 8")?.landscape.safeArea, Device.Insets())
    XCTAssertEqual(
      Device.named("iPad Pro 11")?.landscape.safeArea, Device.Insets(top: 24, bottom: 20))
  }

  func testElevatedBackgroundsDifferOnlyInTheDark() {
    XCTAssertEqual(SystemColor.background.rgba(dark: true, elevated: true), RGBA(28, 28, 30))
    XCTAssertEqual(SystemColor.background.rgba(dark: false, elevated: true), .white)
  }
}
