import SwiftUICore
import XCTest

private struct Pick: _VariadicView_MultiViewRoot {
  let position: Int
  func body(children: _VariadicView.Children) -> some View { children[position] }
}

private struct Twice: ViewModifier {
  func body(content: Content) -> some View {
    content
    content.textCase(.uppercase)
  }
}

private struct Pair: View {
  var body: some View {
    Text("d")
    Text("e")
  }
}

@MainActor
final class VariadicViewTests: XCTestCase {
  @ViewBuilder private var content: some View {
    Group {
      Text("a")
      EmptyView()
      Text?.none
    }
    AnyView(ForEach(["b", "c"], id: \.self) { Text($0) })
    Pair()
    Text("f").modifier(Twice())
    HStack { Pair() }
  }

  func testARootCanSelectEachChild() async throws {
    let picked = try (0..<8).map { position in
      try Stage(_VariadicView.Tree(Pick(position: position)) { content }).texts().joined()
    }
    XCTAssertEqual(picked, ["a", "b", "c", "d", "e", "f", "F", "de"])
  }

  func testAModifierOnAGroupReachesEachChild() async throws {
    let tree = _VariadicView.Tree(Pick(position: 1)) {
      Group {
        box("a", 10, 10)
        box("b", 20, 20)
      }
      .padding(5).probe("padded")
    }
    try assertFrames(tree, ["b": [140, 90, 20, 20], "padded": [135, 85, 30, 30]])
  }

  func testAChildThatIsNotPlacedIsNotBuilt() async throws {
    struct Noisy: View {
      let log: Log
      let name: String
      var body: some View { VStack { log.note(name) }.padding() }
    }
    let log = Log()
    _ = try Stage(
      _VariadicView.Tree(Pick(position: 1)) {
        Noisy(log: log, name: "first")
        Noisy(log: log, name: "second")
      })
    XCTAssertEqual(log.events, ["second"])
  }

  func testChildrenTakeTheEnvironmentOfTheirPlaceAndKeepIDsAndTags() async throws {
    struct Reversed: _VariadicView_UnaryViewRoot {
      func body(children: _VariadicView.Children) -> some View {
        ForEach(children.reversed()) { child in
          child.textCase(child.id(as: String.self) == "b" ? .uppercase : nil)
        }
      }
    }
    let tree = _VariadicView.Tree(Reversed()) { ForEach(["a", "b"], id: \.self) { Text($0) } }
    XCTAssertEqual(try Stage(tree).texts(), ["B", "a"])
    let tagged = Group(subviews: Pair().tag(3)) { subviews in
      Text("\(subviews.count { $0.containerValues.hasTag(3) })")
    }
    XCTAssertEqual(try Stage(tagged).texts(), ["2"])
  }

  func testAChangeOfStateInTheContentReachesTheRoot() async throws {
    struct Growing: View {
      @State var count = 1
      var body: some View {
        ForEach(0..<count, id: \.self) { Text("\($0)").onAppear { count = 3 } }
      }
    }
    XCTAssertEqual(try Stage(ForEach(subviews: Growing()) { $0 }).texts(), ["0", "1", "2"])
  }
}
