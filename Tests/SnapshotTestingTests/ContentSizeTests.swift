import SwiftUI
import XCTest

@testable import SnapshotTesting

final class ContentSizeTests: XCTestCase {
  private final class Screen: UIViewController {
    let fixed: UILabel = UILabel()
    let adjusting: UILabel = UILabel()
    var heights: [CGFloat] = []

    override func viewDidLoad() {
      for label in [fixed, adjusting] {
        label.text = "A"
        label.font = .preferredFont(forTextStyle: .body)
        view.addSubview(label)
      }
      adjusting.adjustsFontForContentSizeCategory = true
    }

    override func viewDidLayoutSubviews() {
      heights = [fixed, adjusting].map(\.intrinsicContentSize.height)
    }
  }

  @MainActor func testOverriddenTraitsReachOnlyALabelThatAdjusts() async throws {
    let screen = Screen()
    let strategy = Snapshotting<UIViewController, UIImage>.image(
      on: .iPhone8, traits: UITraitCollection(preferredContentSizeCategory: .accessibilityLarge))
    _ = try Waiting.value(of: strategy.snapshot(screen), timeout: 5)
    XCTAssertEqual(screen.fixed.font.pointSize, 17)
    XCTAssertEqual(screen.heights.map { $0 > 30 }, [false, true])
  }
}
