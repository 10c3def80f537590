import SwiftUICore
import XCTest

@MainActor
final class PreparingTests: XCTestCase {
  private struct Root: View {
    var body: some View {
      let _ = XCTFail("Preparing ran a body")
      VStack {
        Other()
        if Bool.random() { ForEach(0..<1) { _ in Framed<Int>() }.modifier(Decorating()) }
      }
    }
  }

  private struct Other: View {
    var body: some View { Framed<Bool>() }
  }

  private struct Framed<Tag>: View {
    var body: some View { Text("") }
  }

  private struct Decorating: ViewModifier {
    func body(content: Content) -> some View {
      ZStack {
        content
        Framed<String>()
      }
    }
  }

  private struct Endless<Tag>: View {
    var body: Endless<[Tag]> { Endless<[Tag]>() }
  }

  private func isKnown(_ type: any View.Type) -> Bool {
    ViewType.usersOwn.contains { $0 == type }
  }

  func testFindsTheTypesInABodyAndStopsAtOtherViews() async {
    ViewType.prepare(Root.self)
    XCTAssertTrue(isKnown(Framed<Int>.self))
    XCTAssertTrue(isKnown(Framed<String>.self))
    XCTAssertFalse(isKnown(Other.self))
    XCTAssertFalse(isKnown(Framed<Bool>.self))
  }

  func testEndsOnATypeThatGrowsForEver() async {
    ViewType.prepare(Endless<Int>.self)
    XCTAssertTrue(isKnown(Endless<[[Int]]>.self))
  }
}
