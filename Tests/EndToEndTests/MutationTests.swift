import Foundation
import XCTest

/// Damages a small app at random. Whether a mutant compiles is for the compiler alone to say.
final class MutationTests: XCTestCase {
  private static let files: [String: String] = [
    "Package.swift": """
    // swift-tools-version: 5.9
    import PackageDescription
    let package = Package(
      name: "Shop",
      targets: [
        .target(name: "Model"),
        .target(
          name: "Shop",
          dependencies: ["Model"]
        ),
      ]
    )
    """,
    "Sources/Model/Cart.swift": """
    public struct Cart {
      public var count: Int
      public init(count: Int) {
        self.count = count
      }
      public var label: String { "Items: " + String(count) }
      public func neverCalled() -> Int {
        let doubled = count * 2
        return doubled + 1
      }
    }
    """,
    "Sources/Model/Plan.swift": """
    open class Plan {
      public init() {}
      open func title(months: Int) -> String { "Plan" }
    }
    public final class Yearly: Plan {
      public override func title(months: Int) -> String { "Yearly" }
    }
    """,
    "Sources/Shop/Screens.swift": """
    import Model
    import SwiftUI
    struct CartRow: View {
      let cart: Cart
      var body: some View {
        Text(cart.label)
          .fontWeight(.bold)
          .opacity(1)
      }
    }
    #Preview("Cart", traits: .sizeThatFitsLayout) { CartRow(cart: Cart(count: 3)) }
    #Preview("Plan", traits: .sizeThatFitsLayout) { Text(Yearly().title(months: 12)) }
    """,
    "snapshot.json": #"{"scale": 1}"#,
  ]

  func testNoMutantThatFailsToCompilePassesOrCostsAReference() throws {
    let count = ProcessInfo.processInfo.environment["STILLS_PROPERTY_STEPS"].flatMap(Int.init) ?? 12
    let sandbox = try makeSandbox(Self.files)
    XCTAssertTrue(try compiles(sandbox, changed: "Package.swift"))
    try sandbox.run("record").expect(0, saying: "2 recorded")
    let good = sandbox.references
    let sources = Self.files.filter { $0.key.hasSuffix(".swift") }.sorted { $0.key < $1.key }
    var random = SeededGenerator(seed: 12)
    var broken = 0
    for step in 0..<count {
      let (path, text) = sources[step % sources.count]
      let mutant = Self.mutate(text, kind: step / sources.count % 3, using: &random)
      try sandbox.write(mutant, to: path)
      if try !compiles(sandbox, changed: path) {
        broken += 1
        XCTAssertNotEqual(try sandbox.run("verify").status, 0, mutant)
        XCTAssertNotEqual(try sandbox.run("record", "--prune").status, 0, mutant)
        XCTAssertEqual(sandbox.references.filter { good[$0.key] != nil }, good, mutant)
        try sandbox.remove("__Snapshots__")
        for (name, data) in good { try sandbox.write(data, to: "__Snapshots__/\(name)") }
      }
      try sandbox.write(text, to: path)
    }
    XCTAssertGreaterThan(broken, count / 3)
    try sandbox.run("verify").expect(0)
  }

  /// Misspells an identifier, changes a literal, or deletes a line.
  private static func mutate(_ text: String, kind: Int, using random: inout SeededGenerator)
    -> String
  {
    let pattern = [#/[A-Za-z]{4,}/#, #/"[A-Za-z: ]+"|\b\d+\b/#, #/[^\n]+\n/#][kind]
    guard let range = text.ranges(of: pattern).randomElement(using: &random) else { return text }
    var letters = Array(text[range])
    switch kind {
    case 0: letters.remove(at: Int.random(in: 1..<letters.count, using: &random))
    case 1: letters = Array(["7", #""seven""#, "0.5"].randomElement(using: &random) ?? "")
    default: letters = []
    }
    return text.replacingCharacters(in: range, with: String(letters))
  }

  /// Builds the targets as the manifest describes them, with no cuts.
  private func compiles(_ sandbox: Sandbox, changed path: String) throws -> Bool {
    let products = Sandbox.products.path
    let describe = """
      swift package --scratch-path .check/build describe >.check/description &&
        grep -q 'Target dependencies' .check/description &&
      """
    let script = """
      mkdir -p .check && \(path == "Package.swift" ? describe : "")
      swiftc -c -wmo -parse-as-library -module-name Model -o .check/Model.o \
        -emit-module-path .check/Model.swiftmodule Sources/Model/*.swift
      """
    let maps = try FileManager.default.subpathsOfDirectory(
      atPath: Sandbox.checkout.path + "/Sources"
    )
    .filter { $0.hasSuffix("module.modulemap") }
    .map { "-Xcc '-fmodule-map-file=\(Sandbox.checkout.path)/Sources/\($0)'" }
    let check = """
      swiftc -typecheck -parse-as-library -module-name Shop -I .check -I '\(products)/Modules' \
        -load-plugin-executable '\(products)/PreviewMacros-tool#PreviewMacros' \
        \(maps.joined(separator: " ")) Sources/Shop/*.swift
      """
    return try sandbox.shell("\(script) && \(check)").status == 0
  }
}
