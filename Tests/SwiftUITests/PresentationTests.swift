import StillsRasterizer
import StillsSnapshotModel
import SwiftUI
import XCTest

@MainActor
final class PresentationTests: XCTestCase {
  func testAnUnpresentedSheetNeverRunsItsContent() async throws {
    var runs = 0
    func content() -> Text {
      runs += 1
      return Text("Sheet")
    }
    let view = Text("Presenter").sheet(isPresented: .constant(false)) { content() }
    XCTAssertEqual(try drawScreen(view).texts, ["Presenter"])
    XCTAssertEqual(runs, 0)
  }

  func testASheetRestsAtItsSelectedOrLowestDetent() async throws {
    func span(_ dress: @escaping (Color) -> some View) throws -> [Double] {
      try drawScreen(Text("A").sheet(isPresented: .constant(true)) { dress(.red) }).redSpan()
    }
    XCTAssertEqual(try span { $0 }, [57, 810])
    XCTAssertEqual(try span { $0.presentationDetents([.large, .height(200)]) }, [610, 810])
    XCTAssertEqual(try span { $0.presentationDetents([.height(5000)]) }, [57, 810])
    XCTAssertEqual(
      try span { $0.presentationDetents([.height(9), .large], selection: .constant(.large)) },
      [57, 810])
  }

  func testACoverEscapesThePresentersFrame() async throws {
    let view = Text("A").fullScreenCover(isPresented: .constant(true)) { Color.red }.clipped()
    XCTAssertEqual(try drawScreen(view).redSpan(), [47, 810])
  }

  func testDismissClosesTheSheetAndCallsBack() async throws {
    struct Presenter: View {
      @State private var isPresented: Bool = true
      @State private var dismissals: Int = 0
      var body: some View {
        Text("Dismissed \(dismissals)")
          .sheet(isPresented: $isPresented, onDismiss: { dismissals += 1 }, content: Leaver.init)
      }
    }
    XCTAssertEqual(try drawScreen(Presenter()).texts, ["Dismissed 1"])
  }

  func testAPopoverIsASheetUnlessItRefuses() async throws {
    func popover(_ adaptation: PresentationAdaptation) -> some View {
      Color.blue.frame(width: 40, height: 41).popover(isPresented: .constant(true)) {
        Color.red.frame(width: 100, height: 50).presentationCompactAdaptation(adaptation)
      }
    }
    XCTAssertEqual(try drawScreen(popover(.automatic)).all("Sheet").count, 1)
    // The presenter ends at 449, and the arrow takes 13.
    XCTAssertEqual(try drawScreen(popover(.popover)).redSpan(), [462, 512])
  }

  func testAnAlertAddsCancelBesideADestructiveButton() async throws {
    let drawing = try drawScreen(
      Color.clear.alert("Title", isPresented: .constant(true)) {
        Button("Delete", role: .destructive) {}
      } message: {
        Text("Message")
      })
    XCTAssertEqual(drawing.texts, ["Title", "Message", "Cancel", "Delete"])
    XCTAssertEqual(drawing.all("Alert").map(\.frame.width), [270])
    XCTAssertEqual(try drawing.text("Cancel").frame.y, try drawing.text("Delete").frame.y)
    XCTAssertEqual(try drawing.text("Delete").color, "#FF3B30")
  }

  func testTheOlderAlertDefaultsToOK() async throws {
    let view = Color.clear.alert(isPresented: .constant(true)) { Alert(title: Text("Title")) }
    XCTAssertEqual(try drawScreen(view).texts, ["Title", "OK"])
  }

  func testAConfirmationDialogHidesItsTitleAndPutsCancelLast() async throws {
    let drawing = try drawScreen(
      Color.clear.confirmationDialog("Title", isPresented: .constant(true)) {
        Button("Never mind", role: .cancel) {}
        Button("Save") {}
      })
    XCTAssertEqual(drawing.texts, ["Save", "Never mind"])
    XCTAssertEqual(drawing.all("Button").map(\.frame.y), [688, 753])
  }
}
