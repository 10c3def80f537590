import SwiftUI
import Testing

@testable import SnapshotTesting

@Suite(.snapshots(record: .never))
struct SwiftTestingTests {
  @Test(arguments: 1...8)
  func eachCaseCountsFromOne(_: Int) {
    #expect(SnapshotCounter.current.next(inDirectory: "shared", testName: "shared") == 1)
  }

  @Test(arguments: 1...8)
  func parallelCasesDrawTheirOwnPictures(side: Int) {
    var width: CGFloat?
    Snapshotting<Color, UIImage>.image(layout: .fixed(width: CGFloat(side), height: 1))
      .snapshot(.red).run { width = $0.size.width }
    #expect(width == CGFloat(side))
  }

  @MainActor @Test func aFailureIsReportedAtTheCallersLine() {
    let line = #line + 2
    withKnownIssue {
      assertSnapshot(of: Color.red, as: .image, file: "/tmp/stills-never-recorded/Card.swift")
    } matching: { issue in
      issue.sourceLocation?.line == line && "\(issue.comments)".contains("No reference")
    }
  }

  @Suite(.snapshots(diffTool: .ksdiff))
  struct Nested {
    @Test func inheritsWhatItDoesntSet() {
      #expect(SnapshotTestingConfiguration.current.record == .never)
      #expect(diffTool(currentFilePath: "a", failedFilePath: "b") == #"ksdiff "a" "b""#)
    }

    @Test(.snapshots(record: .failed)) func theInnermostTraitWins() {
      #expect(SnapshotTestingConfiguration.current.record == .failed)
    }
  }
}
