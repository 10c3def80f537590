import SwiftIfConfig
import SwiftSyntax
import XCTest

@testable import StillsBuilder

final class SalvageTests: XCTestCase {
  private func salvagedFile(_ text: String) throws -> SalvagedFile {
    let configuration = SimulatorConfiguration(
      settings: CompilerSettings(), modules: ImportableModules(own: [], installed: []),
      compilerVersion: .init(6))
    let source = try RewrittenSource(
      Array(text.utf8), file: "A.swift", configuration: configuration)
    return SalvagedFile(source, path: "A")
  }

  func testCutsTheSmallestSitesAndNamesFirstCauses() throws {
    let sample = try Sample([
      "Model.swift": """
      import AudioDeck
      @Model final class Track: Hashable, AVDelegate {
        var title = "song"
        var player = AVPlayer()
        var volume: Double = AVAudioSession.volume
        init() {
          player.pause()
          title += "!"
        }
        func play() { player.play() }
        func length() -> Int { AVAsset().duration }
      }
      extension AVPlayer { func rewind() {} }
      """,
      "Views.swift": """
      import SwiftUI
      import MapKit
      struct Screen: View {
        var body: some View {
          VStack {
            Text("title").mapStyle(.hybrid).padding()
            Map().padding()
            Wrapped()
          }
          .onAppear { MKDirections().start() }
        }
      }
      struct Wrapped: UIViewRepresentable {
        func makeUIView(context: Context) -> MKMapView { MKMapView() }
      }
      struct Whole: View {
        var body: some View { Map() }
      }
      struct Screen_Previews: PreviewProvider { static var previews: some View { Screen() } }
      struct Lost_Previews: PreviewProvider {
        static var previews: some View { Text(Track().player.name) }
      }
      """,
      "Probes.swift": """
      import SwiftUI
      @_cdecl("views") public func views() { print(Screen().drawn); print(Whole().drawn) }
      @_cdecl("model") public func model() { let track = Track(); print(track.title); track.play(); _ = track.length() }
      @_cdecl("storage") public func storage() { _ = Track().volume }
      """,
    ])
    let built = try sample.build()
    XCTAssertEqual(
      try built.run("views"),
      [
        "skipped .mapStyle in Screen.body at Views.swift:6",
        "skipped start in Screen.body at Views.swift:10",
        "[title] [<Map in Screen.body at Views.swift:7>] <Wrapped at Views.swift:13>",
        "<Whole.body at Views.swift:17>",
      ])
    XCTAssertEqual(
      try built.run("model"),
      [
        "skipped pause in Track.init at Model.swift:4", "song!",
        "skipped Track.play at Model.swift:4", "stopped in Track.length at Model.swift:11",
      ])
    XCTAssertEqual(try built.run("storage").last, "stopped in Track.volume at Model.swift:5")
    XCTAssertEqual(
      built.previews.map { $0.cause?.description },
      [nil, "Model.swift:4: cannot find 'AVPlayer' in scope (not available here: AudioDeck)"])
    XCTAssertTrue(built.notices[0].contains("AudioDeck, MapKit"), built.notices[0])
    XCTAssertTrue(built.notices[1].contains("@Model on Track"), built.notices[1])
  }

  func testCutsAreRememberedUntilTheyMayBeMended() throws {
    let sample = try Sample([
      "A.swift": """
      func first() { print("a") }
      func second() { helper() }
      func third() { let count: Int = "3"; print(count) }
      @_cdecl("probe") public func probe() { first(); second(); third() }
      """
    ])
    let built = try sample.build()
    XCTAssertEqual(
      try built.run(), ["a", "skipped second at A.swift:2", "skipped third at A.swift:3"])
    XCTAssertEqual(built.cuts.first?.description, "A.swift:2: cannot find 'helper' in scope")

    try sample.edit("A.swift", replacing: #"print("a")"#, with: "\nprint(\"b\")")
    try sample.edit("A.swift", replacing: #""3""#, with: "3")
    XCTAssertEqual(try sample.build().run(), ["b", "skipped second at A.swift:3", "3"])
    XCTAssertEqual(sample.progress, ["Compiling Main"])

    try sample.write(["B.swift": #"func helper() { print("mended") }"#])
    XCTAssertEqual(try sample.build().run(), ["b", "mended", "3"])
  }

  /// Only the overlay of A.swift changes, yet the layout that B.swift was compiled for does too.
  func testADeclarationThatComesBackRecompilesItsUsers() throws {
    let sample = try Sample([
      "A.swift": "struct Box {\nvar first = Late()\nvar second = 2\n}",
      "B.swift":
        #"@_cdecl("probe") public func probe() { print(MemoryLayout<Box>.size, Box().second) }"#,
      "C.swift": "",
    ])
    XCTAssertEqual(try sample.build().run(), ["8 2"])
    try sample.write(["C.swift": "struct Late { var value = 1 }"])
    XCTAssertEqual(try sample.build().run(), ["16 2"])
    try sample.write(["C.swift": ""])
    XCTAssertEqual(try sample.build().run(), ["8 2"])
  }

  func testAnErrorInAnObserverThatAMacroMovedIsCut() throws {
    let sample = try Sample([
      "A.swift": """
      @Observable class Editor {
        var text = "a" {
          didSet {
            Missing.call()
          }
        }
      }
      @_cdecl("probe") public func probe() { let editor = Editor(); editor.text = "b"; print(editor.text) }
      """
    ])
    XCTAssertEqual(try sample.build().run(), ["skipped Editor.text at A.swift:4", "b"])
  }

  func testAClassOutlivesItsOnlyInitializer() throws {
    let sample = try Sample([
      "A.swift": """
      class Store {
        static let title = "shop"
        let count: Int
        init(database: Missing) { count = 1 }
      }
      @_cdecl("probe") public func probe() { print(Store.title); open() }
      func open() { _ = Store(database: 1) }
      """
    ])
    XCTAssertEqual(try sample.build().run(), ["shop", "skipped open at A.swift:4"])
  }

  func testAnOptionalPropertyOutlivesItsUnknownWrapper() throws {
    let sample = try Sample([
      "A.swift": """
      struct Car { @DocumentID var id: String? }
      @_cdecl("probe") public func probe() { print(Car(id: "a").id ?? "", Car().id ?? "none") }
      """
    ])
    XCTAssertEqual(try sample.build().run(), ["a none"])
  }

  func testLateErrorsAndIsolationCostNoMoreThanTheyMust() throws {
    let sample = try Sample([
      "A.swift": """
      @MainActor func system() -> Int { 7 }
      func wrapper() -> Int { system() }
      func unfinished(_ flag: Bool) -> Int { if flag { return 1 }; print(flag) }
      @_cdecl("probe") public func probe() { print(wrapper()); _ = unfinished(true) }
      """
    ])
    XCTAssertEqual(try sample.build().run(), ["7", "stopped in unfinished at A.swift:3"])
  }

  func testWhenTheTypeCheckerGivesUpUsesOfRemovedNamesAreCut() throws {
    let text = """
      struct Card: View {
        var body: some View {
          Text("kept")
          Text(player.name)
        }
      }
      """
    let file = try salvagedFile(text)
    let error = CompilerMessage(
      path: "A", line: 2, column: 23, text: "unable to type-check in reasonable time")
    XCTAssertNil(Salvager(files: [file], inherited: []).cut(for: [error], isFinal: false))

    let cause = SourceProblem(file: "B.swift", line: 7, message: "no AVPlayer")
    let salvager = Salvager(
      files: [file], inherited: [CutDeclaration(name: "player", identifier: "player", cause: cause)]
    )
    XCTAssertNotNil(salvager.cut(for: [error], isFinal: false))
    XCTAssertEqual(salvager.results.map(\.site.node.trimmedDescription), ["Text(player.name)"])
    XCTAssertEqual(salvager.results.map(\.cause), [cause])
  }

  func testAnErrorInAMacroThatAMacroWroteFindsItsDeclaration() throws {
    let source =
      "struct Other { var load: Int }\nstruct Speech {\n  var play: Int\n  var load: Int\n}"
    let file = try salvagedFile(source)
    let name = "/tmp/@__swiftmacro_4Main6SpeechV4load8EndpointfMp_.swift"
    let output = """
      \(name):2:5: error: cannot find 'report' in scope
      /tmp/@__swiftmacro_4Main6SpeechV4load6ClientfMr_.swift:1:1: note: in expansion of macro 'Endpoint' here
      """
    let error = try XCTUnwrap(CompilerMessage.errors(in: output, files: [file.path]).first)
    let placed = NestedExpansion(path: error.path)?.placing(error, among: [file])
    XCTAssertEqual(
      placed,
      CompilerMessage(
        path: file.path, line: 4, column: 3, text: "cannot find 'report' in scope",
        isInExpansion: true))
  }

  func testReadsErrorsInMacrosAndCrashReports() {
    let output = """
      /a b/A.swift:3:7: error: cannot find 'x' in scope
      /a b/A.swift:3:7: error: cannot find 'x' in scope
      @__swiftmacro_4Main.swift:2:5: error: bad expansion
      /a b/A.swift:9:1: note: in expansion of macro 'Preview' here
      Stack dump:
      0.\tProgram arguments: swift-frontend /a b/A.swift
      3.\tWhile evaluating request TypeCheckFunctionBodyRequest(Main.(file).f()@/a b/A.swift:20:6)
      """
    XCTAssertEqual(
      CompilerMessage.errors(in: output, files: ["/a b/A.swift"]),
      [
        CompilerMessage(path: "/a b/A.swift", line: 3, column: 7, text: "cannot find 'x' in scope"),
        CompilerMessage(
          path: "/a b/A.swift", line: 9, column: 1, text: "bad expansion", isInExpansion: true),
        CompilerMessage(path: "/a b/A.swift", line: 20, column: 6, text: CompilerMessage.crashText),
      ])
  }
}
