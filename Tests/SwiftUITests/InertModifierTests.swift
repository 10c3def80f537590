import SwiftUI
import UniformTypeIdentifiers
import XCTest

private struct Note: Codable, Identifiable, Transferable {
  let id: Int
  let title: String

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: .json)
    ProxyRepresentation(exporting: \.title)
    DataRepresentation(exportedContentType: .plainText) { Data($0.title.utf8) }.suggestedFileName(
      "a")
  }
}

private struct Hold: Gesture {
  var body: some Gesture<Bool> { LongPressGesture() }
}

/// Uses each family as apps spell it, so that a lost overload stops the build.
private struct Busy: View {
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var offset: CGSize =
    .zero
  @FocusState private var field: Int?
  @AccessibilityFocusState private var isSpoken: Bool
  @State private var isTargeted: Bool = false
  private let notes: [Note] = [Note(id: 1, title: "One")]

  var body: some View {
    let drag = DragGesture(minimumDistance: 0, coordinateSpace: .named("page"))
      .updating($offset) { value, state, _ in state = value.translation }
    let touched = Text("Busy")
      .gesture(isTargeted ? nil : Hold().sequenced(before: drag).onEnded { _ in })
      .simultaneousGesture(TapGesture().onEnded { isTargeted.toggle() })
      .highPriorityGesture(MagnifyGesture().onChanged { _ = $0.magnification })
      .onTapGesture { field = 1 }
      .onTapGesture { _ = $0.x }
      .onLongPressGesture { field = nil }
      .onLongPressGesture(minimumDuration: 1, pressing: { isTargeted = $0 }, perform: {})
      .contentShape(.rect)
    let spoken =
      touched
      .accessibilityElement(children: .combine)
      .accessibilityLabel("Busy \(notes.count)")
      .accessibilityValue(notes[0].title)
      .accessibilityAction(named: "Stop") {}
      .accessibilityAction {}
      .accessibilityRotor("Notes") {
        ForEach(notes) { AccessibilityRotorEntry($0.title, id: $0.id) }
      }
      .accessibilityRotor("Notes", entries: notes, entryLabel: \.title)
      .accessibilityFocused($isSpoken)
    spoken.focused($field, equals: 1).focusable()
      .draggable(notes[0])
      .dropDestination(for: Note.self) { _, _ in true }
      .onDrop(of: [.text], isTargeted: $isTargeted.animation()) { _ in true }
      .keyboardShortcut("s", modifiers: [.command, .shift])
      .onKeyPress(.return) { .handled }
      .textContentType(.emailAddress).autocapitalization(.none).onSubmit {}
      .sensoryFeedback(.impact(weight: .light), trigger: field)
      .animation(.interactiveSpring(), value: field).transition(.opacity)
      .contentTransition(.symbolEffect(.replace))
  }
}

private struct NotesApp: App {
  var body: some Scene {
    WindowGroup { Busy() }.commands {
      SidebarCommands()
      CommandGroup(replacing: .newItem) { Text("New") }
    }
    Settings { Text("Settings") }
  }
}

private struct Focusing: View {
  @FocusState private var isFocused: Bool

  var body: some View {
    Text(isFocused ? "focused" : "idle").focused($isFocused).onAppear { isFocused = true }
  }
}

@MainActor
final class InertModifierTests: XCTestCase {
  func testTheyLeaveThePictureAlone() async throws {
    let (busy, plain) = (try draw(Busy()), try draw(Text("Busy")))
    XCTAssertEqual("\(busy.displayList)", "\(plain.displayList)")
    XCTAssertEqual(busy.warnings, [])
  }

  func testAccessibilityKeepsItsArguments() async {
    let view = Color.red.accessibilityAddTraits([.isHeader, .isTabBar])
    guard case .addedTraits(let traits) = view.modifier.property else {
      return XCTFail("No traits")
    }
    XCTAssertEqual(traits.names, ["header", "tab bar"])
    XCTAssertNil(Color.red.accessibilityLabel("Red", isEnabled: false).modifier.property)
  }

  func testAnAppKeepsItsScenes() async {
    XCTAssertEqual((NotesApp().body as? _SceneList)?.scenes.count, 2)
  }

  func testFocusStateRerunsItsReaders() async throws {
    XCTAssertEqual(try draw(Focusing()).texts, ["focused"])
  }

  func testAPresentedFileDialogIsNamed() async throws {
    for isPresented in [false, true] {
      let view = Text("a").fileImporter(
        isPresented: .constant(isPresented), allowedContentTypes: [.pdf]
      ) { _ in }
      XCTAssertEqual(try draw(view).warnings.count, isPresented ? 1 : 0)
    }
  }

  func testPresentationModeDismissesThroughTheEnvironment() async {
    var dismissals = 0
    var environment = EnvironmentValues()
    environment.dismiss = DismissAction { dismissals += 1 }
    environment.presentationMode.wrappedValue.dismiss()
    XCTAssertEqual(dismissals, 1)
  }
}
