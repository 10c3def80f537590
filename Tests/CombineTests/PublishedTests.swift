import Combine
import XCTest

private final class Model: ObservableObject {
  @Published var count: Int = 0
  @Published private(set) var label: String = ""
  @Published var note: String?

  init() { $count.map { "#\($0)" }.assign(to: &$label) }
}

final class PublishedTests: XCTestCase {
  func testChangesAreAnnouncedBeforeTheyAreStored() {
    let model = Model()
    var seen: [[Int]] = []
    let sink = model.$count.sink { seen.append([$0, model.count]) }
    model.count = 1
    sink.cancel()
    XCTAssertEqual(seen, [[0, 0], [1, 0]])
    XCTAssertEqual(Recorder(model.$note).values, [nil])
  }

  func testAssignmentToAPropertyAnnouncesAChange() {
    let model = Model()
    let changes = Recorder(model.objectWillChange)
    model.count = 3
    XCTAssertEqual(model.label, "#3")
    XCTAssertEqual(changes.values.count, 2)
  }

  func testANewObjectNeverInheritsADeadOnesPublisher() {
    let recorders = (0..<200).map { _ in
      let model = Model()
      let recorder = Recorder(model.objectWillChange)
      model.note = "changed"
      return recorder
    }
    XCTAssertEqual(Set(recorders.map(\.values.count)), [1])
  }

  func testAssignmentDoesNotKeepTheObjectAlive() {
    weak var model: Model?
    do {
      let strong = Model()
      model = strong
    }
    XCTAssertNil(model)
  }
}
