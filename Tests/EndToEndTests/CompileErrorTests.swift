import XCTest

final class CompileErrorTests: XCTestCase {
  private let error: String = "Card.swift:10: error: cannot find 'teleport' in scope"

  func testAnErrorThatNoPreviewReachesFailsEveryCommandAndLeadsEveryReport() throws {
    let sandbox = try makeCardProject()
    try sandbox.append("func unused() { teleport() }")
    let verified = try sandbox.run(
      "verify", "--junit", "junit.xml",
      environment: ["GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": sandbox.url("summary").path]
    ).expect(1, saying: "1 error, 3 passed", "--allow-gaps", "::error file=Card.swift,line=10,")
    XCTAssert(verified.output.hasPrefix(error), verified.output)
    for report in ["junit.xml", "summary", ".stills/output/report.html"] {
      XCTAssert(try sandbox.text(report).contains(error), report)
    }
    try sandbox.run("list").expect(1, saying: error)
    try sandbox.run("render", "--output", "out").expect(1, saying: error, "3 rendered")
    try sandbox.run("merge", ".stills/output", "--output", "all").expect(1, saying: error)
  }

  func testNothingIsReplacedOrPrunedUntilTheErrorIsKnown() throws {
    let sandbox = try makeCardProject()
    let before = sandbox.references
    try sandbox.append("func unused() { teleport() }")
    try sandbox.reviseCards()
    try sandbox.run("verify").expect(1)
    try sandbox.run("accept", "--prune", "--allow-gaps").expect(1, saying: error)
    try sandbox.shell("sh .stills/output/accept.sh --allow-gaps").expect(1, saying: "has errors")
    try sandbox.run("record", "--prune").expect(1, saying: error)
    XCTAssertEqual(sandbox.references.filter { before[$0.key] != nil }, before)
    XCTAssert(sandbox.exists("__Snapshots__/Main/Card/New.png"))

    try sandbox.run("record", "--prune", "--allow-gaps").expect(0, saying: "1 recorded, 1 pruned")
    try sandbox.edit("Card.swift", "func unused", "\n\nfunc unused")
    try sandbox.run("verify").expect(0)
    try sandbox.edit("Card.swift", "teleport()", "")
    try sandbox.run("record").expect(0)
    XCTAssertFalse(try sandbox.text("__Snapshots__/manifest.json").contains("teleport"))
  }

  func testAStringsFileThatStopsHalfWayIsRefused() throws {
    let sandbox = try makeCardProject(recorded: false)
    for middle in ["<<<<<<< HEAD", #""b" = "2";;"#] {
      try sandbox.write(
        "\"a\" = \"1\";\n\(middle)\n\"c\" = \"3\";\n", to: "en.lproj/Localizable.strings")
      try sandbox.run("list").expect(2, saying: "Localizable.strings", "line 2")
    }
  }

  func testAPackageThatWasThereMustBeThere() throws {
    let library = try makeSandbox([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])],
        targets: [.target(name: "Kit")])
      """,
      "Sources/Kit/Kit.swift": "public let title = \"Kit\"",
    ])
    try library.shell(
      "git init -q && git add . && git -c user.name=t -c user.email=t@example.invalid commit -qm 1 && git tag 1.0.0"
    ).expect(0)
    let sandbox = try makeSandbox([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "App", dependencies: [.package(url: "file://\(library.root.path)", from: "1.0.0")],
        targets: [.target(name: "App", dependencies: [
          .product(name: "Kit", package: "\(library.root.lastPathComponent)")])])
      """,
      "Sources/App/Home.swift": "import SwiftUI\nimport Kit\n#Preview { Text(title) }",
    ])
    try sandbox.run("record", "--scale", "1").expect(0, saying: "1 recorded")
    try sandbox.remove(".stills/checkouts")
    try library.shell("mv .git away").expect(0)
    try sandbox.run("record", "--prune").expect(2, saying: "was there when the references")
    try library.shell("mv away .git").expect(0)
    try sandbox.run("verify", "--scale", "1").expect(0)
    try sandbox.write("<<<<<<< HEAD\n{}", to: "Package.resolved")
    try sandbox.run("verify").expect(2, saying: "Package.resolved can't be parsed")
  }
}
