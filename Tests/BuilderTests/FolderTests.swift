import XCTest

@testable import StillsBuilder

final class FolderTests: XCTestCase {
  private let files: [String: String] = [
    "Views/A.swift": "", "Views/Old/B.swift": "", "Views/logo.png": "", "C.swift": "",
    "Assets.xcassets/Contents.json": "", "__Snapshots__/Main/A/1.png": "", ".build/D.swift": "",
    "snapshot.json": "", "ATests.swift": "import XCTest",
  ]

  func testAFolderIsAllItsFiles() throws {
    let sample = try Sample(files)
    let target = try XCTUnwrap(sample.read().targets.first)
    XCTAssertEqual(sample.paths(target.sources), ["C.swift", "Views/A.swift", "Views/Old/B.swift"])
    XCTAssertEqual(target.resources.map(\.destination), ["Assets.xcassets", "logo.png"])
  }

  func testSourcesAndExcludeNarrowIt() throws {
    let sample = try Sample(files)
    let project = try sample.read {
      ($0.sources, $0.exclude) = (["./Views/*.swift"], ["Views/Old/"])
    }
    XCTAssertEqual(sample.paths(project.targets.flatMap(\.sources)), ["Views/A.swift"])
    assertFails(
      try sample.read { $0.sources = ["Veiws"] },
      saying: "\"Veiws\" under \"sources\" matches no file")
  }

  func testAFileInNoTargetBringsTheAssetsOfItsProject() throws {
    let empty = """
      {objects = {P = {isa = PBXProject; targets = (); mainGroup = G;};
      G = {isa = PBXGroup; children = ();};}; rootObject = P;}
      """
    let sample = try Sample(files.merging(["App.xcodeproj/project.pbxproj": empty]) { $1 })
    let target = try XCTUnwrap(sample.read("Views/A.swift").targets.first)
    XCTAssertEqual(sample.paths(target.sources), ["Views/A.swift"])
    XCTAssertEqual(target.resources.map(\.destination), ["logo.png", "Assets.xcassets"])
    assertFails(try sample.read("Views/logo.png"), saying: "is not a Swift file")
  }

  func testAssetsGetXcodesNames() throws {
    let names = [
      "Brand Blue Color": "brandBlue", "URLIcon": "urlIcon", "2fa": "_2Fa", "AccentColor": "accent",
      "turtle_rock-big": "turtleRockBig", "Color": "color",
    ]
    for (name, identifier) in names {
      XCTAssertEqual(AssetSymbols.identifier(for: name, dropping: "Color"), identifier)
    }
    let sample = try Sample([
      "A.xcassets/theme/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
      "A.xcassets/theme/ink.colorset/Contents.json": "",
      "A.xcassets/Plain/brand.colorset/Contents.json": "",
      "A.xcassets/own.colorset/Contents.json": "",
      "A.swift": "extension Color { static let own = red }",
    ])
    let target = try XCTUnwrap(sample.read().targets.first)
    let source = [UInt8](try target.sources[0].contents())
    let text = try XCTUnwrap(GeneratedSources.files(for: target, sources: [source]).first).text
    XCTAssertTrue(
      text.contains(
        "enum `Theme` {\nnonisolated static var `ink`: UIKit.ColorResource { .init(name: \"theme/ink\""
      ), text)
    XCTAssertTrue(text.contains("var `brand`: SwiftUI.Color"), text)
    XCTAssertTrue(text.contains("var `own`: UIKit.ColorResource"), text)
    XCTAssertFalse(text.contains("var `own`: SwiftUI.Color"), text)
  }
}
