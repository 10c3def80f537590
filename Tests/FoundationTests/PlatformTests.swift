import CoreLocation
import FoundationNetworking
import OSLog
import StillsFoundation
import StillsResources
import StillsSupport
import UniformTypeIdentifiers
import XCTest

final class PlatformTests: XCTestCase {
  func testAFileMayImportFoundationNetworkingItself() {
    XCTAssertEqual(URLSessionConfiguration.default.timeoutIntervalForRequest, 60)
  }

  func testASelectorThatWouldRunIsNamed() {
    let center = NotificationCenter()
    let name = Notification.Name("tick")
    _ = Diagnostics.take()
    center.addObserver(self, selector: Selector("refresh"), name: name, object: nil)
    XCTAssertEqual(Diagnostics.take().warnings, [])
    center.post(name: name, object: nil)
    XCTAssertEqual(Diagnostics.take().warnings.map { $0.contains("#selector(refresh)") }, [true])
  }

  func testUndoAndRedo() {
    let manager = UndoManager()
    var value = 0
    func set(_ new: Int) {
      manager.registerUndo(withTarget: self) { [value] _ in set(value) }
      value = new
    }
    set(1)
    set(2)
    manager.undo()
    XCTAssertEqual(value, 1)
    manager.redo()
    XCTAssertEqual(value, 2)
    XCTAssertFalse(manager.canRedo)
  }

  func testAPredicateMatchesTheWholeString() {
    let predicate = NSPredicate(format: "SELF MATCHES %@", "[a-z]+")
    XCTAssertEqual(["abc", "abc1"].map { predicate.evaluate(with: $0) }, [true, false])
    XCTAssertEqual(NSMutableAttributedString().length, 0)
  }

  func testLogMessages() {
    let message: OSLogMessage =
      "\("a", privacy: .public) \(255, format: .hex) \(0.5, format: .fixed(precision: 2))"
    XCTAssertEqual(message.text, "a ff 0.50")
    XCTAssertEqual(OSLog.text(format: "%{public}@ is %ld%%", arguments: ["a", 5]), "a is 5%")
  }

  func testDistanceFromLondonToParis() {
    let london = CLLocation(latitude: 51.5074, longitude: -0.1278)
    XCTAssertEqual(
      london.distance(from: CLLocation(latitude: 48.8566, longitude: 2.3522)), 343_900,
      accuracy: 1700)
  }

  func testTypeIdentifiers() {
    XCTAssertEqual(UTType(filenameExtension: "JPG"), .jpeg)
    XCTAssertTrue(UTType.png.conforms(to: .data))
    XCTAssertFalse(UTType.png.conforms(to: .text))
    let notes: [String: Any] = [
      "UTTypeIdentifier": "test.notes", "UTTypeConformsTo": ["public.json"],
    ]
    let own = UTType.declared(in: ["UTExportedTypeDeclarations": [notes]])
    XCTAssertEqual(own.filter { $0.conforms(to: .text) }.map(\.identifier), ["test.notes"])
    XCTAssertTrue(UTType(exportedAs: "test.notes", conformingTo: .json).conforms(to: .text))
  }
}
