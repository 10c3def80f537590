import StillsRasterizer
import StillsReferences
import StillsSnapshotModel
import XCTest

@testable import StillsBuilder
@testable import StillsCommands
@testable import StillsFrontEnd

final class PlanTests: XCTestCase {
  private func declaration(line: Int, isCut: Bool = false) -> PreviewDeclaration {
    PreviewDeclaration(
      kind: .macro, module: "Main", group: "Card", file: "Card.swift", fileID: "Main/Card.swift",
      line: line, order: line,
      cause: isCut ? SourceProblem(file: "Card.swift", line: line, message: "no Map") : nil)
  }

  private func macro(line: Int) -> PreviewSource {
    PreviewSource(
      index: line, module: "Main", group: "Card", isProvider: false, fileID: "Main/Card.swift",
      line: line)
  }

  private func plan(
    _ previews: [DeclaredPreview], json: String = "{}", description: PreviewDescription = .init()
  ) throws -> Plan {
    let root = URL(fileURLWithPath: "/")
    let settings = try Arguments(.list, [], workingDirectory: root)
      .settings(over: ConfigurationFile(root: root).settings(from: Data(json.utf8)))
    let splits: [(DeclaredPreview, Result<[PreviewDescription], PreviewProblem>)] = previews.map {
      ($0, $0.problem.map { .failure($0) } ?? .success([description]))
    }
    return Plan(splits, settings: settings)
  }

  private func lines(_ plan: Plan) -> [String] {
    plan.items.map { "\($0.result.id) \($0.result.status)" }
  }

  func testACutPreviewKeepsItsNumberAndNoneVanishes() throws {
    let declared = [1, 2, 3, 4].map { declaration(line: $0, isCut: $0 == 2) }
    let plan = try plan(DeclaredPreview.all(declared: declared, found: [1, 3, 9].map(macro)))
    XCTAssertEqual(
      lines(plan),
      [
        "Main/Card/1 listed", "Main/Card/2 unsupported", "Main/Card/3 listed",
        "Main/Card/4 unsupported", "Main/Card/5 listed",
      ])
    XCTAssertEqual(plan.items[1].result.message, "Card.swift:2: no Map")
    XCTAssertEqual(plan.items.map(\.source.index), [1, -1, 3, -1, 9])
  }

  func testProvidersOfOneNameThatCannotBeSplitGetIDsOfTheirOwn() throws {
    let source = PreviewSource(index: 0, module: "Main", group: "Previews", isProvider: true)
    let broken = DeclaredPreview(source: source, declaration: nil, problem: .failed("Crashed"))
    XCTAssertEqual(
      try lines(plan([broken, broken])), ["Main/Previews failed", "Main/Previews/1 failed"])
  }

  func testTheIdOfABrokenChildOfAProviderIsAGuess() throws {
    let source = PreviewSource(index: 0, module: "Main", group: "Rows", isProvider: true)
    let previews = DeclaredPreview.all(declared: [], found: [source])
    var broken = PreviewDescription()
    broken.problem = .failed("Crashed")
    XCTAssertEqual(try plan(previews).guessedIDs, [])
    XCTAssertEqual(try plan(previews, description: broken).guessedIDs, ["Main/Rows/1"])
  }

  func testVariantsOfSettingsAndSourceJoinWithoutRepeats() throws {
    var description = PreviewDescription()
    description.variants = try Variant.list(parsing: "dark,landscape")
    description.tolerance = SourceTolerance(tool: "Prefire")
    let plan = try plan(
      DeclaredPreview.all(declared: [], found: [macro(line: 1)]),
      json: """
        {"variants": ["dark", "rtl"],
         "overrides": [{"match": "*.rtl", "ignore": true}, {"match": "Card", "delay": 1}]}
        """, description: description)
    XCTAssertEqual(
      lines(plan),
      [
        "Main/Card/1 listed", "Main/Card/1.dark listed", "Main/Card/1.rtl ignored",
        "Main/Card/1.landscape listed",
      ])
    XCTAssertEqual(plan.notices().count, 2)
    XCTAssert(plan.notices()[0].contains("Prefire") && plan.notices()[1].contains("\"Card\""))
  }

  func testOnePixelAnywhereKeepsAPictureFromBeingBlank() {
    let white = Bitmap(width: 3, height: 3, fill: .max)
    XCTAssert(Raster(white).isFilled(with: .white))
    XCTAssertFalse(Raster(white).isFilled(with: .black))
    XCTAssert(
      Raster(Bitmap(width: 1, height: 1, fill: 0xFF00_00FF)).isFilled(with: RGBA(255, 0, 0)))
    for index in white.pixels.indices {
      var marked = white
      marked.pixels[index] = 0xFFFF_FFFE
      XCTAssertFalse(Raster(marked).isFilled(with: .white), "\(index)")
    }
  }
}
