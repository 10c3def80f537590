import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

final class XcodeTests: XCTestCase {
  func testReadsTheAppWithItsFrameworkAndPackage() throws {
    let sample = try Sample(SampleXcodeProject.files)
    let project = try sample.read()
    XCTAssertEqual(project.targets.map(\.module), ["Kit", "Parts", "My_Shop"])
    XCTAssertEqual(project.targets.map(\.countsPreviews), [false, true, true])
    XCTAssertEqual(
      project.errors(relativeTo: sample.root).map { [$0.declaration, $0.message] },
      [["Secrets.swift", "My Shop lists this file, but it is not on the disk"]])

    let app = try XCTUnwrap(project.targets.last)
    XCTAssertEqual(
      sample.paths(app.sources),
      ["App/Café View.swift", "Synced/Kept.swift", "Widget/Shared.swift"])
    XCTAssertEqual(app.dependencies, ["Kit", "Parts"])
    XCTAssertEqual(app.settings.conditions, ["DEBUG", "SHARED", "BETA", "FLAG"])
    XCTAssertEqual(app.settings.languageMode, "6")
    XCTAssertTrue(app.settings.isolatesToMainActor)
    XCTAssertTrue(app.settings.upcomingFeatures.contains("ExistentialAny"))

    let layout = BundleLayout(of: project.targets)
    let bundle = sample.root / ".stills/Main.app"
    try layout.write(to: bundle)
    XCTAssertEqual(
      bundle.descendants().map { $0.path(from: bundle) },
      [
        "Assets.xcassets/Brand.colorset/Contents.json", "Brand.ttf", "Data/Deep/a.json",
        "Info.plist", "de.lproj/Localizable.strings",
      ])
    XCTAssertEqual(layout.fonts, ["Brand.ttf"])
    let info = try XCTUnwrap(Bundle(url: bundle)?.infoDictionary)
    XCTAssertEqual(
      ["Flavour", "CFBundleShortVersionString", "CFBundleDisplayName", "CFBundleDevelopmentRegion"]
        .map { info[$0] as? String },
      ["BETA-My Shop", "2.1", "Shop", "de"])

    XCTAssertEqual(try sample.read { $0.targets = ["Widget"] }.targets.map(\.module), ["Widget"])
    assertFails(
      try sample.read { $0.targets = ["Shoop"] }, saying: "Choose from: My Shop, Kit, Widget, Parts"
    )
  }

  func testAWorkspaceStandsForItsProjectButTwoProjectsAreAmbiguous() throws {
    var files = SampleXcodeProject.files
    files["Copy.xcodeproj/project.pbxproj"] = SampleXcodeProject.pbxproj
    let sample = try Sample(files)
    assertFails(try sample.read(), saying: "Several projects", "  Copy.xcodeproj\n  Shop.xcodeproj")
    XCTAssertEqual(
      try sample.read { $0.project = "Shop.xcodeproj" }.targets.last?.module, "My_Shop")

    (sample.root / "Copy.xcodeproj").remove()
    try sample.write([
      "Shop.xcworkspace/contents.xcworkspacedata": """
      <Workspace version="1.0"><Group location="group:App"><FileRef location="group:../Shop.xcodeproj"/></Group>
      <FileRef location="group:Pods/Pods.xcodeproj"/></Workspace>
      """
    ])
    XCTAssertEqual(
      try sample.read().notices.first, "Pods.xcodeproj is in the workspace, but not on the disk.")
  }

  func testALocalPackageThatIsGoneOrBrokenIsAnError() throws {
    let sample = try Sample(SampleXcodeProject.files)
    try sample.edit("Parts/Package.swift", replacing: ".target(", with: ".targt(")
    assertFails(try sample.read(), saying: "SwiftPM can't read", "Parts/Package.swift")
    (sample.root / "Parts").remove()
    assertFails(try sample.read(), saying: "Parts is gone")
  }

  func testABrokenProjectFileNamesItsLine() throws {
    let sample = try Sample(["A.xcodeproj/project.pbxproj": "{\na = b;\n<<<<<<< HEAD\n"])
    assertFails(
      try sample.read(), saying: "project.pbxproj:3: there is an unresolved merge conflict")
    try sample.write(["A.xcodeproj/project.pbxproj": String(repeating: "(", count: 100_000)])
    assertFails(try sample.read(), saying: "nested more than 64 deep")
  }

  func testSettingsThatReferToThemselvesEnd() {
    var settings = BuildSettings()
    settings.apply([
      "A": .string("$(B)$(B)"), "B": .string("$(A)$(A)"), "C": .string("$(D_$(E:default=x))"),
      "D_x": .string("found"),
    ])
    XCTAssertNotNil(settings["A"])
    XCTAssertEqual(settings["C"], "found")
  }

  /// Set STILLS_FUZZ_SECONDS to run for that long instead of a fixed count.
  func testMutatedProjectFilesAreReadOrRefused() throws {
    let sample = try Sample(SampleXcodeProject.files)
    let seconds = ProcessInfo.processInfo.environment["STILLS_FUZZ_SECONDS"].flatMap(Double.init)
    let deadline = seconds.map { Date() + $0 }
    var mutator = Mutator(seed: 1)
    var (read, refused) = (0, 0)
    while deadline.map({ Date() < $0 }) ?? (read + refused < 400) {
      let bytes = mutator.mutate(Array(SampleXcodeProject.pbxproj.utf8))
      do {
        let project = try XcodeProject(at: sample.root / "Shop.xcodeproj", bytes: bytes)
        for object in project.targets {
          _ = XcodeTarget(object, in: project).layOut(project.members(of: object)).info.data
        }
        _ = (project.localPackages, project.subprojects)
        read += 1
      } catch let error as BuildError {
        XCTAssertTrue(error.summary.contains("project.pbxproj"), error.summary)
        refused += 1
      }
    }
    XCTAssertGreaterThan(
      min(read, refused), 40, "the mutations must reach both the parser and the reader")
  }
}

/// Damages a project file in ways that a seed decides.
private struct Mutator: RandomNumberGenerator {
  private static let fragments: [String] = [
    "{", "}", "(", ")", ";", ",", "=", "\"", "\\", "\\U", "\\UD800", "/*", "*/", "$(",
    "$(inherited)",
    "$(PRODUCT_NAME)", "[", "]", "G", "GA", "APP", "P", "\0", "é", "99999999999999999999",
  ]
  var seed: UInt64

  mutating func next() -> UInt64 {
    seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return seed ^ (seed >> 32)
  }

  mutating func mutate(_ original: [UInt8]) -> [UInt8] {
    var bytes = original
    for _ in 0..<Int.random(in: 1...3, using: &self) {
      let start = Int.random(in: 0..<bytes.count, using: &self)
      let range = start..<min(bytes.count, start + Int.random(in: 0...12, using: &self))
      let fragment = Array((Self.fragments.randomElement(using: &self) ?? "").utf8)
      switch Int.random(in: 0..<5, using: &self) {
      case 0: bytes[start] = .random(in: 0...255, using: &self)
      case 1: bytes.removeSubrange(range)
      case 2: bytes.insert(contentsOf: bytes[range], at: start)
      case 3: bytes.replaceSubrange(range, with: fragment)
      default: bytes.insert(contentsOf: fragment, at: start)
      }
    }
    return bytes
  }
}
