import SwiftUI
import ViewInspector
import XCTest

final class ChainTests: XCTestCase {
  func testASynchronousTestNeedsNoConformance() throws {
    let counter = Counter()
    try counter.inspect().vStack().button(1).tap()
    XCTAssertEqual(try counter.inspect().vStack().text(0).string(), "Count: 1")
  }

  func testKindsSayWhichCallsTheyHave() {
    func shape(_ kind: any BaseViewType.Type) -> [Bool] {
      [kind is any SingleViewContent.Type, kind is any MultipleViewContent.Type]
    }
    XCTAssertEqual(shape(ViewType.Text.self), [false, false])
    XCTAssertEqual(shape(ViewType.HStack.self), [false, true])
    XCTAssertEqual(shape(ViewType.ParentView.self), [true, false])
  }

  @MainActor func testAChainMirrorsTheBody() async throws {
    let name = "variable"
    let view = HStack {
      Text("literal").padding()
      AnyView(Text(name))
      Counter()
    }
    let stack = try view.inspect().hStack()
    XCTAssertEqual(try stack.text(0).string(), "literal")
    XCTAssertEqual(try stack.anyView(1).text().string(), "variable")
    let inner = try stack.view(Counter.self, 2).vStack().text(0)
    XCTAssertEqual(inner.pathToRoot, "hStack().view(Counter.self, 2).vStack().text(0)")
    XCTAssertEqual(try inner.parent().parent().parent().hStack().count, 3)
    XCTAssertEqual(try stack.anyView(1).text().parent().anyView().pathToRoot, "hStack().anyView(1)")
    XCTAssertEqual(try stack.implicitAnyView().text(0).pathToRoot, "hStack().text(0)")
    XCTAssertEqual(try view.inspect().pathToRoot, "")
  }

  @MainActor func testContainersAreCollections() async throws {
    let stack = try HStack {
      Text("a")
      if Bool("false") == true { Text("b") }
      AnyView(Text("c"))
    }.inspect().hStack()
    XCTAssertEqual(try stack[2].anyView().text().string(), "c")
    XCTAssertEqual(stack.map(\.isAbsent), [false, true, false])
    XCTAssertEqual(stack.first { (try? $0.anyView()) != nil }?.pathToRoot, "hStack().anyView(2)")
    XCTAssertThrowsError(try stack[7].text())
    assertThrows(try stack.text(1), "View for Optional<Text> is absent")
  }

  @MainActor func testErrorsNameThePlace() async throws {
    let stack = try VStack { Counter() }.inspect().vStack()
    assertThrows(try stack.text(1), "Enclosed view index '1' is out of bounds: '0 ..< 1'")
    assertThrows(
      try stack.text(0), "vStack().text(0) found ViewInspectorTests.Counter instead of Text")
    assertThrows(try stack.parent(), "VStack<Counter> does not have parent")
    assertThrows(
      try stack.view(Counter.self, 0).opacity(), "Counter does not have 'opacity' modifier")
    let pair = Screen {
      Text("a")
      Text("b")
    }
    assertThrows(
      try pair.inspect().text(),
      "Unable to extract Text: please specify its index inside parent view")
  }

  @MainActor func testForEachExpandsAnyElement() async throws {
    let rows = [(1, "one"), (2, "two")]
    let view = ForEach(rows, id: \.0) { Text($0.1) }
    XCTAssertEqual(try view.inspect().forEach().map { try $0.text().string() }, ["one", "two"])
  }

  @MainActor func testAGeometryReaderHasItsRealSize() async throws {
    let view = GeometryReader { Text("\(Int($0.size.width))×\(Int($0.size.height))") }
      .frame(width: 120, height: 30)
    XCTAssertEqual(try view.inspect().geometryReader().text().string(), "120×30")
  }

  @MainActor func testEveryContainerLeadsToItsContent() async throws {
    let text = Text("x")
    let found = try [
      Form { text }.inspect().form().text(0), Group { text }.inspect().group().text(0),
      GroupBox { text }.inspect().groupBox().text(0), List { text }.inspect().list().text(0),
      HSplitView { text }.inspect().hSplitView().text(0),
      ZStack { text }.inspect().zStack().text(0),
      VSplitView { text }.inspect().vSplitView().text(0), text.equatable().inspect().text(),
      ScrollView { text }.inspect().scrollView().text(),
      TabView { text }.inspect().tabView().text(0),
      Section { text }.inspect().section().text(0), Menu("") { text }.inspect().menu().text(0),
      NavigationView { text }.inspect().navigationView().text(),
      ScrollViewReader { _ in text }.inspect().scrollViewReader().text(),
      Grid { GridRow { text } }.inspect().grid().gridRow(0).text(0),
      LazyVGrid(columns: [GridItem()]) { text }.inspect().lazyVGrid().text(0),
      TimelineView(.everyMinute) { _ in text }.inspect().timelineView().contentView().text(),
      AsyncImage(url: nil) { _ in text }.inspect().asyncImage().contentView(.empty).text(),
      ModifiedContent(content: text, modifier: EmptyModifier()).inspect().text(),
    ]
    XCTAssertEqual(try found.map { try $0.string() }, Array(repeating: "x", count: found.count))
    XCTAssertEqual(try Divider().inspect().divider().pathToRoot, "divider()")
    XCTAssertEqual(try Image(systemName: "star").inspect().image().actualImage().name(), "star")
  }

  func testPrintingShowsFieldsAndBody() throws {
    let lines = Inspector.print(Counter(title: "Laps")).split(separator: "\n")
    XCTAssertEqual(lines.first, "Counter")
    XCTAssertTrue(lines.contains("  title: String = Laps"))
    XCTAssertTrue(lines.contains { $0.hasPrefix("  body: VStack<") })
    let tree = Inspector.attributesTree(value: 1..<3) as? [String: [String: String]]
    XCTAssertEqual(tree, ["Range<Int>": ["lowerBound: Int": "1", "upperBound: Int": "3"]])
  }
}
