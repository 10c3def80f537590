import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

final class ResolutionTests: XCTestCase {
  func testABranchMayBeACommit() {
    let commit = String(repeating: "1f", count: 20)
    let requirements = [commit, "main"].map(RemotePackage.Requirement.branchOrCommit)
    XCTAssertEqual(requirements.map(\.description), ["the revision \(commit)", "the branch main"])
  }

  func testOrdersPrereleasesAndTakesThemOnlyWhereOneIsNamed() {
    let tags = [
      "1.0.0-2", "1.0.0-beta", "1.0.0-beta.2", "1.0.0-beta.11", "1.0.0-rc", "v1.0", "1.0.1+5",
    ]
    let versions = tags.compactMap(SemanticVersion.init)
    XCTAssertEqual(versions.count, tags.count)
    XCTAssertEqual(versions.reversed().sorted(), versions)
    func accepted(from lower: String) -> [String] {
      ["1.0.0-beta.1", "1.0.0-beta.3", "1.1.0-rc", "1.1.0", "2.0.0-beta", "2.0.0", "latest"].filter
      {
        RemotePackage.Requirement.range(from: lower, below: "2").accepts(
          Pin(name: $0, revision: ""))
      }
    }
    XCTAssertEqual(accepted(from: "1.0.0"), ["1.1.0"])
    XCTAssertEqual(accepted(from: "1.0.0-beta.2"), ["1.0.0-beta.3", "1.1.0-rc", "1.1.0"])
  }

  func testMeetsAllRequirementsTogetherAndThenAsksNoServer() throws {
    let origin = try Repositories()
    for tag in ["1.0.0", "1.0.5", "1.2.0", "2.0.0"] { try origin.release("Base", tag) }
    try origin.release("Kit", "1.0.0", needs: ["Base": #".upToNextMinor(from: "1.0.0")"#])
    try origin.release("Kit", "1.1.0", needs: ["Base": #"from: "2.0.0""#])
    try origin.release("Kit", "1.2.0", tools: "99.0")
    let app = try origin.app(needs: ["Base": #"from: "1.0.0""#, "Kit": #"from: "1.0.0""#])
    let project = try app.read()
    XCTAssertEqual(project.releases, ["Base": "1.0.5", "Kit": "1.0.0"])
    XCTAssertEqual(project.notices, [])
    XCTAssertFalse((app.root / "Package.resolved").exists)
    origin.sample.root.remove()
    XCTAssertEqual(try app.read().releases, project.releases)
  }

  func testAConflictCostsOnePackageAndNamesWhoAsks() throws {
    let origin = try Repositories()
    for tag in ["1.0.0", "2.0.0"] { try origin.release("Base", tag) }
    try origin.release("Kit", "1.0.0", needs: ["Base": #"exact: "2.0.0""#])
    let app = try origin.app(needs: ["Kit": #"from: "1.0.0""#, "Base": #"from: "1.0.0""#])
    let project = try app.read()
    XCTAssertEqual(project.releases, ["Kit": "1.0.0"])
    let reason = try XCTUnwrap(project.absentPackages["base"])
    XCTAssertTrue(reason.contains("asks for 1.0.0..<2.0.0, and kit asks for exactly 2.0.0"), reason)

    try app.edit(
      "Package.swift", replacing: #"Base", from: "1.0.0""#, with: #"Base", branch: "main""#)
    XCTAssertEqual(try app.read().releases["Base"], "2.0.0", "a branch overrules versions")
  }

  func testAPinWinsOverARecordedVersionWhichWinsOverTheNewest() throws {
    let origin = try Repositories()
    let commits = try ["2.0.0-beta.1", "2.0.0-beta.3", "2.0.0-beta.10"].map {
      try origin.release("Kit", $0)
    }
    let app = try origin.app(needs: ["Kit": #"from: "2.0.0-beta.1""#])
    XCTAssertEqual(try app.read().versions, ["kit": "2.0.0-beta.10 \(commits[2])"])
    let recorded = ["kit": "2.0.0-beta.1 \(commits[0])"]
    XCTAssertEqual(try app.read { $0.recordedVersions = recorded }.releases["Kit"], "2.0.0-beta.1")

    try app.write([
      "Package.resolved": origin.pins("Kit", version: "2.0.0-beta.3", revision: commits[1])
    ])
    let pinned = try app.read { $0.recordedVersions = recorded }
    XCTAssertEqual(pinned.releases["Kit"], "2.0.0-beta.3")
    XCTAssertEqual(pinned.versions, [:])

    try app.write(["Package.resolved": origin.pins("Kit", version: "1.0.0", revision: commits[1])])
    XCTAssertEqual(
      try app.read().notices.map { $0.prefix(52) },
      ["Package.resolved has kit at 1.0.0, which doesn't fit"])
  }

  func testFetchesFromAMirrorAndOnlyWhatIsNeeded() throws {
    let origin = try Repositories()
    try origin.release("Copy", "1.0.0")
    let mirror =
      #"{"original": "\#(origin.address("Kit"))", "mirror": "\#(origin.address("Copy"))"}"#
    let app = try origin.app(needs: ["Kit": #"from: "1.0.0""#, "Docs": #"from: "1.0.0""#])
    try app.edit(
      "Package.swift", replacing: #"["Kit", "Docs"]"#,
      with: #"[.product(name: "Copy", package: "Kit")]"#)
    try app.write([
      ".swiftpm/configuration/mirrors.json": #"{"object": [\#(mirror)], "version": 1}"#,
      "Sources/App/B.swift": "import Copy",
    ])
    let project = try app.read()
    XCTAssertEqual(project.releases, ["Copy": "1.0.0"])
    XCTAssertEqual(project.packages, ["kit"])
    XCTAssertEqual(project.notices, [])
    try app.write([".swiftpm/configuration/mirrors.json": "{"])
    assertFails(try app.read(), saying: "mirrors.json can't be parsed")
  }

  func testFetchesSubmodulesAndDoesWithoutThoseOutsideTheTargets() throws {
    let origin = try Repositories()
    let commit = try origin.release("Inner", "1.0.0")
    try origin.release("Kit", "0.1.0")
    var settings = ""
    for (path, address) in [("Sources/Kit/Inner", "../Inner"), ("Examples", "../Gone")] {
      settings += "[submodule \"\(path)\"]\npath = \(path)\nurl = \(address)\n"
      try (origin.sample.root / "Kit" / path).createFolder()
      try origin.git("Kit", "update-index", "--add", "--cacheinfo", "160000,\(commit),\(path)")
    }
    try origin.sample.write(["Kit/.gitmodules": settings])
    try origin.release("Kit", "1.0.0")
    let app = try origin.app(needs: ["Kit": #"from: "1.0.0""#])
    let refused = try XCTUnwrap(app.read().absentPackages["kit"], "git refuses local submodules")
    XCTAssertTrue(refused.hasPrefix("It needs its submodule Sources/Kit/Inner."), refused)

    let project = try withVariable("GIT_ALLOW_PROTOCOL", "file") { try app.read() }
    XCTAssertEqual(project.notices, [])
    let sources = project.target(named: "Kit")?.sources ?? []
    XCTAssertTrue(sources.contains { $0.path.hasSuffix("Inner/Sources/Inner/Version.swift") })
  }

  func testAPackageHasTheTraitsThatAnyOtherAsksFor() throws {
    let start = "// swift-tools-version: 6.1\nimport PackageDescription\nlet package = Package("
    let sample = try Sample([
      "Package.swift": start + """
        name: "App", traits: [.default(enabledTraits: ["Rich"]), .trait(name: "Rich", enabledTraits: ["Maps"]), "Maps", "Old"],
        dependencies: [
          .package(path: "Base", traits: [.trait(name: "A", condition: .when(traits: ["Maps"])), .trait(name: "C", condition: .when(traits: ["Old"]))]),
          .package(path: "Kit"), .package(url: "file:///nowhere/Gone", from: "1.0.0")],
        targets: [.target(name: "App",
          dependencies: ["Base", "Kit", .product(name: "Gone", package: "Gone", condition: .when(traits: ["Old"]))],
          swiftSettings: [.define("OLD", .when(traits: ["Old"])), .define("EITHER", .when(traits: ["Old", "Maps"]))])])
        """,
      "Kit/Package.swift": start + """
        name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])],
        dependencies: [.package(path: "../Base", traits: ["B"])], targets: [.target(name: "Kit", dependencies: ["Base"])])
        """,
      "Base/Package.swift": start + """
        name: "Base", products: [.library(name: "Base", targets: ["Base"])],
        traits: [.default(enabledTraits: ["Usual"]), "Usual", "A", "B", "C"], targets: [.target(name: "Base")])
        """,
      "Sources/App/A.swift": "import Base\n#Preview { A() }", "Kit/Sources/Kit/A.swift": "",
      "Base/Sources/Base/A.swift": "",
    ])
    let project = try sample.read()
    XCTAssertEqual(
      project.targets.map { Array($0.settings.conditions.dropFirst(3)) },
      [["A", "B"], ["Maps", "Rich", "EITHER"]])
    XCTAssertEqual(project.notices, [])
  }

  func testAManifestIsRunAgainWhenAVariableThatItReadsChanges() throws {
    let sample = try Sample([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let flavour = Context.environment["SAMPLE_FLAVOUR"] ?? "PLAIN"
      let package = Package(name: "App", targets: [.target(name: "App", swiftSettings: [.define(flavour)])])
      """, "Sources/App/A.swift": "#Preview { A() }",
    ])
    func flavour() throws -> String? { try sample.read().targets.first?.settings.conditions.last }
    XCTAssertEqual(try flavour(), "PLAIN")
    XCTAssertEqual(try withVariable("SAMPLE_FLAVOUR", "SPICY", flavour), "SPICY")
    XCTAssertEqual(try flavour(), "PLAIN")
  }

  func testModuleAliasesKeepTwoModulesOfOneNameApart() throws {
    let start = "// swift-tools-version: 5.9\nimport PackageDescription\nlet package = Package("
    let sample = try Sample([
      "Package.swift": start + """
        name: "App", dependencies: [.package(path: "Game")], targets: [.target(name: "Utils"),
          .target(name: "App", dependencies: ["Utils", .product(name: "Game", package: "Game", moduleAliases: ["Utils": "GameUtils"])])])
        """,
      "Game/Package.swift": start + """
        name: "Game", products: [.library(name: "Game", targets: ["Game"])],
        targets: [.target(name: "Utils"), .target(name: "Game", dependencies: ["Utils"])])
        """,
      "Sources/Utils/A.swift": #"public let owner = "app""#,
      "Game/Sources/Utils/A.swift": #"public let owner = "game""#,
      "Game/Sources/Game/A.swift": "import Utils\npublic func play() -> String { Utils.owner }",
      "Sources/App/A.swift": """
      import Game
      import GameUtils
      import SwiftUI
      import Utils
      struct A: PreviewProvider { static var previews: some View { Text("a") } }
      @_cdecl("probe") public func probe() { print(Utils.owner, play(), GameUtils.owner) }
      """,
    ])
    XCTAssertEqual(try sample.build().run(), ["app game game"])
  }

  func testAnErrorInAFetchedPackageIsCutButNotTheUsers() throws {
    let repositories = try Repositories()
    try repositories.sample.write([
      "Kit/Sources/Kit/Gap.swift": "public func gap() -> Int { absent }"
    ])
    try repositories.release("Kit", "1.0.0")
    let app = try repositories.app(needs: ["Kit": #"from: "1.0.0""#])
    try app.write([
      "Sources/App/A.swift": """
      import Kit
      import SwiftUI
      func own() -> Int { gap() + absent }
      struct A: PreviewProvider { static var previews: some View { Text("a") } }
      """
    ])
    XCTAssertEqual(try app.build().errors.map(\.file), ["Sources/App/A.swift"])
  }
}
