import StillsPreviews
import SwiftUI
import XCTest

@testable import SnapshotTesting

final class PreviewAssertionTests: SnapshotCase {
  func testAProviderGivesOneFileForEachPreviewAndVariant() {
    func run() -> [String] {
      failures {
        assertSnapshots(of: Swatches.self, variants: ["dark"], file: testFile, testName: "t")
      }.map(\.message)
    }
    XCTAssertEqual(run().count, 4)
    XCTAssertEqual(
      filesBesideTestFile,
      ["-1.dark", "-1", "1.dark", "1"].map { "t.SnapshotTestingTests.Swatches.\($0).png" })
    XCTAssertEqual(run(), [])
  }

  func testFindsEveryPreviewAndOneThatIsBrokenCostsOne() {
    // All test targets are linked into one executable, with their previews.
    let others = DiscoveredSource.all().map(\.groupID).filter { !$0.hasPrefix("SnapshotTesting") }
    let reported = failures {
      assertAllPreviews(excluding: others + ["/Swatches"], file: testFile, testName: "t")
    }
    XCTAssertEqual(filesBesideTestFile, ["t.SnapshotTestingTests.PreviewAssertionTests.Dot.png"])
    XCTAssertEqual(reported.count, 2)
    assert(reported[0].message, contains: "SnapshotTestingTests/PreviewAssertionTests/Nothing")
  }

  func testFindingNoPreviewsAsInAnOptimizedBuildFails() {
    let assertion = PreviewAssertion(
      site: CallSite(), record: nil, device: nil, variants: [], precision: 1, perceptualPrecision: 1
    )
    let reported = failures { assertion.assert(found: [], excluding: []) }
    assert(reported.map(\.message).joined(), contains: "An optimized build drops them")
  }
}

private struct Swatches: PreviewProvider {
  static var previews: some View {
    Group {
      Color.red
      Color.blue.previewDisplayName("-1")
    }
    .previewLayout(.fixed(width: 4, height: 4))
  }
}

#Preview("Nothing", traits: .sizeThatFitsLayout) { Color.red.frame(width: 0, height: 0) }
#Preview("Dot", traits: .fixedLayout(width: 4, height: 4)) { Circle() }
