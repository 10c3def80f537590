import StillsSnapshotModel
import SwiftUI
import XCTest

/// The expected numbers were measured on iOS 18.
@MainActor
final class ListTests: XCTestCase {
  private func cells(of drawing: Drawing) -> [[Double]] {
    drawing.all("Color").filter { $0.color == "#FFFFFF" }.map { cell in
      [cell.frame.x, cell.frame.y, cell.frame.width, cell.frame.height].map {
        ($0 * 100).rounded() / 100
      }
    }
  }

  func testRowsStartBelowTheSafeAreaAndAreInset() async throws {
    let drawing = try drawScreen(
      List {
        Text("One")
        Color.red.frame(height: 60)
      })
    XCTAssertEqual(cells(of: drawing), [[20, 82, 350, 44], [20, 126, 350, 82]])
    XCTAssertEqual(try drawing.text("One").frame.x, 40)
  }

  func testHeadersAndFootersTakeTheirBlocks() async throws {
    let drawing = try drawScreen(
      List {
        Section(header: Text("First"), footer: Text("Note")) { Text("a") }
        Section("Second") { Text("b") }
      })
    XCTAssertEqual(drawing.texts, ["FIRST", "a", "Note", "SECOND", "b"])
    let tops = cells(of: drawing).map { $0[1] }
    XCTAssertEqual(tops[1] - tops[0], 44 + 33.67 + 38.67, accuracy: 0.02)
  }

  func testSectionsWithoutCaptionsAre35Apart() async throws {
    let drawing = try drawScreen(
      Form {
        Text("loose")
        Section { Text("a") }
      })
    XCTAssertEqual(cells(of: drawing).map { $0[1] }, [82, 161])
  }

  func testTheOptionNearestToARowWins() async throws {
    let drawing = try drawScreen(
      List {
        Section {
          Text("a").listRowBackground(Color.red)
          Text("b").badge(3)
        }
        .listRowBackground(Color.blue)
      })
    XCTAssertEqual(drawing.all("Color").map(\.color), ["#FF3B30", "#007AFF"])
    XCTAssertEqual(try drawing.text("3").frame.maxX, 350, accuracy: 0.4)
  }

  func testALongListBuildsOnlyItsFirstRowsAndScrollsToOthers() async throws {
    XCTAssertLessThan(try drawScreen(List(0..<5000) { Text("\($0)") }).texts.count, 30)
    let scrolled = try drawScreen(
      ScrollViewReader { proxy in
        List(0..<100) { Text("\($0)") }.listStyle(.plain).onAppear {
          proxy.scrollTo(50, anchor: .top)
        }
      })
    XCTAssertEqual(try scrolled.text("50").frame.y, 47 + 11.83, accuracy: 0.34)
  }

  func testDisclosedRowsAreIndentedAndHiddenOnesNotMade() async throws {
    let drawing = try drawScreen(
      List {
        DisclosureGroup("Open", isExpanded: .constant(true)) { Text("Inner") }
        DisclosureGroup("Shut") { Text("Hidden") }
      })
    XCTAssertEqual(drawing.texts, ["Open", "Inner", "Shut"])
    XCTAssertEqual(try drawing.text("Inner").frame.x, 60)
  }

  func testATableShowsOneColumnAtCompactWidth() async throws {
    struct Item: Identifiable { let id: String }
    let table = Table([Item(id: "a")]) {
      TableColumn("Name", value: \.id)
      TableColumn("Size") { Text("\($0.id.count)") }
    }
    XCTAssertEqual(try drawScreen(table).texts, ["a"])
    XCTAssertEqual(
      try drawScreen(table.environment(\.horizontalSizeClass, .regular)).texts,
      ["Name", "Size", "a", "1"])
  }

  func testCustomContainersSeeSections() async throws {
    let content: some View = Group {
      Section("Head") { ForEach(0..<2) { Text("\($0)") } }
      Text("loose")
    }
    let counts = ForEach(sections: content) { Text("\($0.header.count) \($0.content.count)") }
    XCTAssertEqual(try draw(counts).texts, ["1 2", "0 1"])
  }

  func testOffsetsMoveAndRemove() async throws {
    var letters = ["a", "b", "c", "d"]
    letters.move(fromOffsets: [0, 3], toOffset: 2)
    XCTAssertEqual(letters, ["b", "a", "d", "c"])
    letters.remove(atOffsets: [1, 2])
    XCTAssertEqual(letters, ["b", "c"])
  }
}
