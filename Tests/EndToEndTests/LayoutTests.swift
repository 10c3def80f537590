import Foundation
import XCTest

/// Holds the sources to the order of folders in docs/architecture.md.
final class LayoutTests: XCTestCase {
  private struct Package: Decodable {
    struct Target: Decodable {
      var name: String
      var path: String
      var sources: [String]
      var dependencies: [String]?

      private enum CodingKeys: String, CodingKey {
        case name, path, sources
        case dependencies = "target_dependencies"
      }
    }

    var targets: [Target]
  }

  /// Modules that are built with another, and that it doesn't import.
  private static let companions: Set<String> = [
    "PreviewMacros", "_Testing_CoreGraphics", "_Testing_UIKit",
  ]

  func testEachModuleImportsWhatItDeclaresAndOnlyFromBelow() throws {
    let checkout = Sandbox(root: Sandbox.checkout)
    let order = try checkout.text("docs/architecture.md").matches(of: #/\n\| (\w+)/ \|/#).map {
      String($0.1)
    }
    let folders = try FileManager.default.contentsOfDirectory(atPath: checkout.url("Sources").path)
    XCTAssertEqual(order.sorted(), folders.sorted())
    XCTAssertEqual(order.count, 10)

    let described = try makeSandbox().shell(
      "swift package --package-path '\(checkout.root.path)' --scratch-path build --manifest-cache none describe --type json"
    ).expect(0)
    let targets = try JSONDecoder().decode(Package.self, from: Data(described.output.utf8)).targets
      .filter { $0.path.hasPrefix("Sources/") }
    let levels = Dictionary(
      uniqueKeysWithValues: try targets.map { target in
        (
          target.name,
          try XCTUnwrap(order.firstIndex(of: String(target.path.split(separator: "/")[1])))
        )
      })
    for target in targets {
      let lines = try target.sources.flatMap {
        try checkout.text("\(target.path)/\($0)").prefix(800).split(separator: "\n")
      }
      let imports = lines.filter { $0.hasPrefix("import ") || $0.hasPrefix("@_exported import ") }
        .compactMap { $0.split(separator: " ").last?.split(separator: ".").first.map(String.init) }
        .filter { levels[$0] != nil }
      XCTAssertEqual(
        Set(imports), Set(target.dependencies ?? []).subtracting(Self.companions), target.name)
      for name in imports {
        XCTAssertGreaterThanOrEqual(
          levels[name] ?? 0, levels[target.name] ?? 0,
          "\(target.name) imports \(name), which lies above it")
      }
    }
  }
}
