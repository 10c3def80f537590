import SwiftUICore
import XCTest

/// Every view here is centred on a screen of 300 × 200.
@MainActor
final class LayoutTests: XCTestCase {
  func testStackSizesTheLeastFlexibleFirst() async throws {
    let row = HStack(spacing: 10) {
      box("free", nil, 10)
      Color.red.frame(maxWidth: 40).frame(height: 10).probe("capped")
      box("fixed", 100, 20)
    }
    try assertFrames(
      row, ["free": [0, 95, 140, 10], "capped": [150, 95, 40, 10], "fixed": [200, 90, 100, 20]])
  }

  func testPriorityLeavesOthersTheirMinimum() async throws {
    let row = HStack(spacing: 0) {
      Color.red.frame(minWidth: 30).probe("low")
      Color.red.probe("high").layoutPriority(1)
      Spacer()
    }
    try assertFrames(row, ["low": [0, 0, 30, 200], "high": [30, 0, 262, 200]])
  }

  func testFixedSizeStackGivesEqualHeights() async throws {
    let row = HStack(spacing: 0) {
      box("tall", 10, 50)
      box("free", 10, nil)
    }
    try assertFrames(row.fixedSize(), ["free": [150, 75, 10, 50]])
  }

  func testDefaultGapsAroundText() async throws {
    let frames = try Stage(
      VStack {
        box("a", 10, 10)
        Text("x").probe("b")
        Text("x").probe("c")
        box("d", 10, 10)
        Text("x").padding(1).probe("e")
      }
    ).frames()
    let ordered = frames.sorted { $0.key < $1.key }.map(\.value)
    let gaps = zip(ordered, ordered.dropFirst()).map { (($1.minY - $0.maxY) * 100).rounded() / 100 }
    XCTAssertEqual(gaps, [6.43, 2, 10.64, 8])
  }

  func testFlexibleFrames() async throws {
    let wide = box("child", 400, 10)
    try assertFrames(wide.frame(maxWidth: .infinity).probe("f"), ["f": [-50, 95, 400, 10]])
    try assertFrames(
      wide.frame(minWidth: 0, maxWidth: .infinity).probe("f"), ["f": [0, 95, 300, 10]])
    try assertFrames(wide.frame(minWidth: 50).probe("f"), ["f": [0, 95, 300, 10]])
    try assertFrames(
      Color.red.frame(idealWidth: 70, minHeight: 30).fixedSize().probe("f"),
      ["f": [115, 85, 70, 30]])
  }

  func testAspectRatioFitsAndOverflows() async throws {
    try assertFrames(
      Color.red.aspectRatio(3, contentMode: .fit).probe("a"), ["a": [0, 50, 300, 100]])
    try assertFrames(Color.red.scaledToFill().probe("a"), ["a": [0, -50, 300, 300]])
  }

  func testModifiersWrapAWholeRootButEachEntryOfAList() async throws {
    let pair = Group {
      box("a", 10, 10)
      box("b", 10, 10)
    }
    .padding(20)
    try assertFrames(pair, ["a": [145, 86, 10, 10], "b": [145, 104, 10, 10]])
    try assertFrames(VStack { pair }, ["a": [145, 66, 10, 10], "b": [145, 124, 10, 10]])
  }

  func testCustomGuidesReachThroughContainers() async throws {
    enum Mark: AlignmentID {
      static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
    }
    let mark = VerticalAlignment(Mark.self)
    let row = HStack(alignment: mark, spacing: 0) {
      box("plain", 10, 10)
      VStack(spacing: 0) {
        box("above", 10, 30)
        box("marked", 10, 10).alignmentGuide(mark) { $0[.top] }
      }
    }
    try assertFrames(row, ["plain": [140, 110, 10, 10], "marked": [150, 110, 10, 10]])
  }

  func testBaselinesLineUp() async throws {
    let frames = try Stage(
      HStack(alignment: .firstTextBaseline) {
        box("box", 10, 10)
        Text("x").probe("text").padding(7)
      }
    ).frames()
    let distance = try XCTUnwrap(frames["box"]).maxY - XCTUnwrap(frames["text"]).minY
    XCTAssertEqual(distance, 16.19, accuracy: 0.2)
  }

  func testZStackIgnoresASpacerAndPaintsByZIndex() async throws {
    let stack = ZStack(alignment: .bottomTrailing) {
      box("big", 40, 40).zIndex(1)
      Circle().frame(width: 10, height: 10).probe("small")
      Spacer()
    }
    try assertFrames(stack, ["big": [130, 80, 40, 40], "small": [160, 110, 10, 10]])
    XCTAssertEqual(try Stage(stack).host.draw().elements.map(\.kind), ["Circle", "Color"])
  }

  func testOnlyEdgesThatTouchTheSafeAreaExpand() async throws {
    let insets = EdgeInsets(top: 20, leading: 0, bottom: 10, trailing: 0)
    let column = VStack(spacing: 0) {
      Color.red.probe("top").ignoresSafeArea()
      box("middle", nil, 50).ignoresSafeArea()
      Color.red.probe("bottom")
    }
    try assertFrames(
      column, safeArea: insets,
      ["top": [0, 0, 300, 80], "middle": [0, 80, 300, 50], "bottom": [0, 130, 300, 60]])
  }

  func testSafeAreaInsetReservesSpaceThatCanBeIgnored() async throws {
    let view = Color.red.probe("inside").background { Color.red.probe("behind").ignoresSafeArea() }
      .safeAreaInset(edge: .bottom, spacing: 5) { box("bar", nil, 30) }
    try assertFrames(
      view, safeArea: EdgeInsets(top: 0, leading: 0, bottom: 10, trailing: 0),
      ["inside": [0, 0, 300, 155], "bar": [0, 160, 300, 30], "behind": [0, 0, 300, 200]])
  }

  func testScrollViewStartsAtItsTopAndIsTheContainer() async throws {
    let view = ScrollView {
      box("first", 50, 500)
      Color.red.containerRelativeFrame(.vertical, count: 4, spacing: 0).frame(width: 50).probe(
        "part")
    }
    .frame(height: 100)
    try assertFrames(view, ["first": [125, 50, 50, 500], "part": [125, 558, 50, 25]])
  }

  func testViewThatFitsTakesTheFirstThatDoes() async throws {
    let view = ViewThatFits(in: .horizontal) {
      box("wide", 301, 10)
      box("fits", 300, 999)
      box("last", 10, 10)
    }
    XCTAssertEqual(Array(try Stage(view).frames().keys), ["fits"])
  }

  func testLazyGridSharesWhatFixedColumnsLeave() async throws {
    let grid = LazyVGrid(columns: [GridItem(.fixed(70)), GridItem(.adaptive(minimum: 40))]) {
      ForEach(0..<4) { box("\($0)", nil, 10) }
    }
    try assertFrames(
      grid.frame(width: 200),
      [
        "0": [50, 86, 70, 10], "1": [128, 86, 57, 10], "2": [193, 86, 57, 10],
        "3": [50, 104, 70, 10],
      ])
  }

  func testGridColumnsAreAsWideAsTheirWidestCell() async throws {
    let grid = Grid(horizontalSpacing: 10, verticalSpacing: 0) {
      GridRow {
        box("narrow", 20, 10).gridColumnAlignment(.trailing)
        box("rest", nil, 10)
      }
      box("across", nil, 10)
      GridRow { box("wide", 60, 20) }
    }
    try assertFrames(
      grid,
      [
        "narrow": [40, 80, 20, 10], "rest": [70, 80, 230, 10], "across": [0, 90, 300, 10],
        "wide": [0, 100, 60, 20],
      ])
  }

  func testCustomLayoutGetsValuesAndItsCache() async throws {
    struct Step: LayoutValueKey {
      static let defaultValue: CGFloat = 0
    }
    struct Stairs: Layout {
      func makeCache(subviews: Subviews) -> [CGFloat] { subviews.map { $0[Step.self] } }

      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGFloat])
        -> CGSize
      {
        CGSize(width: 100, height: 100)
      }

      func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGFloat]
      ) {
        for (subview, step) in zip(subviews, cache) {
          subview.place(
            at: CGPoint(x: bounds.minX + step, y: bounds.minY + step), proposal: .unspecified)
        }
      }
    }
    let view = Stairs {
      box("a", nil, nil)
      box("b", nil, nil).layoutValue(key: Step.self, value: 30)
    }
    try assertFrames(view, ["a": [100, 50, 10, 10], "b": [130, 80, 10, 10]])
  }

  func testAnyLayoutKeepsStateWhenTheLayoutChanges() async throws {
    struct Child: View {
      @State var width: CGFloat = 10
      var body: some View { box("child", width, 10).onAppear { width += 10 } }
    }
    struct Screen: View {
      @State var isRow = false
      var body: some View {
        let layout = isRow ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout())
        layout {
          Child()
          box("other", 20, 10)
        }
        .onAppear { isRow = true }
      }
    }
    try assertFrames(Screen(), ["child": [130, 95, 20, 10], "other": [150, 95, 20, 10]])
  }

  func testCornersOfAFrameSnapSeparately() async throws {
    let row = HStack(spacing: 0) { ForEach(0..<3) { _ in Color.red } }.frame(width: 10 / 3)
    let widths = try Stage(row).host.draw().elements.filter { $0.kind == "Color" }
      .map { ($0.frame.width * 3).rounded() }
    XCTAssertEqual(widths, [3, 4, 3])
  }

  func testImpossibleNumbersAreSurvived() async throws {
    for bad in [CGFloat.nan, .infinity, -.infinity, -5, 1e300] {
      let view = HStack(spacing: bad) {
        Circle().frame(width: bad, height: bad).padding(bad).offset(x: bad).shadow(radius: bad)
        Text("a").frame(minWidth: bad, maxHeight: bad).position(x: bad).scaleEffect(bad)
        Capsule().aspectRatio(bad, contentMode: .fill).cornerRadius(bad).opacity(bad)
        LazyVGrid(columns: [GridItem(.adaptive(minimum: bad), spacing: bad)]) {
          Spacer(minLength: bad)
        }
      }
      XCTAssertEqual(try Stage(view).host.draw().displayList.width, 900)
    }
  }
}
