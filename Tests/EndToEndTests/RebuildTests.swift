import Foundation
import XCTest

final class RebuildTests: XCTestCase {
  private func objects(in sandbox: Sandbox) throws -> Set<String> {
    Set(
      try FileManager.default.subpathsOfDirectory(atPath: sandbox.url(".stills/build").path)
        .filter { $0.hasSuffix(".o") })
  }

  func testAPreviewDoesNotDependOnTheViewsOfOtherPreviews() throws {
    let sandbox = try makeSandbox([
      "Card.swift": """
      import SwiftUI
      struct Card: View {
        var body: some View { Text("card") }
      }
      #Preview("card") { Card() }
      """,
      "Plain.swift": """
      import SwiftUI
      #Preview("one") { Text("1") }; #Preview("two", traits: .sizeThatFitsLayout) { Text("2") }
      """,
      "Stateful.swift": """
      import SwiftUI
      #Preview("state") {
        @Previewable @State var isOn = true
        Toggle("On", isOn: $isOn)
      }
      """,
    ])
    let ids = ["Main/Card/card", "Main/Plain/one", "Main/Plain/two", "Main/Stateful/state"]
    try sandbox.render().expect(0).expectClean(ids)
    let before = try objects(in: sandbox)
    try sandbox.edit("Card.swift", "  var body", "  @State private var count = 0\n  var body")
    try sandbox.render().expect(0).expectClean(ids)
    XCTAssertEqual(try objects(in: sandbox).subtracting(before).count, 1)
  }
}
