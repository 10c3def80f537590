import StillsSnapshotModel
import SwiftUI
import XCTest

/// Calls that only trailing closures or defaults tell apart reach the right initializer.
@MainActor
final class ControlSpellingTests: XCTestCase {
  private let title: String = "Title"

  func testSliders() async throws {
    let value = Binding.constant(CGFloat(2))
    var edits: [Bool] = []
    Slider(value: value, in: 0...4) { edits.append($0) }.onEditingChanged(true)
    Slider(value: value, in: 0...4, step: 1) {
      Text("Label")
    } onEditingChanged: {
      edits.append($0)
    }.onEditingChanged(false)
    XCTAssertEqual(edits, [true, false])
    XCTAssertEqual(Slider(value: value, in: 0...4, step: 0.5) { Text("Label") }.step, 0.5)
    XCTAssertEqual(
      Slider(value: value, in: 0...4, onEditingChanged: { _ in }) { Text("A") }.fraction, 0.5)
    let old = Slider(
      value: value, in: 0...4, minimumValueLabel: Text("0"), maximumValueLabel: Text("4")
    ) {
      Text("Label")
    }
    XCTAssertEqual(try draw(old).texts, ["0", "4"])
  }

  func testSteppers() async throws {
    var calls: [String] = []
    let titled = Stepper(title) {
      calls.append("up")
    } onDecrement: {
      calls.append("down")
    }
    titled.decrement.perform()
    let built = Stepper {
      Text("Label")
    } onIncrement: {
      calls.append("up")
    } onDecrement: {
    }
    built.increment.perform()
    XCTAssertEqual(calls, ["down", "up"])
    XCTAssertFalse(
      Stepper(onIncrement: nil, onDecrement: {}) { Text("Label") }.increment.isPossible())
    XCTAssertEqual(try draw(Stepper(value: .constant(1.5), step: 0.25) { Text("A") }).texts, ["A"])
    XCTAssertEqual(try draw(Stepper("B", value: .constant(1), in: 0...2) { _ in }).texts, ["B"])
  }

  func testFields() async throws {
    var calls: [String] = []
    let text = Binding.constant("")
    TextField("A", text: text) { calls.append("commit") }.input.onCommit()
    TextField(title, text: text) { calls.append("editing \($0)") }.input.onEditingChanged(true)
    TextField("A", text: text) { _ in
    } onCommit: {
      calls.append("both")
    }.input.onCommit()
    SecureField("A", text: text) { calls.append("secure") }.input.onCommit()
    XCTAssertEqual(calls, ["commit", "editing true", "both", "secure"])
    let fields = VStack {
      TextField(text: text, axis: .vertical) { Text("A") }
      TextField("B", value: .constant(nil as Int?), format: .number)
      TextField(title, value: .constant(3), format: .number)
      TextField("D", value: .constant(0.5), format: .percent)
    }
    XCTAssertEqual(try draw(fields).texts, ["A", "B", "3", "50%"])
  }

  func testProgressViewsAndGauges() async throws {
    XCTAssertEqual(ProgressView(title, value: 25, total: 100).fractionCompleted, 0.25)
    XCTAssertEqual(ProgressView(value: Float(0.5)) { Text("Label") }.fractionCompleted, 0.5)
    XCTAssertNil(ProgressView(value: nil as Double?).fractionCompleted)
    XCTAssertNil(ProgressView { Text("Label") }.fractionCompleted)
    XCTAssertEqual(
      ProgressView(timerInterval: Date.distantPast...(.distantPast + 1)).fractionCompleted, 0)
    let spinner = ProgressView(value: 0.5).progressViewStyle(CircularProgressViewStyle(tint: .red))
    XCTAssertEqual(try draw(spinner).size, CGSize(width: 20, height: 20))
    XCTAssertEqual(Gauge(value: 3, in: 2...6) { Text("Label") }.value, 0.25)
  }

  func testShareLinks() async throws {
    let (url, image) = (URL(filePath: "/a"), Image(systemName: "star"))
    let links = VStack {
      ShareLink(item: url)
      ShareLink("A", item: "text", subject: Text("Subject"))
      ShareLink(title, items: [url, url])
      ShareLink(item: image, preview: SharePreview("Star", image: image)) { Text("B") }
      ShareLink(Text("C"), items: [image]) { SharePreview(self.title, icon: $0) }
      ShareLink(items: ["text"]) { Text("D") }
    }
    XCTAssertEqual(try draw(links).texts, ["Share…", "A", "Title", "B", "C", "D"])
  }
}
