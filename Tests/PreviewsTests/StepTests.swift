import SwiftUI
import XCTest

final class StepTests: StepCase {
  private struct Login: View {
    @FocusState private var field: Int?
    @State private var name: String = ""
    @State private var secret: String = ""

    var body: some View {
      TextField("Name", text: $name).focused($field, equals: 1).onSubmit { field = 2 }
      SecureField("Password", text: $secret).focused($field, equals: 2)
      Text(verbatim: "\(name)/\(secret)/\(field ?? 0)")
    }
  }

  @MainActor func testATargetIsFoundByTextLabelIdentifierOrSymbol() async {
    let view = Showing(0) { count in
      Button("One") { count.wrappedValue += 1 }
      Button(action: { count.wrappedValue += 10 }, label: { Circle().frame(width: 30) })
        .accessibilityLabel("Ten")
      Button("Other") { count.wrappedValue += 100 }.padding().accessibilityIdentifier("hundred")
      Button(action: { count.wrappedValue += 1000 }, label: { Image(systemName: "plus") })
    }
    expect(
      view, after: "tap one", "tap 'Ten'", "tap hundred", "tap Add", "tap plus", shows: "= 2111")
  }

  @MainActor func testAnAbsentOrAmbiguousTargetListsTheCandidates() async {
    let view = Showing(0) { count in
      Text("Pay")
      Button("Pay") { count.wrappedValue = 1 }
      ForEach(2..<4) { number in Button("Add") { count.wrappedValue = number } }
    }
    expect(view, after: "tap Pay", shows: "= 1")
    expect(view, after: "tap Pay", "tap Buy", fails: "Step 2, tap Buy", #"are: "Pay", "Add"."#)
    expect(view, after: "tap Add", fails: "ambiguous", #"#1 Button "Add" at "#, "#2 Button")
    expect(view, after: "tap Add #2", shows: "= 3")
    expect(view, after: "tap '= 0'", fails: "nothing there responds to a tap")
  }

  @MainActor func testWhatIsCoveredOrDisabledIsNotTapped() async {
    func view(_ change: @escaping (AnyView) -> some View) -> some View {
      Showing(false) { isOn in change(AnyView(Button("Go") { isOn.wrappedValue = true }.padding()))
      }
    }
    expect(view { $0.disabled(true) }, after: "tap Go", fails: "is disabled")
    expect(view { $0.overlay(Color.black.opacity(0.1)) }, after: "tap Go", fails: "is covered")
    expect(view { $0.allowsHitTesting(false) }, after: "tap Go", fails: "takes no touches")
    expect(view { $0.opacity(0) }, after: "tap Go", fails: "Nothing is named")
    expect(view { $0.offset(x: 900) }, after: "tap Go", fails: "off the screen")
    expect(
      view { $0.sheet(isPresented: .constant(true)) { Text("Sheet") } }, after: "tap Go",
      fails: "covered by the Sheet")
    expect(view { $0.overlay(Color.red.allowsHitTesting(false)) }, after: "tap Go", shows: "= true")
    expect(
      view { $0.overlay(Capsule().stroke()).overlay(Color.clear) }, after: "tap Go", shows: "= true"
    )
    expect(view { $0.rotationEffect(.degrees(90), anchor: .top) }, after: "tap Go", shows: "= true")
  }

  @MainActor func testLinksPushAndBackPops() async {
    let view = NavigationStack {
      List {
        NavigationLink("Tea", value: 7)
        Text("Plain").background { NavigationLink("") { Text("Behind") }.opacity(0) }
      }
      .navigationTitle("Shop")
      .navigationDestination(for: Int.self) { Text("Item \($0)") }
    }
    expect(view, after: "tap Tea", shows: "Item 7", hides: "Tea")
    expect(view, after: "tap Tea", "back", "tap Plain", shows: "Behind", hides: "Item 7")
    expect(view, after: "tap Tea", "tap Back", shows: "Tea")
    expect(view, after: "back", fails: "no screen to go back to")
  }

  @MainActor func testSheetsAndAlertsOpenAndClose() async {
    let view = Showing(false) { isOpen in
      Button("Open") { isOpen.wrappedValue = true }.sheet(isPresented: isOpen) {
        Showing(false) { asks in
          Button("Delete") { asks.wrappedValue = true }.alert("Sure?", isPresented: asks) {
            Button("Delete", role: .destructive) { isOpen.wrappedValue = false }
          }
        }
      }
    }
    expect(view, after: "tap Open", "tap Delete", shows: "Sure?", hides: "Open")
    expect(view, after: "tap Open", "tap Delete", "tap Delete", shows: "Open", hides: "Delete")
    expect(view, after: "tap Open", "back", shows: "Open", hides: "Delete")
    expect(view, after: "tap Open", "tap Delete", "back", fails: "Tap one of its buttons")
  }

  @MainActor func testOnlyTheCopyOfASectionsSheetThatIsSeenTakesSteps() async throws {
    let view = List {
      Section {
        Text("One")
        Text("Two")
      }
      .sheet(isPresented: .constant(true)) { Showing(false) { Toggle("Lit", isOn: $0) } }
    }
    XCTAssertEqual(
      try draw(view, after: ["toggle Lit"]).texts.first { $0.hasPrefix("=") }, "= true")
  }

  @MainActor func testTypingMovesTheFocusAndReturnSubmits() async {
    let view = VStack { Login() }
    expect(view, after: "type A into Name", "type da into Name", shows: "Ada//1")
    expect(view, after: #"type "Ada\n" into Name"#, shows: "Ada//2")
    expect(view, after: "type x into Name", "clear Name", "type pw into Password", shows: "/pw/2")
    let amount = Showing(3.5) { value in
      Text("Amount")
      TextField("", value: value, format: .number)
    }
    expect(amount, after: "type 12.25 into Amount", shows: "= 12.25")
    let search = Showing("") { text in NavigationStack { Text("List").searchable(text: text) } }
    expect(search, after: "type tea into Search", shows: "= tea")
  }

  @MainActor func testStockControlsTakeValues() async {
    expect(
      Showing(false) { Toggle("Wi-Fi", isOn: $0).labelsHidden() }, after: "toggle Wi-Fi",
      shows: "= true")
    expect(Showing(1) { Stepper("Cups", value: $0) }, after: "tap Increment", shows: "= 2")
    let slider = Showing(0.0) { Slider(value: $0, in: 0...10, step: 2) { Text("Heat") } }
    expect(slider, after: "select 5.9 in Heat", shows: "= 6.0")
    expect(slider, after: "select 11 in Heat", fails: "in its range")
    let day = Showing(Date(timeIntervalSince1970: 0)) { DatePicker("Due", selection: $0) }
      .environment(\.calendar.timeZone, .gmt)
    expect(day, after: "select '2024-02-29 08:30' in Due", shows: "= 2024-02-29 08:30:00 +0000")
    expect(day, after: "select 2023-02-29 in Due", fails: "written as")
    expect(DisclosureGroup("More") { Text("Inside") }, after: "tap More", shows: "Inside")
  }

  @MainActor func testEveryStyleOfPickerSelects() async {
    func picker(_ style: some PickerStyle) -> some View {
      Showing("Red") { colour in
        Form {
          Picker("Colour", selection: colour) { ForEach(["Red", "Blue"], id: \.self) { Text($0) } }
            .pickerStyle(style)
        }
      }
    }
    expect(picker(.menu), after: "select Blue in Colour", shows: "= Blue")
    expect(picker(.menu), after: "tap Colour", "tap Blue", shows: "= Blue", hides: "Red")
    expect(picker(.menu), after: "select Pink in Colour", fails: #"are: "Red", "Blue"."#)
    expect(picker(.segmented), after: "tap Blue", shows: "= Blue")
    expect(picker(.segmented), after: "select Blue in Colour", shows: "= Blue")
    expect(picker(.wheel), after: "select Blue", shows: "= Blue")
    expect(picker(.inline), after: "select Blue", shows: "= Blue")
    expect(picker(.inline), after: "select Blue in Colour", shows: "= Blue")
  }

  @MainActor func testMenusOpenAndClose() async {
    let view = Showing("") { chosen in
      Menu("Sort") {
        Button("By name") { chosen.wrappedValue = "name" }
        Menu("More") { Button("By size") { chosen.wrappedValue = "size" } }
      }
      Text("Photo").contextMenu { Button("Copy") { chosen.wrappedValue = "copy" } }
    }
    expect(view, after: "tap Sort", shows: "By name", hides: "Photo")
    expect(view, after: "tap Sort", "tap More", "tap 'By size'", shows: "= size", hides: "By size")
    expect(view, after: "select 'By name' in Sort", shows: "= name")
    expect(view, after: "press Photo", "tap Copy", shows: "= copy")
    expect(view, after: "tap Sort", "back", shows: "Photo")
  }

  @MainActor func testTabsAndPagesTurn() async {
    let tabs = TabView {
      Text("First").tabItem { Label("Home", systemImage: "house") }
      Text("Second").tabItem { Label("Cart", systemImage: "cart") }
    }
    expect(tabs, after: "tap Cart", shows: "Second", hides: "First")
    expect(tabs.tabViewStyle(.page), after: "swipe First", shows: "Second")
    expect(tabs.tabViewStyle(.page), after: "swipe First right", fails: "no page")
  }

  @MainActor func testScrollingReachesRowsThatAreNotBuilt() async {
    let view = Showing(0) { chosen in
      List(1..<301) { row in Button("Row \(row)") { chosen.wrappedValue = row } }
    }
    expect(view, after: "tap 'Row 250'", fails: "scroll to it")
    expect(view, after: "scroll to 'Row 250'", "tap 'Row 250'", shows: "= 250", hides: "Row 1")
    expect(view, after: "scroll to 'Row 90'", "scroll to 'Row 2'", shows: "Row 1")
    expect(view, after: "scroll to 'Row 301'", fails: "Nothing is named")
    let strip = ScrollView(.horizontal) { HStack { ForEach(0..<40) { Text("Card \($0)") } } }
    expect(strip, after: "scroll to 'Card 30'", shows: "Card 30", hides: "Card 0")
    expect(
      strip.environment(\.layoutDirection, .rightToLeft), after: "scroll to 'Card 30'",
      shows: "Card 30")
  }

  @MainActor func testRowsAreSwipedAndSelected() async {
    let view = Showing(["Milk", "Eggs"]) { items in
      List {
        ForEach(items.wrappedValue, id: \.self) { item in
          Text(item).swipeActions(edge: .leading) { Button("Pin") { items.wrappedValue = [item] } }
        }
        .onDelete { items.wrappedValue.remove(atOffsets: $0) }
      }
    }
    expect(view, after: "swipe Eggs", shows: "Delete")
    expect(view, after: "swipe Eggs", "tap Delete", shows: #"= ["Milk"]"#, hides: "Delete")
    expect(view, after: "swipe Eggs right", "tap Pin", shows: #"= ["Eggs"]"#, hides: "Pin")
    let editable = Showing(["Milk", "Eggs"]) {
      List($0, id: \.self, editActions: .delete) { Text($0.wrappedValue) }
    }
    expect(editable, after: "swipe Milk", "tap Delete", shows: #"= ["Eggs"]"#)
    expect(List { Text("Fixed") }, after: "swipe Fixed", fails: "no actions")
    let selecting = Showing(Set<Int>()) { List(0..<3, selection: $0) { Text("Row \($0)") } }
    expect(selecting, after: "tap 'Row 2'", shows: "= [2]")
  }

  @MainActor func testGesturesFollowTheirPriorities() async {
    func view(_ add: @escaping (AnyView, @escaping () -> Void) -> some View) -> some View {
      Showing("") { log in
        add(AnyView(Text("Card").onTapGesture { log.wrappedValue += "inner " })) {
          log.wrappedValue += "outer"
        }
      }
    }
    expect(view { $0.gesture(TapGesture().onEnded($1)) }, after: "tap Card", shows: "= inner ")
    expect(
      view { $0.highPriorityGesture(TapGesture().onEnded($1)) }, after: "tap Card", shows: "= outer"
    )
    expect(
      view { $0.simultaneousGesture(TapGesture().onEnded($1)) }, after: "tap Card",
      shows: "= inner outer")
    expect(view { $0.onLongPressGesture(perform: $1) }, after: "press Card", shows: "= outer")
    let dragged = Showing(0) { shift in
      Text("Card").gesture(DragGesture().onEnded { shift.wrappedValue = Int($0.translation.width) })
    }
    expect(dragged, after: "swipe Card right", shows: "= 200")
  }
}
