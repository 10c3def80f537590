import SnapshotTesting
import SwiftUI
import Testing
import ViewInspector

@testable import Shop

@MainActor @Suite(.snapshots)
struct BasketRowSuite {
  @Test(arguments: ["light", "dark"])
  func appearance(name: String) {
    let traits = UITraitCollection(userInterfaceStyle: name == "dark" ? .dark : .light)
    assertSnapshot(
      of: BasketRow(product: "Tea"),
      as: .image(layout: .fixed(width: 320, height: 80), traits: traits), named: name)
  }

  #if os(Linux)
    @Test func addingRaisesTheQuantity() throws {
      let row = try BasketRow(product: "Tea").inspect()
      try row.find(button: "Add").tap()
      #expect(try row.findAll(ViewType.Text.self).map { try $0.string() }.contains("Quantity: 2"))
      assertSnapshot(of: row, as: .image)
      assertSnapshot(of: row, as: .accessibility)
    }
  #endif
}
