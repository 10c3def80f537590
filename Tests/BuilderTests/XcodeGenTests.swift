import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

final class XcodeGenTests: XCTestCase {
  private static let files: [String: String] = [
    "project.yml": """
    name: Shop
    include:
      - Modules/modules.yml
      - { path: absent.yml, enable: "${STILLS_TEST_UNSET}" }
    options: { bundleIdPrefix: com.example, developmentLanguage: no, deploymentTarget: { iOS: 17.0 } }
    configs: { Beta Debug: debug, Store: release }
    configFiles: { Beta Debug: Beta.xcconfig }
    settingGroups:
      strict: &strict
        SWIFT_VERSION: 6.0
        ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS: true
    packages:
      Parts: { path: Parts }
    targets:
      Shop:
        type: application
        platform: iOS
        settings:
          groups: [strict]
          base: { MARKETING_VERSION: 1.10 }
          configs:
            debug: { SWIFT_ACTIVE_COMPILATION_CONDITIONS: [$(inherited), SLOW] }
            Store: { SWIFT_ACTIVE_COMPILATION_CONDITIONS: FAST }
        info:
          path: App/Info.plist
          properties: { CFBundleShortVersionString: $(MARKETING_VERSION), Shy: true, UIAppFonts: [A.ttf] }
        sources:
          - path: App
            excludes: ["**/*.{md,txt}", Old]
            inferDestinationFiltersByPath: true
          - { path: More, includes: ["*View.swift"] }
          - { path: Web, type: folder }
          - { path: Sample.swift, buildPhase: resources }
          - { path: Absent, optional: true }
        dependencies:
          - target: Kit_iOS
          - package: Parts
          - sdk: libsqlite3.tbd
      Widget:
        type: app-extension
        supportedDestinations: [iOS, macOS]
        sources: [Widget, App/View.swift]
        settings:
          <<: *strict
      Desk: { type: application, platform: macOS, sources: App }
    """,
    "Modules/modules.yml": """
    targetTemplates:
      Base: { type: framework, sources: [Wrong] }
      Module:
        templates: [Base]
        platform: [macOS, iOS]
        sources:REPLACE: ["${target_name}/${folder}"]
    targets:
      Kit: { templates: [Module], templateAttributes: { folder: Code } }
    """,
    "Beta.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = BETA",
    "App/View.swift": previewFile(importing: "Kit", "Parts"), "App/Old/Old.swift": "",
    "App/Deep/notes.md": "",
    "App/View_macOS.swift": "", "App/Assets.xcassets/Contents.json": "{}",
    "App/en.lproj/Shop.strings": "",
    "App/Info.plist": "{ Shy = stale; }", "More/MoreView.swift": "", "More/Other.swift": "",
    "Web/a/index.html": "",
    "Sample.swift": "", "Widget/Widget.swift": previewFile(), "Modules/Kit/Code/Kit.swift": "",
    "Parts/Package.swift": libraryManifest("Parts"), "Parts/Sources/Parts/Parts.swift": "",
  ]

  func testReadsASpec() throws {
    let sample = try Sample(Self.files)
    let project = try sample.read()
    XCTAssertEqual(project.modules, ["Kit", "Parts", "Shop", "Widget"])
    XCTAssertEqual(project.countedModules, ["Shop", "Widget"])
    XCTAssertEqual(sample.paths(try project.module("Kit").sources), ["Modules/Kit/Code/Kit.swift"])
    XCTAssertEqual(try project.module("Widget").settings.languageMode, "6")

    let app = try project.module("Shop")
    XCTAssertEqual(sample.paths(app.sources), ["App/View.swift", "More/MoreView.swift"])
    XCTAssertEqual(
      app.destinations, ["Assets.xcassets", "en.lproj/Shop.strings", "Web", "Sample.swift"])
    XCTAssertEqual(app.settings.conditions, ["DEBUG", "BETA", "SLOW"])
    XCTAssertEqual(app.settings.deploymentTarget, 17)
    XCTAssertTrue(app.extendsTypesWithAssets)
    XCTAssertEqual(app.c.libraries, ["sqlite3"])
    let info = app.infoValues
    XCTAssertEqual(
      ["CFBundleShortVersionString", "CFBundleIdentifier", "CFBundleDevelopmentRegion"].map {
        info[$0] as? String
      },
      ["1.10", "com.example.Shop", "no"])
    XCTAssertEqual(info["Shy"] as? Bool, true)
    XCTAssertEqual(info["UIAppFonts"] as? [String], ["A.ttf"])
  }

  func testTheSpecStandsForWhatIsGeneratedFromIt() throws {
    let sample = try Sample(Self.files)
    try sample.write([
      "Shop.xcworkspace/contents.xcworkspacedata":
        #"<Workspace><FileRef location="group:Shop.xcodeproj"/></Workspace>"#
    ])
    XCTAssertEqual(try sample.read().errors(relativeTo: sample.root), [])
    try sample.write(["Shop.xcodeproj/project.pbxproj": "stale"])
    XCTAssertEqual(try sample.read().countedModules, ["Shop", "Widget"])
    (sample.root / "Shop.xcworkspace/contents.xcworkspacedata").remove()
    XCTAssertEqual(try sample.read().countedModules, ["Shop", "Widget"])
    (sample.root / "Shop.xcworkspace").remove()
    XCTAssertEqual(try sample.read().countedModules, ["Shop", "Widget"])
  }

  func testATargetCanImportWhatOnlyTheAppDeclares() throws {
    let frameworks = ["Feature", "Routes", "Extras", "Unbuilt"].map {
      "  \($0): { type: framework, platform: iOS, sources: [\($0)] }"
    }
    let sample = try Sample([
      "project.yml": """
      name: Shop
      targets:
        Shop:
          type: application
          platform: iOS
          sources: [App]
          dependencies: [{ target: Feature }, { target: Routes }, { target: Extras }]
      \(frameworks.joined(separator: "\n"))
      """,
      "App/App.swift": "import Feature\nimport Extras\n#Preview { Text(\"a\") }",
      "Feature/A.swift":
        "import Routes\r\nimport Unbuilt\n#if canImport(Extras)\nimport Extras\n#endif",
      "Routes/B.swift": "", "Extras/C.swift": "", "Unbuilt/D.swift": "",
    ])
    let project = try sample.read()
    XCTAssertEqual(try project.module("Feature").dependencies, ["Routes"])
    XCTAssertEqual(project.targets.map(\.module), ["Routes", "Feature", "Extras", "Shop"])
  }

  func testBadSpecsAreExplained() throws {
    let target = "name: A\ntargets:\n  A:\n    type: application\n    platform: iOS\n    "
    let bomb = (1...9).map {
      "a\($0): &a\($0) [" + String(repeating: "*a\($0 - 1), ", count: 9) + "]\n"
    }
    let sample = try Sample(["A.swift": previewFile()])
    for (text, message) in [
      ("name: A\ntargets:\n\tA: b", "project.yml:3: it is not valid YAML"),
      ("targets:\n<<<<<<< HEAD\na: b\n", "merge conflict"), ("targets: {}", "no name"),
      ("targets: *gone", "no anchor &gone"),
      ("targets: " + String(repeating: "[", count: 500), "64 deep"),
      ("targets: &a0 x\n" + bomb.joined(), "too many values"),
      ("include: gone.yml", "includes gone.yml"),
      ("name: A\ntargets: { A: { sources: A } }", "needs a `type`"),
      (target + "sources: Gone", "The source Gone of A"),
      (target.replacing("iOS", with: "ios"), "unknown platform \"ios\""),
      (target.replacing("application", with: "app"), "unknown type \"app\""),
      (target + "dependencies: [{ target: Gone }]", "depends on \"Gone\""),
      (target + "settings: { groups: [gone] }", "setting group \"gone\""),
      (target + "dependencies: [{ package: Gone }]", "the package \"Gone\""),
    ] {
      try sample.write(["project.yml": text])
      assertFails(try sample.read(), saying: message)
    }
  }

  func testAnotherToolsProjectFileIsPassedOver() throws {
    let sample = try Sample(["project.yml": "site: docs", "A.swift": previewFile()])
    XCTAssertEqual(try sample.read().modules, ["Main"])
  }

  func testMutatedSpecsAreReadOrRefused() throws {
    let sample = try Sample(Self.files)
    let original = [UInt8](try (sample.root / "project.yml").contents())
    var mutator = Mutator(seed: 2)
    for _ in 0..<150 {
      try (sample.root / "project.yml").update(to: Data(mutator.mutate(original)))
      do {
        let project = try XcodeGenProject(XcodeGenSpec(at: sample.root / "project.yml")).project()
        for target in project.targets { _ = target.layOut(try target.files()).info.data }
      } catch let error as BuildError {
        XCTAssertTrue(error.summary.contains("project.yml"), error.summary)
      }
    }
  }
}
