import SwiftUI
import XCTest

@MainActor
final class ScrollPositionTests: XCTestCase {
  /// How far below the top of a scroll view 100 pt tall its content starts.
  private func start(ofContent height: CGFloat, anchoredFor role: ScrollAnchorRole) throws
    -> CGFloat
  {
    var start = CGFloat.nan
    _ = try drawScreen(
      ScrollView {
        Color.red.frame(height: height)
          .onGeometryChange(for: CGFloat.self) {
            $0.frame(in: .scrollView).minY
          } action: {
            start = $0
          }
      }
      .defaultScrollAnchor(.bottom, for: role).frame(height: 100))
    return start
  }

  func testEachAnchorRolePlacesItsOwnKindOfContent() async throws {
    XCTAssertEqual(
      try [20, 400].map { try start(ofContent: $0, anchoredFor: .alignment) }, [80, 0])
    XCTAssertEqual(
      try [20, 400].map { try start(ofContent: $0, anchoredFor: .initialOffset) }, [0, -300])
  }

  func testPinnedViewsStayInSightWhileTheirSectionsAre() async throws {
    func tops(_ pinned: PinnedScrollableViews, scrolledTo anchor: UnitPoint) throws -> [CGFloat?] {
      var tops: [String: CGFloat] = [:]
      func mark(_ name: String) -> some View {
        Color.blue.frame(height: 20).onGeometryChange(for: CGFloat.self) {
          $0.frame(in: .scrollView).minY
        } action: {
          tops[name] = $0
        }
      }
      _ = try drawScreen(
        ScrollView {
          LazyVStack(spacing: 0, pinnedViews: pinned) {
            ForEach(["a", "b"], id: \.self) { name in
              Section {
                ForEach(0..<50) { _ in Color.red.frame(height: 20) }
              } header: {
                mark(name + " header")
              } footer: {
                mark(name + " footer")
              }
            }
          }
        }
        .defaultScrollAnchor(anchor).frame(height: 100))
      return ["a header", "a footer", "b header", "b footer"].map { tops[$0] }
    }
    XCTAssertEqual(try tops([], scrolledTo: .bottom), [-1980, -960, -940, 80])
    XCTAssertEqual(try tops(.sectionHeaders, scrolledTo: .bottom), [-980, -960, 0, 80])
    XCTAssertEqual(try tops(.sectionFooters, scrolledTo: .top).prefix(2), [0, 80])
  }

  func testScrollingOneViewLeavesTheOthersWhereTheyAre() async throws {
    var tops: [String: CGFloat] = [:]
    _ = try drawScreen(
      ScrollViewReader { proxy in
        HStack {
          ForEach(["left", "middle", "right"], id: \.count) { name in
            ScrollView {
              VStack(spacing: 0) {
                Color.red.frame(height: 300)
                Color.blue.frame(height: 20)
                  .onGeometryChange(for: CGFloat.self) {
                    $0.frame(in: .scrollView).minY
                  } action: {
                    tops[name] = $0
                  }
                  .id(name)
              }
            }
          }
        }
        .frame(height: 100)
        .onAppear { for name in ["left", "right"] { proxy.scrollTo(name, anchor: .bottom) } }
      })
    XCTAssertEqual(tops, ["left": 80, "middle": 300, "right": 80])
  }
}
