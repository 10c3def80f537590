import StillsImageFormats
import XCTest

final class HiddenTextTests: XCTestCase {
  private func storedText(in path: String, of sandbox: Sandbox) throws -> String {
    let bytes = try [UInt8](sandbox.data(path))
    let chunk = try XCTUnwrap(PNG.chunks(in: bytes).first { $0.type == "stEL" })
    let text = try XCTUnwrap(Zlib.expand(Array(bytes[chunk.data].dropFirst()), limit: 1 << 20))
    return String(decoding: text, as: UTF8.self)
  }

  func testAReferenceAndAReportHoldOnlyTheTextThatThePictureShows() throws {
    let sandbox = try makeSandbox([
      "A.swift": """
      import SwiftUI
      let pin = "PIN 4711"
      #Preview {
        VStack {
          Text(pin).redacted(reason: .placeholder)
          Text(pin).privacySensitive().redacted(reason: .privacy)
          Button(pin) {}.blur(radius: 6)
          Text(pin).overlay(Color.black)
          Text(pin).overlay(alignment: .trailing) { Color.black.frame(width: 20) }
          Text(pin).overlay(.ultraThinMaterial)
          Text(pin).foregroundStyle(.white)
          Text(pin).opacity(0)
          Text(pin).offset(x: 900)
          Text(pin).fixedSize().frame(width: 24, alignment: .leading).clipped()
          Text("The card ends in " + pin).lineLimit(1).frame(width: 100)
          SecureField("Code", text: .constant(pin))
          Text("Plain, jolly 🙂 text.").font(.caption)
          Text("On blue").italic().foregroundStyle(.white).padding(4).background(.blue.gradient)
          Text("Turned").rotationEffect(.degrees(30)).shadow(radius: 2).padding()
          Text("Faint").foregroundStyle(.tertiary).underline()
          Text("Was - 9.90").strikethrough()
        }
      }
      """
    ])
    for scale in ["1", "3"] {
      try sandbox.run("record", "--scale", scale).expect(0)
      let stored = try storedText(in: "__Snapshots__/Main/A/1.png", of: sandbox)
      XCTAssertFalse(stored.contains("PIN"), stored)
      for shown in ["The card", "Plain, jolly 🙂 text.", "On blue", "Turned", "Faint", "Was - 9.90"]
      {
        XCTAssert(stored.contains(shown), "\(shown) at \(scale)× in \(stored)")
      }
    }
    try sandbox.edit("A.swift", "4711", "4711 4712")
    let outcome = try sandbox.run("verify", "--json").expect(1)
    XCTAssertFalse(try XCTUnwrap(outcome.entry("Main/A/1").changes).joined().contains("471"))
  }

  func testDrawnTextGivesNoCommandToACIRunner() throws {
    let sandbox = try makeCardProject()
    try sandbox.edit("Card.swift", "Text(\"$84.30\")", "Text(verbatim: \"##[e]\")")
    try sandbox.append(
      ##"#Preview("Trap") { let _ = { fatalError("a\n::error::b ##vso[c] \u{1B}[2J") }() as Int; Text("") }"##
    )
    for options in [[], ["--json"], ["--junit", "/dev/stdout"]] {
      let outcome = try sandbox.start(["verify"] + options).wait().expect(1, saying: "[e]", "[c]")
      let log = outcome.output + outcome.errors
      XCTAssertNil(log.firstMatch(of: #/##[a-z]*\[|\n\s*::|\u{1B}/#), log)
    }
  }
}
