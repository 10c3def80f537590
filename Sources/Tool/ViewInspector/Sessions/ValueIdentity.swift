import SwiftUI

/// Tells whether a view is a copy of another, which is all the identity that a struct has.
@MainActor
enum ValueIdentity {
  static func isCopy(_ one: Any, of other: Any) -> Bool {
    guard type(of: one) == type(of: other) else { return false }
    if haveSameBytes(one, other) { return true }
    if type(of: one) is AnyClass { return false }
    if let one = one as? any FilledProperty, let other = other as? any FilledProperty {
      return one.identity === other.identity
    }
    // Copies may differ in their padding, so the fields decide.
    guard Mirror(reflecting: one).children.isEmpty else { return haveSameContents(one, other) }
    return ValueComparison.areSame(erased: one, other)
  }

  static func haveSameContents(_ one: Any, _ other: Any) -> Bool {
    let mine = Mirror(reflecting: one).children
    let theirs = Mirror(reflecting: other).children
    guard !mine.isEmpty else { return haveSameBytes(one, other) }
    return mine.count == theirs.count
      && zip(mine, theirs).allSatisfy { $0.label == $1.label && isCopy($0.value, of: $1.value) }
  }

  private static func haveSameBytes(_ one: Any, _ other: Any) -> Bool {
    func bytes<Value>(of value: Value) -> [UInt8] { withUnsafeBytes(of: value) { Array($0) } }
    return _openExistential(one, do: bytes) == _openExistential(other, do: bytes)
  }
}

/// A property that the graph fills in, and that is the same property afterwards.
@MainActor
private protocol FilledProperty {
  var identity: StateOrigin? { get }
}

extension FilledProperty {
  var identity: StateOrigin? { nil }
}

extension State: FilledProperty {
  fileprivate var identity: StateOrigin? { origin }
}

extension StateObject: FilledProperty {
  fileprivate var identity: StateOrigin? { origin }
}

extension Environment: FilledProperty {}
extension EnvironmentObject: FilledProperty {}
extension Namespace: FilledProperty {}
