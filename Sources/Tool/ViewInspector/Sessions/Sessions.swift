import SwiftUI
import Testing
import XCTest

/// Finds the session of a view again, so that its state lasts from one `inspect()` to the next.
@MainActor
enum Sessions {
  private struct Record {
    let session: Session
    let view: any View
    let test: String?
    /// The function that hosted the view.
    var function: String?
  }

  private final class TestObserver: XCTestObservation {
    func testCaseDidFinish(_ testCase: XCTestCase) {
      MainThread.sync { Sessions.remove { $0.test == nil } }
    }
  }

  /// Swift Testing doesn't say when a test ends, so the oldest sessions make way.
  private static let capacity: Int = 1000
  private static var records: [Record] = []
  private static var observer: TestObserver?

  /// The running case of Swift Testing. XCTest runs one test at a time, which needs no name.
  nonisolated static var currentTest: String? {
    Test.current.map { "\($0.id) \(String(reflecting: Test.Case.current))" }
  }

  /// The session in which this test has inspected the view before, or a new one.
  static func session(of view: any View, in test: String?) -> Session {
    let known = records.last {
      $0.function == nil && $0.test == test && ValueIdentity.isCopy($0.view, of: view)
    }
    if let known { return known.session }
    let session = Session(view)
    add(Record(session: session, view: view, test: test))
    return session
  }

  static func host(_ view: any View, size: CGSize?, function: String, in test: String?) -> Session {
    expel(function: function, in: test)
    let session = Session(view, size: size, isHosted: true)
    add(Record(session: session, view: view, test: test, function: function))
    return session
  }

  static func expel(function: String, in test: String?) {
    remove { $0.function == function && (test == nil || $0.test == test) }
  }

  /// A failure stays in its graph, and is thrown to the next inspection.
  static func settleHosted() {
    for record in records where record.function != nil { try? record.session.settle() }
  }

  /// Where a hosted view shows this view or modifier.
  ///
  /// A view's hook hands over `self` as an earlier body saw it, so `orSameType` is its fallback.
  static func hostedNode(
    of subject: Any, in test: String?, orSameType: Bool = false
  ) -> (session: Session, node: Node)? {
    let hosted = records.reversed().filter {
      $0.function != nil && (test == nil || $0.test == test)
    }
    let candidates = hosted.flatMap { record in
      record.session.host.root.subtree
        .filter { !$0.isTemplateLeaf && type(of: $0.subject) == type(of: subject) }
        .filter { $0.runsUsersBody || $0.parent == nil }
        .map { (session: record.session, node: $0) }
    }
    return candidates.first { ValueIdentity.isCopy($0.node.subject, of: subject) }
      ?? (orSameType ? candidates.first : nil)
  }

  private static func add(_ record: Record) {
    if observer == nil, record.test == nil {
      let made = TestObserver()
      XCTestObservationCenter.shared.addTestObserver(made)
      observer = made
    }
    if records.count == capacity { records.removeFirst() }
    records.append(record)
  }

  private static func remove(where isDone: (Record) -> Bool) {
    let done = records.filter(isDone)
    records.removeAll(where: isDone)
    for record in done where record.function != nil { Session.close(record.session.host) }
  }
}
