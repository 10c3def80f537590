import Foundation
import SwiftUI
import XCTest

@testable import SnapshotTesting

final class UnreachedStringsTests: XCTestCase {
  /// The keys that are warned of, in a package with these tables.
  @MainActor private func namedKeys<Value>(
    in value: Value, as strategy: Snapshotting<Value, UIImage>, tables: [String: String]
  ) throws -> [String] {
    let root = FileManager.default.temporaryDirectory.appendingPathComponent("strings-\(UUID())")
    let folder = root.appendingPathComponent("App/en.lproj")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: root) }
    try Data().write(to: root.appendingPathComponent("Package.swift"))
    for (name, text) in tables {
      try Data(text.utf8).write(to: folder.appendingPathComponent("\(name).strings"))
    }
    let image = try Waiting.value(of: strategy.snapshot(value), timeout: 5)
    let picture = try XCTUnwrap(strategy.diffing.candidate(for: image) as? PictureCandidate)
    return UnreachedStrings.warnings(
      about: picture.snapshot.elements, testFile: root.path + "/Tests/A.swift"
    ).map { $0.components(separatedBy: " is drawn as its key")[0].replacing("\"", with: "") }
  }

  @MainActor func testAKeyThatThePackageTranslatesIsNamed() async throws {
    let view = VStack {
      Text("basket.title")
      Text("Pay")
      Text("Other")
    }
    let tables = ["Localizable": #""basket.title" = "Basket"; "Pay" = "Pay";"#]
    XCTAssertEqual(try namedKeys(in: AnyView(view), as: .image, tables: tables), ["basket.title"])
  }

  @MainActor func testFoundationsLookupsAreNamedInALabelOnceTheyAreFilledIn() async throws {
    let label = UILabel(frame: CGRect(x: 0, y: 0, width: 600, height: 40))
    label.text =
      NSLocalizedString("till.sum", tableName: "Till", comment: "").uppercased()
      + String(localized: "items \(3) left")
    _ = NSLocalizedString("till.unseen", tableName: "Till", comment: "")
    let tables = [
      "Localizable": #""items %lld left" = "%lld to go";"#,
      "Till": #""till.sum" = "Sum"; "till.unseen" = "Unseen";"#,
    ]
    XCTAssertEqual(
      try namedKeys(in: label as UIView, as: .image, tables: tables),
      ["items %lld left", "till.sum"])
  }
}
