import XCTest

final class AuditTests: XCTestCase {
  private static let faults: String = """
    import SwiftUI

    struct Pale: View {
      var body: some View {
        Text("Pale").foregroundStyle(Color(white: 0.75))
      }
    }
    #Preview("contrast") { Pale() }
    #Preview("contrast faded") { Text("Faded").opacity(0.3) }
    #Preview("contrast behind") { ZStack { Color.yellow; Text("On yellow").foregroundStyle(.white) } }
    #Preview("target") { Circle().frame(width: 14).onTapGesture {}.accessibilityLabel("Dot") }
    #Preview("label") { Button {} label: { Image(systemName: "barcode").frame(width: 44, height: 44) } }
    #Preview("label field") { TextField("", text: .constant("Ada")) }
    #Preview("truncated") { Text("A title that is far too long").lineLimit(1).frame(width: 90) }
    #Preview("overlap") { ZStack { Text("Under"); Text("Over").offset(x: 8) } }
    #Preview("clipped") { Text("Cut in half").fixedSize().frame(height: 8).clipped() }
    #Preview("fixed-type") { Text("Fixed").font(.system(size: 15)) }
    #Preview("untranslated") { VStack { Text("Hello"); Text("Pay \\(3) now"); Text(verbatim: "Ada") } }

    """

  private static let stock: String = """
    import SwiftUI

    struct Controls: View {
      @ScaledMetric private var size: CGFloat = 15
      var body: some View {
        Button("Default") {}
        Button("Delete", role: .destructive) {}
        Button("Bordered") {}.buttonStyle(.bordered).tint(.green)
        Button("Prominent") {}.buttonStyle(.borderedProminent)
        Button("Disabled") {}.disabled(true)
        Button("Star", systemImage: "star") {}.labelStyle(.iconOnly)
        Toggle("Wi-Fi", isOn: .constant(true))
        Toggle("Hidden label", isOn: .constant(true)).labelsHidden()
        Stepper("Cups", value: .constant(1))
        Slider(value: .constant(0.5))
        Text("Secondary").foregroundStyle(.secondary)
        Button {} label: { Label("Help", systemImage: "questionmark").labelStyle(.iconOnly) }
        LabeledContent("Phone") { TextField("", text: .constant("")) }
        Text("[A link that is most of it](https://example.com)\\n\\nEnd")
        Text("Scaled").font(.system(size: size))
      }
    }
    struct Fields: View {
      var body: some View {
        TextField("Name", text: .constant(""))
        TextField("Street", text: .constant("A street with a name that is longer than its field is wide"))
        SecureField("Password", text: .constant("secret"))
        Picker("Colour", selection: .constant(0)) { Text("Red").tag(0); Text("Blue").tag(1) }
        Picker("Size", selection: .constant(0)) { Text("Small").tag(0); Text("Large").tag(1) }.pickerStyle(.segmented)
        DatePicker("Due", selection: .constant(.now))
        ColorPicker("Tint", selection: .constant(.red))
        ProgressView("Loading", value: 0.4)
        LabeledContent("Version", value: "1.0")
        Link("Site", destination: URL(string: "https://example.com")!)
        DisclosureGroup("More") { Text("Inside") }
        Menu("Sort") { Button("Name") {} }
        Gauge(value: 0.3) { Text("Fuel") }
      }
    }
    #Preview("Stack") { ScrollView { Controls() } }
    #Preview("Fields") { ScrollView { Fields() } }
    #Preview("Form") { Form { Section { Fields() } header: { Text("Header") } footer: { Text("Footer") } } }
    #Preview("App") {
      TabView {
        NavigationStack {
          List { NavigationLink("Link") { Text("Next") }.badge(3); Controls(); ForEach(0..<20) { Text("Row \\($0)") } }
            .navigationTitle("Shop").searchable(text: .constant(""))
            .toolbar { EditButton(); Button {} label: { Image(systemName: "plus") } }
        }
        .tabItem { Label("Home", systemImage: "house") }.badge(2)
        Text("Cart").tabItem { Label("Cart", systemImage: "cart") }
      }
    }
    #Preview("Alert") { Text("Behind").alert("Sure?", isPresented: .constant(true)) { Button("Delete", role: .destructive) {} } message: { Text("It is for good.") } }
    #Preview("Wheel") { Picker("Hour", selection: .constant(3)) { ForEach(0..<9) { Text("\\($0) h") } }.pickerStyle(.wheel) }
    #Preview("Calendar") { DatePicker("Day", selection: .constant(.now)).datePickerStyle(.graphical) }
    #Preview("Empty") { ContentUnavailableView("No mail", systemImage: "tray", description: Text("It will be here.")) }
    #Preview("Cards") { ZStack { ForEach(0..<2) { Text("Card \\($0)").padding().background(.background).offset(x: CGFloat($0) * 9) } } }
    #Preview("Pinned") { Controls().dynamicTypeSize(.large) }

    """

  private func makeFaults() throws -> Sandbox {
    try makeSandbox([
      "Faults.swift": Self.faults, "de.lproj/Localizable.strings": #""Hello" = "Hallo";"#,
      "snapshot.json":
        #"{"scale": 2, "overrides": [{"match": "*/untranslated", "variants": ["locale=de"]}]}"#,
    ])
  }

  func testEachRuleFindsItsFaultAndNoOther() throws {
    let outcome = try makeFaults().run("audit", "--json").expect(1)
    for entry in try outcome.report().snapshots where !entry.id.hasSuffix(".accessibility3") {
      let name = entry.id.split(separator: "/")[2]
      let rule = name.hasPrefix("fixed") ? "fixed-type" : String(name.prefix { $0.isLetter })
      XCTAssertEqual(entry.findings?.map(\.rule), name == "untranslated" ? [] : [rule], entry.id)
    }
    let pale = try XCTUnwrap(outcome.entry("Main/Faults/contrast").findings?.first)
    XCTAssertEqual(
      pale.message, "\"Pale\" has a contrast of 1.8:1 (#BFBFBF on #FFFFFF), and needs 4.5:1.")
    XCTAssertEqual("\(pale.file):\(pale.line)", "Faults.swift:5")
    XCTAssertEqual(pale.frame["height"] ?? 0, 20.5, accuracy: 0.6)
    XCTAssertEqual(try outcome.entry("Main/Faults/contrast.accessibility3").findings?.count, 1)
    let german = try outcome.entry("Main/Faults/untranslated.locale=de").findings?.first
    XCTAssertEqual(german?.message.hasPrefix("\"Pay %lld now\""), true)
  }

  func testStockControlsGiveNoFindings() throws {
    let sandbox = try makeSandbox(["Stock.swift": Self.stock])
    for system in ["18", "26"] {
      try sandbox.run("audit", "--ios", system, "--variants", "dark", "--scale", "2")
        .expect(0, saying: "30 rendered, no new findings.")
    }
  }

  func testOnlyNewFindingsFail() throws {
    let sandbox = try makeFaults()
    try sandbox.run("audit").expect(1, saying: "Faults.swift:5: contrast: \"Pale\"", "--accept")
    try sandbox.run("audit", "--accept").expect(0)
    let accepted = try sandbox.data("__Snapshots__/audit.json")

    try sandbox.edit("Faults.swift", "struct Pale", "\n\nstruct Pale")
    try sandbox.edit(
      "Faults.swift", "(\"contrast\") { Pale() }", "(\"moved\") { Pale().padding(.top, 200) }")
    XCTAssertEqual(try sandbox.run("audit").expect(0).output.split(separator: "\n").count, 1)
    try sandbox.run("audit", "--accept", "--filter", "label").expect(0)
    XCTAssertEqual(try sandbox.data("__Snapshots__/audit.json"), accepted)

    try sandbox.edit(
      "Faults.swift", "{ Pale().padding(.top, 200) }", "{ VStack { Pale(); Pale() } }")
    try sandbox.run("audit").expect(1, saying: "Faults.swift:7: contrast")
    try sandbox.write(
      "<<<<<<< HEAD\n{\n=======\n[\n>>>>>>> other\n", to: "__Snapshots__/audit.json")
    try sandbox.run("audit", "--accept").expect(2, saying: "merge conflict")
  }
}
