import SnapshotTesting
import SwiftUI
import ViewInspector
import XCTest

@testable import Shop

final class BasketRowTests: XCTestCase {
  // On Linux, an XCTest method on the main actor must be async.
  @MainActor func testScreen() async {
    assertSnapshot(of: BasketRow(product: "Tea"), as: .image(layout: .device(config: .iPhone13)))
  }

  @MainActor func testShowsTheProduct() async throws {
    XCTAssertEqual(try BasketRow(product: "Tea").inspect().find(ViewType.Text.self).string(), "Tea")
  }

  #if os(Linux)
    func testPreviews() {
      assertAllPreviews()
    }
  #endif
}
