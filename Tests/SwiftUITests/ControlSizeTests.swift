import StillsSnapshotModel
import SwiftUI
import XCTest

/// The sizes of controls, against those of iOS.
@MainActor
final class ControlSizeTests: XCTestCase {
  private func size(_ view: some View) throws -> CGSize { try draw(view).size }

  func testSwitchFillsTheWidthUnlessItsLabelIsHidden() async throws {
    let toggle = Toggle("Wi-Fi", isOn: .constant(true))
    XCTAssertEqual(try size(toggle), CGSize(width: 390, height: 31))
    XCTAssertEqual(try size(toggle.labelsHidden()), CGSize(width: 49, height: 31))
    XCTAssertEqual(
      try size(toggle.fixedSize()).width, try size(Text("Wi-Fi")).width + 8 + 49, accuracy: 0.01)
  }

  func testFixedSizes() async throws {
    XCTAssertEqual(try size(Slider(value: .constant(0.5))), CGSize(width: 390, height: 31))
    XCTAssertEqual(
      try size(Stepper("", value: .constant(1)).labelsHidden()), CGSize(width: 94, height: 32))
    XCTAssertEqual(
      try size(ColorPicker("", selection: .constant(Color.red)).labelsHidden()),
      CGSize(width: 28, height: 28))
    XCTAssertEqual(try size(ProgressView()), CGSize(width: 20, height: 20))
    XCTAssertEqual(try size(ProgressView(value: 0.5)), CGSize(width: 390, height: 4))
    let picker = Picker("", selection: .constant(0)) { Text("A").tag(0) }
    XCTAssertEqual(try size(picker.pickerStyle(.segmented)), CGSize(width: 390, height: 32))
    XCTAssertEqual(try size(picker.pickerStyle(.wheel)), CGSize(width: 390, height: 216))
  }

  func testFieldHeights() async throws {
    let field = TextField("Name", text: .constant(""))
    XCTAssertEqual(try size(field), CGSize(width: 390, height: 22))
    XCTAssertEqual(try size(field.textFieldStyle(.roundedBorder)).height, 34)
    XCTAssertEqual(try size(SecureField("", text: .constant(""))).height, 21)
    XCTAssertEqual(try size(SecureField("", text: .constant("abc"))).height, 20.33, accuracy: 0.01)
  }

  func testOnlyAVerticalFieldGrowsWithItsLines() async throws {
    let text = Binding.constant("a\nb\nc")
    XCTAssertEqual(try size(TextField("", text: text).lineLimit(3)).height, 22)
    XCTAssertEqual(try size(TextField("", text: text, axis: .vertical)).height, 66)
    XCTAssertEqual(try size(TextField("", text: text, axis: .vertical).lineLimit(2)).height, 44)
    let empty = TextField("Notes", text: .constant(""), axis: .vertical)
    XCTAssertEqual(try size(empty.lineLimit(4, reservesSpace: true)).height, 88)
  }

  func testControlsKeepEightPointsApart() async throws {
    let stack = VStack {
      Toggle("A", isOn: .constant(true))
      Stepper("B", value: .constant(1))
      TextField("C", text: .constant(""))
      TextField("D", text: .constant(""))
    }
    XCTAssertEqual(try size(stack).height, 131, "31 + 32 + 22 + 22, and three gaps")
  }

  func testControlsLeaveFormRowsAtTheirStandardHeight() async throws {
    let drawing = try drawScreen(
      Form {
        Toggle("A", isOn: .constant(true))
        Stepper("B", value: .constant(1))
        DatePicker("C", selection: .constant(.distantFuture))
        Picker("D", selection: .constant(0)) { Text("Zero").tag(0) }
        LabeledContent("E") {
          Picker("", selection: .constant(0)) { Text("Zero").tag(0) }.pickerStyle(.segmented)
        }
      })
    let tops = try ["A", "B", "C", "D", "E"].map { try drawing.text($0).frame.y }
    for (upper, lower) in zip(tops, tops.dropFirst()) {
      XCTAssertEqual(lower - upper, 44, accuracy: 0.01)
    }
  }

  func testSegmentsAreEquallyWide() async throws {
    let drawing = try draw(
      Picker("", selection: .constant(0)) {
        ForEach(["A", "A long one", "BC"], id: \.self) { Text($0) }
      }.pickerStyle(.segmented))
    let centers = drawing.all("Text").map { $0.frame.x + $0.frame.width / 2 }
    XCTAssertEqual(centers.map { $0.rounded() }, [65, 195, 325])
  }

  func testLabeledContentMirrorsAndStacks() async throws {
    let row = LabeledContent("City", value: "Oslo")
    XCTAssertEqual(try draw(row).text("Oslo").frame.maxX, 390, accuracy: 0.01)
    XCTAssertEqual(
      try draw(row.environment(\.layoutDirection, .rightToLeft)).text("Oslo").frame.x, 0)
    let large = try draw(row.dynamicTypeSize(.accessibility3))
    XCTAssertEqual(try large.text("Oslo").frame.x, 0)
    XCTAssertGreaterThanOrEqual(try large.text("Oslo").frame.y, try large.text("City").frame.maxY)
  }

  func testValuesWithNoAnswerDrawAnEmptyTrack() async throws {
    XCTAssertEqual(Slider(value: .constant(Double.nan)).fraction, 0)
    XCTAssertEqual(Slider(value: .constant(5.0), in: 5...5).fraction, 0)
    XCTAssertEqual(Slider(value: .constant(Double.infinity)).fraction, 1)
    XCTAssertEqual(ProgressView(value: 0.0, total: 0).fractionCompleted, 0)
    XCTAssertEqual(ProgressView(value: 1.0, total: .nan).fractionCompleted, 1)
    XCTAssertEqual(try size(Slider(value: .constant(Double.nan))).height, 31)
  }
}
