import SnapshotTesting
import SwiftUI
import XCTest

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
    let reported = failures {
      assertAllPreviews(excluding: ["/Swatches"], file: testFile, testName: "t")
    }
    XCTAssertEqual(filesBesideTestFile, ["t.SnapshotTestingTests.PreviewAssertionTests.Dot.png"])
    XCTAssertEqual(reported.count, 2)
    assert(reported[0].message, contains: "SnapshotTestingTests/PreviewAssertionTests/Nothing")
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
