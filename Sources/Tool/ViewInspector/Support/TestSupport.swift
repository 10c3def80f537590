import SwiftUI
import Testing
import XCTest

/// Once needed on every inspected view. It has no effect.
public protocol Inspectable {}

/// A view, usually a representable, that shows an inspection other content than its body.
@MainActor @preconcurrency
public protocol CustomInspectable {
  associatedtype View: SwiftUI.View
  @ViewBuilder var customInspectableContent: View { get }
}

/// Makes a type `Equatable` by what it stores.
public protocol BinaryEquatable: Equatable {}

extension BinaryEquatable {
  public static func == (left: Self, right: Self) -> Bool {
    nonisolated(unsafe) let (left, right): (Any, Any) = (left, right)
    return MainThread.sync { ValueIdentity.haveSameContents(left, right) }
  }
}

extension Binding {
  /// A binding that stores its value itself.
  public init(wrappedValue: Value) { self = StateLocation(wrappedValue).binding }
}

extension Locale {
  /// The locale in which texts are read, unless a call names another.
  nonisolated(unsafe) public static var testsDefault: Locale = Locale(identifier: "en")
}

/// Runs an inspection whose caller can't throw, and fails the test if it does.
func reportingErrors(file: StaticString, line: UInt, _ inspection: () throws -> Void) {
  do { try inspection() } catch {
    guard Test.current != nil else { return XCTFail("\(error)", file: file, line: line) }
    let location = SourceLocation(
      fileID: "Tests/\(URL(fileURLWithPath: "\(file)").lastPathComponent)", filePath: "\(file)",
      line: max(1, Int(line)), column: 1)
    Issue.record(error, sourceLocation: location)
  }
}
