import Combine
import SwiftUI
import ViewInspector
import XCTest

/// Inside this package, the engine's type of the same name is visible too.
typealias ViewType = ViewInspector.ViewType

func assertThrows<Result>(
  _ expression: @autoclosure () throws -> Result, _ message: String, line: UInt = #line,
  file: StaticString = #filePath
) {
  XCTAssertThrowsError(try expression(), file: file, line: line) {
    XCTAssertEqual($0.localizedDescription, message, file: file, line: line)
  }
}

extension InspectableView {
  /// Every text below, in reading order. It also shows that users can add their own finders.
  var strings: [String] { findAll(ViewType.Text.self).compactMap { try? $0.string() } }
}

/// As an app declares it, with no import of the inspector.
final class Inspection<V> {
  let notice: PassthroughSubject<UInt, Never> = PassthroughSubject()
  var callbacks: [UInt: (V) -> Void] = [:]

  func visit(_ view: V, _ line: UInt) { callbacks.removeValue(forKey: line)?(view) }
}

extension Inspection: InspectionEmissary {}

final class Model: ObservableObject {
  @Published var name: String = "Ada"
}

struct Counter: View {
  var title: String = "Count"
  @State var count: Int

  nonisolated init(title: String = "Count", count: Int = 0) {
    self.title = title
    _count = State(initialValue: count)
  }

  var body: some View {
    VStack {
      Text("\(title): \(count)")
      Button("Add to \(title)") { count += 1 }
    }
  }
}

struct Greeting: View {
  @EnvironmentObject var model: Model

  var body: some View { Text("Hello, \(model.name)") }
}

/// Holds whatever a test writes, so that it is inspected as a custom view.
struct Screen<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: Content { content() }
}

/// Gives its content a piece of state.
struct WithState<Value, Content: View>: View {
  @State var value: Value
  @ViewBuilder let content: (Binding<Value>) -> Content

  var body: Content { content($value) }
}
