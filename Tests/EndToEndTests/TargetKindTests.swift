import XCTest

/// Each preview checks what the code of some kind of target computes.
final class TargetKindTests: XCTestCase {
  private func manifest(_ targets: String) -> String {
    """
    // swift-tools-version: 6.0
    import CompilerPluginSupport
    import PackageDescription
    let package = Package(name: "P", platforms: [.iOS(.v17)], \(targets))
    """
  }

  func testAMacroRunsAndIsBuiltAgainWhenItChanges() throws {
    let sandbox = try makeSandbox([
      "Package.swift": manifest(
        """
        dependencies: [.package(url: "https://example.invalid/swift-syntax", exact: "509.0.0")],
        targets: [
          .macro(name: "Plugin", dependencies: ["Words", .product(name: "SwiftCompilerPlugin", package: "swift-syntax")]),
          .target(name: "Words"), .target(name: "App", dependencies: ["Plugin"])]
        """),
      "Sources/Words/Words.swift": #"public let suffix = "!""#,
      "Sources/Plugin/Plugin.swift": #"""
      import SwiftCompilerPlugin
      import SwiftSyntax
      import SwiftSyntaxBuilder
      import SwiftSyntaxMacros
      import Words
      public struct Shout: ExpressionMacro {
        public static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) -> ExprSyntax {
          "\(literal: node.arguments.description.capitalized + suffix)"
        }
      }
      @main struct Plugin: CompilerPlugin { let providingMacros: [Macro.Type] = [Shout.self] }
      """#,
      "Sources/App/Check.swift": Outcome.checkSource,
      "Sources/App/A.swift": #"""
      import SwiftUI
      @freestanding(expression) macro shout(_ value: Any) -> String = #externalMacro(module: "Plugin", type: "Shout")
      #Preview("macro") { check(#shout(true), "True!") }
      """#,
    ])
    try sandbox.render().expect(0).expectClean(["App/A/macro"])
    try sandbox.edit("Sources/Words/Words.swift", "!", "?")
    let message = try sandbox.render().entry("App/A/macro").message
    XCTAssertEqual(message?.contains("Found True?"), true, message ?? "")
  }

  func testAFileSeesTheTypesThatItWouldOnIOS() throws {
    let sandbox = try makeSandbox([
      "Package.swift": manifest(
        #"targets: [.target(name: "Models"), .target(name: "App", dependencies: ["Models"])]"#),
      "Sources/Models/Models.swift": """
      public struct Notification { public init() {} }
      public protocol AtomicValue { associatedtype AtomicRepresentation; static var zero: AtomicRepresentation { get } }
      extension Bool: AtomicValue {
        public struct AtomicRepresentation {}
        public static var zero: AtomicRepresentation { AtomicRepresentation() }
      }
      """,
      "Sources/App/Title.swift":
        "import Models\nextension Notification { var title: String { \"own\" } }",
      "Sources/App/Check.swift": Outcome.checkSource,
      "Sources/App/A.swift": #"""
      import Models
      import StoreKit
      import SwiftUI
      import _AVKit_SwiftUI
      struct Review: View {
        @Environment(\.requestReview) var requestReview
        let parser: Foundation.XMLParser? = nil
        let player: AVPlayerViewController? = nil
        var body: some View { check(Models.Notification().title, "own") }
      }
      nonisolated func work() async {
        precondition(!Thread.isMainThread)
        dispatchPrecondition(condition: .notOnQueue(.main))
      }
      #Preview("names") { Review().task { await work() } }
      """#,
    ])
    try sandbox.render().expect(0).expectClean(["App/A/names"])
  }

  func testCAndItsRelativesRunAsFarAsTheyArePlain() throws {
    let sandbox = try makeSandbox([
      "Package.swift": manifest(
        """
        targets: [
          .target(name: "Sums", cSettings: [.headerSearchPath("private"), .define("BASE", to: "40")]),
          .target(name: "Sorts", dependencies: ["Sums"]), .target(name: "Legacy"),
          .systemLibrary(name: "CZip"), .binaryTarget(name: "Vendor", path: "Vendor.xcframework"),
          .target(name: "Pictures", resources: [.copy("note.txt")]),
          .target(name: "App", dependencies: ["Sums", "Sorts", "Legacy", "CZip", "Vendor", "Pictures"])]
        """),
      "Sources/Sums/include/sums.h": "int answer(void);",
      "Sources/Sums/private/extra.h": "#define EXTRA 2",
      "Sources/Sums/sums.c": "#include \"extra.h\"\nint answer(void) { return BASE + EXTRA; }",
      "Sources/Sorts/include/sorts.h": "int least(int a, int b);",
      "Sources/Sorts/sorts.cpp": """
      #include <algorithm>
      #include <vector>
      extern "C" {
      #include "sorts.h"
      #include <sums.h>
      }
      int least(int a, int b) { std::vector<int> all{a, b, answer()}; std::sort(all.begin(), all.end()); return all[0]; }
      """,
      "Sources/Legacy/include/Legacy.h": """
      #import <Foundation/Foundation.h>
      typedef NS_ENUM(NSInteger, Tone) { ToneSoft, ToneLoud };
      @interface Speaker : NSObject
      - (void)speak;
      @end
      NSInteger volume(Tone tone);
      """,
      "Sources/Legacy/Legacy.m": """
      #import "Legacy.h"
      @implementation Speaker
      - (void)speak { NSLog(@"hi"); }
      @end
      NSInteger volume(Tone tone) { return tone == ToneLoud ? 11 : 1; }
      """,
      "Sources/CZip/module.modulemap":
        #"module CZip [system] { header "shim.h" link "z" export * }"#,
      "Sources/CZip/shim.h": "#include <zlib.h>",
      "Vendor.xcframework/ios-arm64-simulator/Vendor.framework/Modules/Vendor.swiftmodule/arm64-apple-ios-simulator.swiftinterface":
        """
      // swift-interface-format-version: 1.0
      import Foundation
      import Swift
      public enum Plan : Swift.Equatable {
        case free, paid
        public static func == (a: Vendor.Plan, b: Vendor.Plan) -> Swift.Bool
      }
      @_hasMissingDesignatedInitializers final public class Tracker {
        public static var shared: Vendor.Tracker { get }
        final public func plan() -> Vendor.Plan
        @objc deinit
      }
      """,
      "Sources/Pictures/Empty.swift": "", "Sources/Pictures/note.txt": "linked",
      "Sources/App/Check.swift": Outcome.checkSource,
      "Sources/App/A.swift": #"""
      import CZip
      import Legacy
      import SQLite3
      import Sorts
      import Sums
      import SwiftUI
      import Vendor
      func query() -> Int32 {
        var base: OpaquePointer?, statement: OpaquePointer?
        sqlite3_open(":memory:", &base)
        sqlite3_prepare_v2(base, "select 6 * 7", -1, &statement, nil)
        sqlite3_step(statement)
        return sqlite3_column_int(statement, 0)
      }
      func note() -> String? {
        let bundle = Bundle(url: Bundle.main.bundleURL.appending(path: "P_Pic" + "tures.bundle"))
        return bundle?.url(forResource: "note", withExtension: "txt").flatMap { try? String(contentsOf: $0) }
      }
      #Preview("c") { check(answer(), "42") }
      #Preview("cxx") { check(least(50, 60), "42") }
      #Preview("plain") { check(volume(.loud), "11") }
      #Preview("zlib") { check(crc32(0, "a", 1), "3904355907") }
      #Preview("sqlite") { check(query(), "42") }
      #Preview("linked") { check(note() ?? "", "linked") }
      #Preview("declared") { Button("\(Plan.paid)") { _ = Tracker.shared.plan() } }
      #Preview("called") { Text("\(Tracker.shared.plan())") }
      #Preview("class") { Text(Speaker().description) }
      """#,
    ])
    let outcome = try sandbox.render().expect(0)
    let clean = ["c", "cxx", "plain", "zlib", "sqlite", "linked", "declared"]
    try outcome.expectClean(clean.map { "App/A/\($0)" })
    for name in ["called", "class"] {
      XCTAssertEqual(try outcome.entry("App/A/\(name)").status, "unsupported")
    }
    try sandbox.edit("Sources/Sums/private/extra.h", "2", "3")
    let message = try sandbox.render().entry("App/A/c").message
    XCTAssertEqual(message?.contains("Found 43"), true, message ?? "")
  }

  func testAnAppSeesItsBridgingHeaderAndLinkedFrameworks() throws {
    let sandbox = try makeSandbox([
      "project.yml": """
      name: Shop
      targets:
        Shop:
          type: application
          platform: iOS
          sources: [App]
          settings: { SWIFT_OBJC_BRIDGING_HEADER: App/Bridge.h }
          dependencies: [framework: Vendor/Codec.xcframework]
      """,
      "App/Bridge.h": #"#import "twice.h""#,
      "App/C/twice.h": "typedef int value; void shadow(value value); value twice(value);",
      "App/C/twice.c": "#include <stdint.h>\nint twice(int32_t value) { return 2 * value; }",
      "App/Portable/stdint.h": "#error Only a quoted name finds a header of the project",
      "Vendor/Codec.xcframework/ios-arm64/Codec.framework/Headers/Codec.h":
        "#define CODEC_VERSION 3\nint codec_open(void);",
      "App/Check.swift": Outcome.checkSource,
      "App/A.swift": #"""
      import Codec
      import SwiftUI
      #Preview("bridged") { check(twice(CODEC_VERSION), "6") }
      #Preview("called") { Text("\(codec_open())") }
      """#,
    ])
    let outcome = try sandbox.render().expect(0)
    try outcome.expectClean(["Shop/A/bridged"])
    XCTAssertEqual(try outcome.entry("Shop/A/called").message?.contains("codec_open"), true)
  }

  func testFoundationHasTheSignaturesAndObserversOfIOS() throws {
    let sandbox = try makeSandbox([
      "Check.swift": Outcome.checkSource,
      "A.swift": #"""
      import SwiftUI
      final class Watcher: NSObject {
        var seen: [String] = []
        override func observeValue(forKeyPath path: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?, context: UnsafeMutableRawPointer?) {
          guard path == "size" else { return super.observeValue(forKeyPath: path, of: object, change: change, context: context) }
          seen.append("\(change?[.newKey] as? Int ?? 0)")
        }
      }
      func watch() -> String {
        let watcher = Watcher(), defaults = UserDefaults.standard
        defaults.addObserver(watcher, forKeyPath: "size", options: [.initial, .new], context: nil)
        defaults.set(1, forKey: "size")
        AppStorage(wrappedValue: 0, "size").wrappedValue = 2
        defaults.removeObserver(watcher, forKeyPath: "size")
        defaults.set(3, forKey: "size")
        return watcher.seen.joined()
      }
      extension NSNumber { static func made() -> Self { self.init(value: Int64(7)) } }
      #Preview("observed") { check(watch(), "012") }
      #Preview("number") { check(NSDecimalNumber.made(), "7") }
      #Preview("url") { check(NSURL(string: "a:b")?.absoluteString?.count ?? 0, "3") }
      #Preview("queue") { check(Set([DispatchQueue.main, .main]).count, "1") }
      """#,
    ])
    try sandbox.render().expect(0).expectClean(
      ["observed", "number", "url", "queue"].map { "Main/A/\($0)" })
  }

  func testALibrarysAttributesMeanWhatTheyDoOnIOS() throws {
    let sandbox = try makeSandbox([
      "Back/Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "Back", platforms: [.iOS(.v13)], products: [.library(name: "Back", targets: ["Back"])], targets: [.target(name: "Back")])
      """,
      "Back/Sources/Back/Back.swift": """
      @available(iOS, introduced: 13, obsoleted: 17)
      @propertyWrapper public struct Bindable<Value> { public var wrappedValue: Value; public init(wrappedValue: Value) { self.wrappedValue = wrappedValue } }
      func old(_ value: Bindable<Int>) -> Int { value.wrappedValue }
      @usableFromInline struct Slot: Equatable {
        @inlinable init() {}
        @inlinable static func == (a: Slot, b: Slot) -> Bool { true }
        @_alwaysEmitIntoClient var size: Int { own }
        @_alwaysEmitIntoClient fileprivate var own: Int { 1 }
      }
            @inlinable public func sizes() -> some Collection<Int> { [size()] }
      @_transparent public func size() -> Int { Slot().size }
      """,
      "Package.swift": manifest(
        #"dependencies: [.package(path: "Back")], targets: [.target(name: "App", dependencies: ["Back"])]"#
      ),
      "Sources/App/Check.swift": Outcome.checkSource,
      "Sources/App/A.swift": """
      import Back
      import SwiftUI
            @Observable final class Model {
        var count = 0
        init() {
          let add = { [weak self] in
            guard let self else { return }
            withAnimation { [1].forEach { step in count += step * size() } }
            withAnimation { [count] in _ = [count].map { $0 + hashes } }
          }
          add()
        }
        var hashes: Int { 0 }
      }
      struct Card: View {
        @Bindable var model: Model
        var body: some View { check($model.count.wrappedValue, "1") }
      }
      #Preview("card") { Card(model: Model()) }
      """,
    ])
    try sandbox.render().expect(0).expectClean(["App/A/card"])
    try sandbox.edit("Back/Sources/Back/Back.swift", "{ 1 }", "{ 2 }")
    let message = try sandbox.render().entry("App/A/card").message
    XCTAssertEqual(message?.contains("Found 2"), true, message ?? "")
  }
}
