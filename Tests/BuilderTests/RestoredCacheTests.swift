import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

/// CI unpacks a checkout and its cache at any path, and all their files are new.
final class RestoredCacheTests: XCTestCase {
  private static let start: String =
    "// swift-tools-version: 6.0\nimport PackageDescription\nimport CompilerPluginSupport\n"

  private static let files: [String: String] = [
    "Package.swift": start + """
      let package = Package(name: "App", dependencies: [.package(path: "Kit")], targets: [
        .target(name: "Sums"), .macro(name: "Shouting"),
        .plugin(name: "Make", capability: .buildTool()),
        .target(name: "App", dependencies: ["Kit", "Sums", "Shouting"], resources: [.copy("note.txt")], plugins: ["Make"])])
      """,
    "Kit/Package.swift": start + """
      let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
      """,
    "Kit/Sources/Kit/Kit.swift":
      "public func caller(_ file: String = #filePath) -> String { file }",
    "Sources/Sums/include/sums.h": "const char *place(void);\n@interface Gone\n@end\n",
    "Sources/Sums/sums.c": "const char *place(void) { return __FILE__; }",
    "Sources/Shouting/Shout.swift": #"""
    import SwiftSyntax
    import SwiftSyntaxBuilder
    import SwiftSyntaxMacros
    public struct Shout: ExpressionMacro {
      public static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) -> ExprSyntax { "\"hey\"" }
    }
    """#,
    "Plugins/Make/Make.swift": #"""
    import Foundation
    import PackagePlugin
    @main struct Main: BuildToolPlugin {
      func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let input = context.package.directoryURL.appending(path: "word.txt")
        let output = context.pluginWorkDirectoryURL.appending(path: "Word.swift")
        let script = "sed \"s|PLACE|$1|\" \"$1\" >\"$2\""
        return [.buildCommand(displayName: nil, executable: URL(filePath: "/bin/sh"),
          arguments: ["-c", script, "sh", input.path, output.path], inputFiles: [input], outputFiles: [output])]
      }
    }
    """#,
    "word.txt": #"let word = "made""#,
    "Sources/App/note.txt": "note",
    "Sources/App/Absent.swift": "import AbsentKit\nfunc connect() -> Socket { Socket() }",
    "Sources/App/App.swift": """
    import SwiftUI
    import Kit
    import Sums
    @freestanding(expression) macro shout() -> String = #externalMacro(module: "Shouting", type: "Shout")
    struct A: PreviewProvider { static var previews: some View { Text(word) } }
    @_cdecl("probe") public func probe() { print(word, #shout, caller(), String(cString: place()), 1) }
    """,
  ]

  private func restored(_ sample: Sample) throws -> Sample {
    let copy = try Sample()
    let script = #"tar -C "$1" -cf - . | tar -C "$2" -xmf - && rm -r "$1""#
    let result = try Subprocess.run(
      URL(file: "/bin/sh"), ["-c", script, "sh", sample.root.path, copy.root.path])
    XCTAssertTrue(result.succeeded, result.errors)
    return copy
  }

  func testNothingIsCompiledAndAnEditThenCompilesOneFile() throws {
    let first = try Sample(Self.files)
    let cold = try first.build()
    let places = "\(Checkout.alias)/Sources/App/App.swift \(Checkout.alias)/Sources/Sums/sums.c"
    XCTAssertEqual(try cold.run(), ["made hey \(places) 1"])

    let second = try restored(first)
    let before = second.objectStamps
    let warm = try second.build()
    XCTAssertEqual(second.progress, [])
    XCTAssertEqual(second.objectStamps, before)
    XCTAssertEqual(try warm.run(), ["made hey \(places) 1"])
    XCTAssertEqual(warm.cuts, cold.cuts)
    XCTAssertEqual(try (warm.mainBundle / "App_App.bundle/note.txt").contents(), Data("note".utf8))

    try second.edit("Sources/App/App.swift", replacing: "), 1)", with: "), 2)")
    XCTAssertEqual(try second.build().run(), ["made hey \(places) 2"])
    XCTAssertEqual(second.progress, ["Compiling App"])
    XCTAssertEqual(second.objectStamps.subtracting(before).count, 1)

    // What a tool has written of the old place must not outlive the move.
    try second.edit("word.txt", replacing: "made", with: "PLACE")
    XCTAssertEqual(try second.build().run().first?.hasPrefix(second.root.path), true)
    let third = try restored(second)
    XCTAssertEqual(try third.build().run().first?.hasPrefix(third.root.path), true)
  }

  func testAnIdenticalStillsThatIsInstalledAnewCompilesNothing() throws {
    let sample = try Sample(["A.swift": "let a = 1"])
    _ = try sample.build()
    let place = try Sample()
    let folder = place.root / "stills"
    try FileManager.default.copyItem(at: TinyInstallation.shared.get().worker.parent, to: folder)
    func progress() throws -> [String] {
      var lines: [String] = []
      _ = try ProjectBuilder(installation: Installation(folder: folder))
        .build(BuildRequest(path: sample.root)) { lines.append($0) }
      return lines
    }
    XCTAssertEqual(try progress(), [])
    try FileManager.default.copyItem(
      at: folder / "Modules/SwiftUI.swiftmodule", to: folder / "Modules/Another.swiftmodule")
    XCTAssertEqual(try progress(), ["Compiling Main"])
  }

  func testADigestFollowsTheContentsWhateverTheDatesSay() throws {
    let sample = try Sample(["a": "one", "b": "one"])
    let file = sample.root / "a"
    let first = file.digest
    XCTAssertEqual((sample.root / "b").digest, first)
    let date = try FileManager.default.attributesOfItem(atPath: file.path)[.modificationDate]
    try Data("two".utf8).write(to: file)
    try FileManager.default.setAttributes(
      [.modificationDate: try XCTUnwrap(date)], ofItemAtPath: file.path)
    XCTAssertNotEqual(file.digest, first)
  }

  func testOnlyWholePathsIntoTheCheckoutAreMadePortable() {
    let checkout = Checkout(around: URL(file: "/no/app"))
    let text = "-I/no/app/x /no/app /no/apple /else/no/app/x"
    let alias = Checkout.alias
    XCTAssertEqual(checkout.portable(text), "-I\(alias)/x \(alias) /no/apple /else/no/app/x")
    XCTAssertEqual(checkout.local(checkout.portable(text)), text)
  }
}
