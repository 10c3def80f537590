import UIKit
import WebKit
import XCTest

final class HTMLStringTests: XCTestCase {
  @MainActor func testHTMLBecomesAnAttributedString() async throws {
    let (text, _) = try await NSAttributedString.fromHTML("Caf&eacute; <b>thé</b>")
    XCTAssertEqual(text.string.trimmingCharacters(in: .newlines), "Café thé")
  }
}
