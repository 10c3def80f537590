import StillsPreviews
import StillsSnapshotModel
import StillsSupport
import SwiftUI
import XCTest

/// Takes steps on a view, in the looks of both versions of iOS.
class StepCase: XCTestCase {
  /// Asserts which texts are in sight and uncovered afterwards, and which aren't.
  @MainActor func expect(
    _ view: some View, after steps: String..., shows wanted: String...,
    hides unwanted: String? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    for system in SystemVersion.allCases {
      do {
        let items = try system.whileCurrent { try draw(view, after: steps) }.reading?.items ?? []
        let texts = items.filter { $0.kind == .text && $0.shown != nil && !$0.isCovered }
          .compactMap(\.text)
        XCTAssert(
          Set(wanted).isSubset(of: texts) && !texts.contains { $0 == unwanted },
          "iOS \(system.major) shows \(texts)", file: file, line: line)
      } catch {
        XCTFail("iOS \(system.major): \(error)", file: file, line: line)
      }
    }
  }

  @MainActor func expect(
    _ view: some View, after steps: String..., fails phrases: String...,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    XCTAssertThrowsError(try draw(view, after: steps), file: file, line: line) { error in
      for phrase in phrases {
        XCTAssert("\(error)".contains(phrase), "\(error)", file: file, line: line)
      }
    }
  }

  @MainActor func draw(_ view: some View, after steps: [String]) throws -> Drawing {
    var options = DrawingOptions(scale: 1)
    options.steps = try steps.map { try Step(parsing: $0) }
    options.readsScreen = true
    let drawings = try provider { view }.drawings(options)
    return try XCTUnwrap(drawings.first)
  }
}

/// Shows a value under the controls that change it.
struct Showing<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(wrappedValue: value)
    self.content = content
  }

  var body: some View {
    VStack {
      content($value)
      Text(verbatim: "= \(value)")
    }
  }
}
