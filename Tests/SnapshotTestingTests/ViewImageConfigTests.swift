import SnapshotTesting
import SwiftUI
import XCTest

final class ViewImageConfigTests: XCTestCase {
  /// Size, insets from the top anticlockwise, and the width and height classes.
  private func summary(_ config: ViewImageConfig) -> String {
    let (size, insets, traits) = (config.size ?? .zero, config.safeArea, config.traits)
    let lengths = [size.width, size.height, insets.top, insets.left, insets.bottom, insets.right]
    let classes = [traits.horizontalSizeClass, traits.verticalSizeClass].map {
      $0 == .regular ? "R" : "C"
    }
    return (lengths.map { "\(Int($0))" } + [classes.joined()]).joined(separator: " ")
  }

  func testPhones() {
    XCTAssertEqual(summary(.iPhoneSe), "320 568 20 0 0 0 CR")
    XCTAssertEqual(summary(.iPhone8Plus(.landscape)), "736 414 0 0 0 0 RC")
    XCTAssertEqual(summary(.iPhoneX(.landscape)), "812 375 0 44 24 44 CC")
    XCTAssertEqual(summary(.iPhone13Mini), "375 812 50 0 34 0 CR")
    XCTAssertEqual(summary(.iPhone13ProMax(.landscape)), "926 428 0 47 21 47 RC")
    XCTAssertEqual(ViewImageConfig.iPhone13.traits.preferredContentSizeCategory, .medium)
  }

  func testTabletsAndTheirSplits() {
    XCTAssertEqual(summary(.iPadMini), "1024 768 20 0 0 0 RR")
    XCTAssertEqual(summary(.iPadPro11(.portrait)), "834 1194 24 0 20 0 RR")
    XCTAssertEqual(summary(.iPadPro11(.landscape(splitView: .oneHalf))), "592 834 24 0 20 0 CR")
    XCTAssertEqual(summary(.iPadPro12_9(.landscape(splitView: .oneHalf))), "678 1024 20 0 0 0 RR")
    XCTAssertEqual(summary(.iPadPro12_9(.portrait(splitView: .twoThirds))), "639 1366 20 0 0 0 CR")
  }
}
