import SnapshotTesting
import SwiftUI
import XCTest

final class HostingControllerTests: SnapshotCase {
  @MainActor func testAControllerTakesTheDevicesSizeOrTheGivenOne() async throws {
    let controller = UIHostingController(rootView: Color.red)
    let image = try format(of: controller, as: .image(on: .iPhone8))
    XCTAssertEqual([image.size.width, image.size.height, image.scale], [375, 667, 2])
    let size = CGSize(width: 9, height: 4)
    XCTAssertEqual(try format(of: controller, as: .image(size: size)).size, size)
    controller.view.frame = CGRect(x: 0, y: 0, width: 5, height: 6)
    XCTAssertEqual(try format(of: controller, as: .image).size, CGSize(width: 5, height: 6))
    XCTAssertEqual(try format(of: controller.view, as: .image).size, CGSize(width: 5, height: 6))
  }

  @MainActor func testAPlainControllerIsRefusedByName() async {
    assert(
      verify(UIViewController(), as: .image), contains: "UIViewController is made of UIKit views")
    XCTAssertEqual(files, [])
  }
}
