import SwiftIfConfig
import XCTest

@testable import StillsBuilder

final class OverlayTests: XCTestCase {
  private func overlay(_ text: String, settings: CompilerSettings = CompilerSettings()) throws
    -> RewrittenSource
  {
    let configuration = SimulatorConfiguration(
      settings: settings,
      modules: ImportableModules(own: ["Kit"], installed: ["SwiftUI", "UIKit", "os"]),
      compilerVersion: VersionTuple(6, 3))
    return try RewrittenSource(Array(text.utf8), file: "A.swift", configuration: configuration)
  }

  private func lines(_ text: String, settings: CompilerSettings = CompilerSettings()) throws
    -> [String]
  {
    String(decoding: try overlay(text, settings: settings).text, as: UTF8.self)
      .components(separatedBy: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  func testConditionsAreThoseOfADebugBuildForTheSimulator() throws {
    let conditions = [
      "os(iOS)": true, "os(Linux)": false, "os(macOS) || os(tvOS)": false, "DEBUG": true,
      "canImport(UIKit)": true, "canImport(Kit)": true, "canImport(Darwin)": true,
      "canImport(Glibc)": false, "canImport(MapKit)": false, "targetEnvironment(simulator)": true,
      "targetEnvironment(macCatalyst)": false, "swift(>=6)": false, "compiler(>=6)": true,
      "BETA": false,
    ]
    for (condition, holds) in conditions {
      XCTAssertEqual(
        try lines("#if \(condition)\nlet a = 1\n#else\nlet b = 2\n#endif"),
        holds ? ["", "let a = 1", "", "", ""] : ["", "", "", "let b = 2", ""], condition)
    }
    let settings = CompilerSettings(languageMode: "6", conditions: ["BETA"])
    XCTAssertEqual(
      try lines("#if BETA && swift(>=6)\nlet a = 1\n#endif", settings: settings)[1], "let a = 1")
  }

  func testImports() throws {
    let text =
      "import os.log\n@_exported import PencilKit\nimport class UIKit.UIImage\nimport QuartzCore\n@testable import Kit"
    XCTAssertEqual(
      try lines(text),
      ["import os", "@_exported import UIKit", "import UIKit", "import UIKit", "import Kit"])
    XCTAssertEqual(try overlay(text).missingImports, ["PencilKit"])
  }

  func testImportsKeepOnlyWhatAddsToAFile() throws {
    let rewritten = [
      "internal import SwiftUI": "import SwiftUI", "public import QuartzCore": "import UIKit",
      "@_spi(A) package import struct Kit.Card": "@_spi(A) import struct Kit.Card",
      "@preconcurrency @_implementationOnly import Darwin": "@preconcurrency import Foundation",
      "@_exported public import struct Absent.Card": "", "import Absent;": "import Swift;",
      "import ObjectiveC.runtime": "import Foundation",
    ]
    for (text, expected) in rewritten { XCTAssertEqual(try lines(text), [expected]) }
  }

  func testObjectiveC() throws {
    XCTAssertEqual(
      try lines(
        "@objc(P) protocol P {\n@objc optional static func a()\n}\nlet k = #keyPath(A.b.c)\nlet s = #selector(\ngetter: A.b)"
      ),
      ["protocol P: AnyObject {", "", "}", "let k = \"b.c\"", "let s = Selector(\"b\")", ""])
  }

  func testUnavailableDeclarationsGoButTheirPreviewsAreListed() throws {
    let text = """
      @available(iOS, unavailable) func a() {}
      @available(iOS 18.0, *) func b() {}
      @available(iOS 26.0, *)
      #Preview("Glass") { Glass() }
      """
    XCTAssertEqual(try lines(text), ["", "@available(iOS 18.0, *) func b() {}", "", ""])
    let previews = try overlay(text).unavailablePreviews
    XCTAssertEqual(previews.map(\.preview.displayName), ["Glass"])
    XCTAssertEqual(
      previews.first?.cause.description,
      "A.swift:4: it needs iOS 26, and previews are drawn as on iOS 18")
    XCTAssertTrue(
      try overlay(text, settings: CompilerSettings(deploymentTarget: 26)).unavailablePreviews
        .isEmpty)
  }

  func testAStringTableIsNeverOptional() throws {
    XCTAssertEqual(
      try lines(#"let a = NSLocalizedString("k", tableName: table, comment: "")"#),
      [
        #"let a = NSLocalizedString("k", tableName: (( table) as Swift.String?) ?? "Localizable", comment: "")"#
      ])
  }

  func testFindsPreviews() throws {
    let source = try overlay(
      """
      #Preview { A() }
      #Preview("Named \\(1)", traits: .portrait) { A() }
      enum Outer { private struct Inner: SwiftUI.PreviewProvider {} }
      extension A: Equatable, PreviewProvider {}
      #if os(macOS)
      #Preview("Mac") { A() }
      #endif
      """)
    let previews = source.previews
    XCTAssertEqual(previews.map(\.typeName), [nil, nil, "Outer.Inner", "A"])
    XCTAssertEqual(previews.compactMap(\.displayName), [])
    XCTAssertEqual(
      previews.map { LineTable([UInt8](source.text)).line(at: $0.offset) }, [1, 2, 3, 4])
  }

  func testAnUnfinishedConditionIsASyntaxError() {
    assertFails(try overlay("#if DEBUG\nlet a = 1\n"), saying: "A.swift:", "#endif")
  }

  func testTheInterfaceIgnoresBodiesAndTheValuesOfLiterals() throws {
    func interface(_ text: String) throws -> [String] {
      try overlay(text).interface.parts.map { $0.digest + $0.values }
    }
    let base = try interface("let a = 1\nvar b: Int { 2 }\n#Preview { A() }")
    XCTAssertEqual(base, try interface("let a = 1 // note\nvar b: Int { f() }\n#Preview { B() }"))
    XCTAssertEqual(base, try interface("let a = 5\nvar b: Int { 2 }\n#Preview { A() }"))
    XCTAssertNotEqual(base, try interface("let a = 1.0\nvar b: Int { 2 }\n#Preview { A() }"))
    XCTAssertNotEqual(
      try interface("let a = if c { 1 } else { 2 }"), try interface("let a = if c { x } else { y }")
    )
    XCTAssertNotEqual(
      try interface("func f(a: Int = 1) {}"), try interface("func f(a: Int = 2) {}"))
  }
}
