import SwiftUI
import ViewInspector
import XCTest

final class ControlTests: XCTestCase {
  @MainActor func testAControlThatCannotBeTouchedThrows() async throws {
    var taps = 0
    let button = Button("Go") { taps += 1 }
    func tap(_ view: some View) throws { try view.inspect().find(button: "Go").tap() }
    assertThrows(try tap(button.disabled(true)), "Button is unresponsive: it is disabled")
    assertThrows(try tap(VStack { button }.hidden()), "Button is unresponsive: vStack() is hidden")
    assertThrows(
      try tap(VStack { HStack { button }.allowsHitTesting(false) }),
      "Button is unresponsive: vStack().hStack(0) has allowsHitTesting set to false")
    XCTAssertEqual(taps, 0)
    try tap(Color.red.hidden().disabled(true).overlay(button))
    XCTAssertEqual(taps, 1)
  }

  @MainActor func testFields() async throws {
    var commits = 0
    let text = Binding(wrappedValue: "")
    let form = try Form {
      TextField("Name", text: text, onCommit: { commits += 1 })
      SecureField("Secret", text: text)
      TextEditor(text: text)
    }.onSubmit { commits += 10 }.inspect().form()
    try form.textField(0).setInput("Ada")
    XCTAssertEqual(try [form.secureField(1).input(), form.textEditor(2).input()], ["Ada", "Ada"])
    try form.textField(0).callOnCommit()
    try form.textField(0).callOnSubmit()
    XCTAssertEqual(commits, 11)
    XCTAssertEqual(try form.textField(0).labelView().text().string(), "Name")
  }

  @MainActor func testValues() async throws {
    let (flag, level) = (Binding(wrappedValue: false), Binding(wrappedValue: 10.0))
    let (count, date) = (Binding(wrappedValue: 1), Binding(wrappedValue: Date.distantPast))
    let stack = try VStack {
      Toggle("", isOn: flag)
      Slider(value: level, in: 10...20)
      Stepper("", value: count, in: 0...2)
      DatePicker("", selection: date)
    }.inspect().vStack()
    try stack.toggle(0).tap()
    try stack.slider(1).setValue(0.5)
    for _ in 0..<3 { try stack.stepper(2).increment() }
    try stack.datePicker(3).select(date: Date(timeIntervalSince1970: 0))
    XCTAssertTrue(try stack.toggle(0).isOn())
    XCTAssertEqual(level.wrappedValue, 15)
    XCTAssertEqual(count.wrappedValue, 2)
    XCTAssertEqual(date.wrappedValue, Date(timeIntervalSince1970: 0))
  }

  @MainActor func testAPickerChecksTheTypeOfItsValue() async throws {
    let picker = try Picker("Size", selection: Binding(wrappedValue: 1)) {
      Text("S").tag(1)
      Text("L").tag(2)
    }.inspect().picker()
    try picker.select(value: 2)
    XCTAssertEqual(try picker.selectedValue(Int.self), 2)
    XCTAssertEqual(try picker.text(1).tag(), 2)
    assertThrows(
      try picker.select(value: "L"),
      "select(value:) expected a value of type Int but received String")
  }

  @MainActor func testADisclosureGroupKeepsItsOwnState() async throws {
    let view = try DisclosureGroup("More") { Text("Inside") }.inspect()
    XCTAssertEqual(view.strings, ["Inside", "More"])
    try view.disclosureGroup().expand()
    XCTAssertTrue(try view.disclosureGroup().isExpanded())
  }

  @MainActor func testRowsAreDeleted() async throws {
    let view = try WithState(value: ["a", "b"]) { rows in
      List {
        ForEach(rows.wrappedValue, id: \.self) { Text($0) }.onDelete {
          rows.wrappedValue.remove(atOffsets: $0)
        }
      }
    }.inspect()
    try view.list().forEach(0).callOnDelete([0])
    XCTAssertEqual(view.strings, ["b"])
  }

  @MainActor func testCallbacksRunOnlyWhenCalled() async throws {
    var log: [String] = []
    let text = try Text("").onAppear { log.append("appear") }
      .onChange(of: 1) { log.append("\($0) to \($1)") }
      .onTapGesture { log.append("tap") }
      .task { log.append("task") }
      .inspect().text()
    try text.callOnChange(newValue: 2)
    try text.callOnTapGesture()
    try await text.callTask()
    try text.callOnAppear()
    XCTAssertEqual(log, ["1 to 2", "tap", "task", "appear"])
    assertThrows(
      try text.callOnChange(newValue: 2, index: 1),
      "Text does not have 'onChange' modifier at index 1")
  }

  @MainActor func testGestures() async throws {
    let view = try WithState(value: 1.0) { scale in
      Text("\(Int(scale.wrappedValue))").gesture(
        MagnificationGesture().onChanged { scale.wrappedValue = $0 }.simultaneously(
          with: TapGesture(count: 2)),
        including: .gesture)
    }.inspect()
    let pair = try view.text().gesture(SimultaneousGesture<MagnificationGesture, TapGesture>.self)
    try pair.first(MagnificationGesture.self).callOnChanged(value: CGFloat(3))
    XCTAssertEqual(view.strings, ["3"])
    XCTAssertEqual(try pair.gestureMask(), .gesture)
    XCTAssertEqual(try pair.second(TapGesture.self).actualGesture().count, 2)
    assertThrows(
      try pair.second(TapGesture.self).callOnEnded(value: ()),
      "TapGesture does not have 'onEnded' callback")
  }

  @MainActor func testStyles() async throws {
    struct Fading: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        configuration.label.opacity(configuration.isPressed ? 0.5 : 1)
      }
    }
    XCTAssertEqual(try Fading().inspect(isPressed: true).styleConfigurationLabel().opacity(), 0.5)
    let button = try Button("Go") {}.buttonStyle(Fading()).inspect().button()
    XCTAssertTrue(try button.buttonStyle() is Fading)
    XCTAssertEqual(try button.labelView().text().string(), "Go")
  }
}
