import StillsRasterizer
import StillsSnapshotModel
import SwiftUI
import XCTest

@MainActor
final class NavigationTests: XCTestCase {
  func testARelativeFrameFillsWhatBarsAndSheetsLeave() async throws {
    func frames(_ content: some View) throws -> [[Double]] {
      let screens: [any View] = [
        NavigationStack { content.navigationTitle("Title") },
        TabView { content.tabItem { Text("Tab") } },
        Color.clear.sheet(isPresented: .constant(true)) { content.presentationDetents([.medium]) },
      ]
      return try screens.map { screen in
        let frame = try XCTUnwrap(
          drawScreen(AnyView(screen)).all("Color").first { $0.color == "#FF3B30" }
        ).frame
        return [frame.x, frame.y, frame.width, frame.height]
      }
    }
    XCTAssertEqual(
      try frames(Color.red.containerRelativeFrame([.horizontal, .vertical])), try frames(Color.red))
  }

  func testBarsTakeTheirHeightsFromTheContent() async throws {
    func area(_ dress: (Color) -> some View) throws -> [Double] {
      try drawScreen(NavigationStack { dress(.red) }).redSpan()
    }
    XCTAssertEqual(try area { $0 }, [47, 810])
    XCTAssertEqual(try area { $0.navigationTitle("A") }, [143, 810])
    XCTAssertEqual(try area { $0.navigationBarTitle("A", displayMode: .inline) }, [91, 810])
    XCTAssertEqual(try area { $0.navigationTitle("A").navigationBarHidden(true) }, [47, 810])
    XCTAssertEqual(
      try area { $0.navigationTitle("A").searchable(text: .constant("")) }, [195, 810])
    XCTAssertEqual(
      try area { $0.toolbar { ToolbarItem(placement: .bottomBar) { Text("B") } } }, [47, 761])
  }

  func testItemsStandAtTheMarginsAndSwapSidesRightToLeft() async throws {
    let screen = NavigationStack {
      Color.red.navigationBarTitle("Title", displayMode: .inline)
        .navigationBarItems(leading: Button("Cancel") {}, trailing: Button("Save") {})
    }
    let drawing = try drawScreen(screen)
    let (save, title) = (try drawing.text("Save").frame, try drawing.text("Title").frame)
    XCTAssertEqual(try drawing.text("Cancel").frame.x, 16)
    XCTAssertEqual(save.x + save.width, 374, accuracy: 0.01)
    XCTAssertEqual(title.x + title.width / 2, 195, accuracy: 0.34)
    let mirrored = try drawScreen(screen.environment(\.layoutDirection, .rightToLeft))
    XCTAssertEqual(try mirrored.text("Save").frame.x, 16)
  }

  func testTheInnermostTitleWinsAndIgnoresTheStylesAroundIt() async throws {
    let drawing = try drawScreen(
      NavigationStack { Color.red.navigationTitle("Inner").navigationTitle("Outer") }
        .foregroundStyle(.green))
    XCTAssertEqual(drawing.texts, ["Inner"])
    XCTAssertEqual(try drawing.text("Inner").color, "#000000")
  }

  func testToolbarContentSeesTheObjectsWhereItWasDeclared() async throws {
    final class Model: ObservableObject { let name: String = "From the model" }
    struct Items: ToolbarContent {
      @EnvironmentObject var model: Model
      var body: some ToolbarContent {
        Group {
          ToolbarItem { Text(model.name) }
          if model.name.isEmpty { ToolbarItem { Text("Absent") } }
        }
      }
    }
    let screen = NavigationStack { Color.red.toolbar { Items() }.environmentObject(Model()) }
    XCTAssertEqual(try drawScreen(screen).texts, ["From the model"])
  }

  func testAToolbarInAListRowSettles() async throws {
    let screen = NavigationView {
      List { Text("Row").navigationTitle("Title").toolbar { Button("Edit") {} } }
    }
    XCTAssertEqual(Set(try drawScreen(screen).texts), ["Row", "Title", "Edit"])
  }

  func testAPathShowsItsLastScreenWithTheWayBack() async throws {
    let screen = NavigationStack(path: .constant([1, 2])) {
      Text("Root").navigationDestination(for: Int.self) {
        Text("Screen \($0)").navigationTitle("Title \($0)")
      }
    }
    XCTAssertEqual(Set(try drawScreen(screen).texts), ["Screen 2", "Title 2", "Title 1"])
  }

  func testDismissPopsOneScreen() async throws {
    struct Stack: View {
      @State private var path: NavigationPath = NavigationPath(["first", "second"])
      var body: some View {
        NavigationStack(path: $path) {
          Text("Root").navigationDestination(for: String.self) { name in
            if name == "second" { Leaver() } else { Text(name) }
          }
        }
      }
    }
    XCTAssertEqual(Set(try drawScreen(Stack()).texts), ["first", "Back"])
  }

  func testAValueWithoutDestinationIsNamed() async throws {
    let drawing = try drawScreen(NavigationStack(path: .constant([1.5])) { Text("Root") })
    XCTAssertTrue(drawing.warnings.contains { $0.contains("navigationDestination(for: Double") })
  }

  func testALinkIsDisabledOutsideAStackAndPushesWhenActive() async throws {
    func link(isActive: Bool) -> some View {
      NavigationLink("Link", destination: Text("Pushed"), isActive: .constant(isActive))
    }
    let inside = try drawScreen(NavigationView { link(isActive: false) })
    XCTAssertEqual(try inside.text("Link").color, "#007AFF")
    XCTAssertNotEqual(try drawScreen(link(isActive: false)).text("Link").color, "#007AFF")
    let pushed = try drawScreen(NavigationView { link(isActive: true) })
    XCTAssertEqual(Set(pushed.texts), ["Pushed", "Back"])
  }

  func testASplitViewCollapsesToTheSelectedColumn() async throws {
    func split(selection: Int?) -> some View {
      NavigationSplitView {
        List(selection: .constant(selection)) { Text("Row").tag(1) }
      } detail: {
        Text("Detail")
      }
    }
    XCTAssertEqual(try drawScreen(split(selection: nil)).texts, ["Row"])
    XCTAssertEqual(Set(try drawScreen(split(selection: 1)).texts), ["Detail", "Back"])
    let wide = split(selection: nil).environment(\.horizontalSizeClass, .regular)
    XCTAssertEqual(try drawScreen(wide).texts, ["Row", "Detail"])
  }

  func testAPathSurvivesEncoding() async throws {
    var path = NavigationPath([1])
    path.append("two")
    let data = try JSONEncoder().encode(XCTUnwrap(path.codable))
    let decoded = try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)
    XCTAssertEqual(NavigationPath(decoded), path)
  }

  func testOnlyTheSelectedTabIsShownAboveItsBar() async throws {
    let drawing = try drawScreen(
      TabView(selection: .constant("b")) {
        Text("First").tabItem { Label("A", systemImage: "star") }.tag("a")
        Color.red.tabItem { VStack { Text("B") } }.tag("b").badge(7)
      })
    XCTAssertEqual(drawing.texts, ["A", "B", "7"])
    XCTAssertEqual(try drawing.redSpan(), [47, 761])
    let title = try drawing.text("B")
    XCTAssertEqual(title.color, "#007AFF")
    XCTAssertEqual(title.frame.x + title.frame.width / 2, 292.5, accuracy: 0.34)
  }

  func testAScreenHidesTheTabBar() async throws {
    let tabs = TabView {
      Tab("A", systemImage: "star") { NavigationStack { Color.red.toolbar(.hidden, for: .tabBar) } }
    }
    XCTAssertEqual(try drawScreen(tabs).redSpan(), [47, 810])
  }

  func testTabContentComposesAndOverflowsIntoMore() async throws {
    struct Numbers: TabContent {
      var body: some TabContent<Int> {
        TabSection("Numbers") {
          ForEach(1..<7, id: \.self) { number in
            Tab("T\(number)", systemImage: "star", value: number) { Text("Screen \(number)") }
          }
        }
      }
    }
    let drawing = try drawScreen(TabView(selection: .constant(2)) { Numbers() })
    XCTAssertEqual(drawing.texts, ["Screen 2", "T1", "T2", "T3", "T4", "More"])
  }
}

/// Dismisses itself as soon as it appears.
struct Leaver: View {
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View { Text("Leaving").onAppear { dismiss() } }
}

extension Drawing {
  /// The top and bottom of the one red area, to a tenth of a point.
  func redSpan(line: UInt = #line) throws -> [Double] {
    let frame = try XCTUnwrap(elements.first { $0.color == "#FF3B30" }, line: line).frame
    return [frame.y, frame.y + frame.height].map { ($0 * 10).rounded() / 10 }
  }
}
