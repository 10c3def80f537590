import Foundation

/// A type that chooses its own line in a `.dump` snapshot.
public protocol AnySnapshotStringConvertible {
  /// Whether its fields follow that line. By default they don't.
  static var renderChildren: Bool { get }
  var snapshotDescription: String { get }
}

extension AnySnapshotStringConvertible {
  public static var renderChildren: Bool { false }
}

extension AnySnapshotStringConvertible where Self: StringProtocol {
  public var snapshotDescription: String { String(self).debugDescription }
}

extension String: AnySnapshotStringConvertible {}
extension Substring: AnySnapshotStringConvertible {}

extension Character: AnySnapshotStringConvertible {
  public var snapshotDescription: String { String(self).snapshotDescription }
}

extension Data: AnySnapshotStringConvertible {
  public var snapshotDescription: String { "\(count) bytes" }
}

extension URL: AnySnapshotStringConvertible {
  public var snapshotDescription: String { description }
}

extension Date: AnySnapshotStringConvertible {
  public var snapshotDescription: String { formatted(.iso8601) }
}

extension NSObject: AnySnapshotStringConvertible {
  /// Without the addresses, which differ from run to run.
  public var snapshotDescription: String {
    debugDescription.replacing(/:?\s*0x[0-9a-f]+/, with: "")
  }
}
