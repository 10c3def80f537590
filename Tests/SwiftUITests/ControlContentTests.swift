import StillsSnapshotModel
import SwiftUI
import XCTest

/// What controls show of their values, and what they do to their bindings.
@MainActor
final class ControlContentTests: XCTestCase {
  private func stored<Value>(_ initial: Value) -> Binding<Value> {
    var value = initial
    return Binding(get: { value }, set: { value = $0 })
  }

  private func shownOption(for selection: some Hashable) throws -> [String] {
    let picker = Picker("", selection: .constant(selection)) {
      Text("None").tag(nil as Int?)
      Divider()
      Section("Numbers") { ForEach(1..<3) { Text("Number \($0)") } }
      Text("Word").tag("word")
    }
    return try draw(picker).texts
  }

  func testPickerFindsItsSelectionByTagOrIdentity() async throws {
    XCTAssertEqual(try shownOption(for: 2), ["Number 2"])
    XCTAssertEqual(try shownOption(for: 2 as Int?), ["Number 2"])
    XCTAssertEqual(try shownOption(for: nil as Int?), ["None"])
    XCTAssertEqual(try shownOption(for: "word"), ["Word"])
    XCTAssertEqual(try shownOption(for: "word" as String?), ["Word"])
  }

  func testPickerFollowsItsState() async throws {
    struct Changing: View {
      @State private var number: Int = 0

      var body: some View {
        Picker("", selection: $number) { ForEach(0..<3) { Text("\($0)") } }.onAppear { number = 2 }
      }
    }
    XCTAssertEqual(try draw(Changing()).texts, ["2"])
  }

  func testInlinePickerIsARowForEachOption() async throws {
    let drawing = try drawScreen(
      List {
        Picker("Size", selection: .constant("M")) { ForEach(["S", "M"], id: \.self) { Text($0) } }
          .pickerStyle(.inline)
      })
    XCTAssertEqual(drawing.texts, ["Size", "S", "M"])
    let (small, medium) = (try drawing.text("S").frame, try drawing.text("M").frame)
    XCTAssertEqual(medium.y - small.y, 44, accuracy: 0.01)
    XCTAssertEqual(drawing.all("Symbol").map { abs($0.frame.y - medium.y) < 10 }, [true])
  }

  func testStepperStopsAtItsBounds() async {
    let value = stored(4)
    let stepper = Stepper("", value: value, in: 0...5, step: 3)
    stepper.increment.perform()
    XCTAssertEqual(value.wrappedValue, 5)
    XCTAssertFalse(stepper.increment.isPossible())
    stepper.decrement.perform()
    stepper.decrement.perform()
    XCTAssertEqual(value.wrappedValue, 0)
  }

  func testStepperDoesNotOverflowAtTheEndOfItsType() async {
    let value = stored(UInt8(1))
    Stepper("", value: value, in: 0...255, step: 5).decrement.perform()
    XCTAssertEqual(value.wrappedValue, 0)
  }

  func testToggleOfSourcesSetsThemAll() async {
    let sources = [stored(true), stored(false)]
    let toggle = Toggle("", sources: sources, isOn: \.self)
    XCTAssertFalse(toggle.isOn.wrappedValue)
    toggle.isOn.wrappedValue = true
    XCTAssertEqual(sources.map(\.wrappedValue), [true, true])
  }

  func testFieldShowsItsTextOrPromptOrLabel() async throws {
    XCTAssertEqual(try draw(TextField("Name", text: .constant("Ada"))).texts, ["Ada"])
    XCTAssertEqual(try draw(TextField("Name", text: .constant(""))).texts, ["Name"])
    XCTAssertEqual(
      try draw(TextField("Name", text: .constant(""), prompt: Text("Required"))).texts, ["Required"]
    )
    XCTAssertEqual(try draw(SecureField("Password", text: .constant("secret"))).texts, [])
  }

  func testFormattedFieldFormatsAndParses() async throws {
    let price = stored(1234.5)
    let field = TextField("", value: price, format: .number.locale(Locale(identifier: "en_US")))
    XCTAssertEqual(field.input.text.wrappedValue, "1,234.5")
    field.input.text.wrappedValue = "nonsense"
    XCTAssertEqual(price.wrappedValue, 1234.5)
    field.input.text.wrappedValue = "7"
    XCTAssertEqual(price.wrappedValue, 7)
    let german = TextField("", value: .constant(1234.5), format: .number)
      .environment(\.locale, Locale(identifier: "de_DE"))
    XCTAssertEqual(try draw(german).texts, ["1.234,5"])
  }

  func testFieldWithAFormatter() async {
    let count = stored(nil as Int?)
    let text = TextField("", value: count, formatter: NumberFormatter()).input.text
    XCTAssertEqual(text.wrappedValue, "")
    text.wrappedValue = "12"
    XCTAssertEqual(count.wrappedValue, 12)
    XCTAssertEqual(text.wrappedValue, "12")
  }

  func testOwnStylesWrapTheNextOneOut() async throws {
    struct Padded: TextFieldStyle {
      func _body(configuration: TextField<Self._Label>) -> some View { configuration.padding(10) }
    }
    let field = try draw(TextField("Name", text: .constant("")).textFieldStyle(Padded()))
    XCTAssertEqual(field.size.height, 42)
    XCTAssertEqual(field.all("TextField").count, 1)

    struct Captioned: ToggleStyle {
      func makeBody(configuration: Configuration) -> some View {
        VStack {
          Toggle(configuration)
          Text(configuration.isOn ? "Yes" : "No")
        }
      }
    }
    XCTAssertEqual(
      try draw(Toggle("Sure", isOn: .constant(true)).toggleStyle(Captioned())).texts,
      ["Sure", "Yes"])
  }

  func testClosedMenusShowOnlyTheirLabels() async throws {
    XCTAssertEqual(try draw(Menu("Sort") { Button("Name") {} }).texts, ["Sort"])
    XCTAssertEqual(try draw(Text("Row").contextMenu { Button("Copy") {} }).texts, ["Row"])
  }

  func testEditButtonFollowsTheEditMode() async throws {
    XCTAssertEqual(try draw(EditButton()).texts, ["Edit"])
    XCTAssertEqual(
      try draw(EditButton().environment(\.editMode, .constant(.active))).texts, ["Done"])
  }
}
