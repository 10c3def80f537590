import StillsSnapshotModel
import XCTest

final class StepParsingTests: XCTestCase {
  func testAStepIsReadHoweverItIsTyped() throws {
    for text in [#"tap "Add one""#, "  TAP\t'Add one'\r\n", "Tap “Add one”"] {
      XCTAssertEqual(try Step(parsing: text).action, .tap(Step.Target("Add one")), text)
    }
    let forms: [String: Step.Action] = [
      #"type "a \"b\"\n" into "into" #2"#: .type("a \"b\"\n", into: Step.Target("into", number: 2)),
      #"select "Blue" from Colour"#: .select(Step.Target("Blue"), in: Step.Target("Colour")),
      #"swipe left on "Milk""#: .swipe(Step.Target("Milk"), .left),
      #"swipe "left""#: .swipe(Step.Target("left"), nil),
      "wait 1.5s": .wait(1.5), "wait 2 seconds": .wait(2), "back": .back,
    ]
    for (text, action) in forms { XCTAssertEqual(try Step(parsing: text).action, action, text) }
  }

  func testAWrongStepIsToldItsForm() {
    let faults = [
      "tap": #"tap "Add""#, "tap Add one": #"tap "Add""#, #"tap "Add"#: "not closed",
      "tap ''": "tap",
      "type Ada": "into", "wait -1": "wait 2", "wait nan": "wait 2", "back 2": "write it as back",
      "poke Add": "the steps are", "": "the steps are",
      String(repeating: "x", count: 20_000): "limit",
    ]
    for (text, advice) in faults {
      XCTAssertThrowsError(try Step(parsing: text), text) {
        XCTAssert("\($0)".contains(advice), "\($0)")
      }
    }
  }
}
