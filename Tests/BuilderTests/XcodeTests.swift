import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

final class XcodeTests: XCTestCase {
  func testReadsTheAppWithItsFrameworkAndPackage() throws {
    let sample = try Sample(SampleXcodeProject.files)
    let project = try sample.read()
    XCTAssertEqual(project.targets.map(\.module), ["Kit", "Parts", "My_Shop", "Widget"])
    XCTAssertEqual(project.targets.map(\.countsPreviews), [false, true, true, true])
    XCTAssertEqual(
      project.errors(relativeTo: sample.root).map { [$0.declaration, $0.message] },
      [["Secrets.swift", "My Shop lists this file, but it is not on the disk"]])

    let app = try XCTUnwrap(project.target(named: "My_Shop"))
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
      ["BETA-my shop", "2.1", "Shop", "de"])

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
      try sample.read { $0.project = "Shop.xcodeproj" }.targets.last?.module, "Widget")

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

  func testAPackageThatRepeatsTheAppsModuleGivesWayToTheApp() throws {
    func manifest(_ name: String) -> String {
      """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "Tools", targets: [.target(name: "\(name)", path: "App")])
      """
    }
    let sample = try Sample(SampleXcodeProject.files)
    try sample.write(["Package.swift": manifest("My_Shop")])
    XCTAssertEqual(try sample.read().targets.last?.module, "Widget")
    try sample.write(["Package.swift": manifest("Other")])
    assertFails(try sample.read(), saying: "Several projects")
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
    XCTAssertNil(settings["A"])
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
        let project = try PBXProject(at: sample.root / "Shop.xcodeproj", bytes: bytes).project
        for target in project.targets { _ = target.layOut(try target.files()).info.data }
        _ = project.headers()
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
