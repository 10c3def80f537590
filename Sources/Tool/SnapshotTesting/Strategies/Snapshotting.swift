import Foundation

/// A way to turn a value into a format that can be stored and compared.
public struct Snapshotting<Value, Format> {
  public var pathExtension: String?
  public var diffing: Diffing<Format>
  public var snapshot: (Value) -> Async<Format> { didSet { delayedSnapshot = nil } }

  /// Set for strategies that mount a view: the snapshot after the view has lived for some seconds.
  var delayedSnapshot: ((Value, TimeInterval) -> Async<Format>)?

  public init(
    pathExtension: String?, diffing: Diffing<Format>,
    asyncSnapshot: @escaping (_ value: Value) -> Async<Format>
  ) {
    self.pathExtension = pathExtension
    self.diffing = diffing
    snapshot = asyncSnapshot
  }

  public init(
    pathExtension: String?, diffing: Diffing<Format>, snapshot: @escaping (_ value: Value) -> Format
  ) {
    self.init(
      pathExtension: pathExtension, diffing: diffing,
      asyncSnapshot: { Async(value: snapshot($0)) })
  }

  init(
    pathExtension: String?, diffing: Diffing<Format>,
    delayedSnapshot: @escaping (Value, TimeInterval) -> Async<Format>
  ) {
    self.pathExtension = pathExtension
    self.diffing = diffing
    snapshot = { delayedSnapshot($0, 0) }
    self.delayedSnapshot = delayedSnapshot
  }

  /// This strategy, for values that can be turned into the ones it takes.
  public func pullback<NewValue>(
    _ transform: @escaping (_ otherValue: NewValue) -> Value
  ) -> Snapshotting<NewValue, Format> {
    asyncPullback { Async(value: transform($0)) }
  }

  public func asyncPullback<NewValue>(
    _ transform: @escaping (_ otherValue: NewValue) -> Async<Value>
  ) -> Snapshotting<NewValue, Format> {
    var result = Snapshotting<NewValue, Format>(
      pathExtension: pathExtension, diffing: diffing,
      asyncSnapshot: { transform($0).flatMap(snapshot) })
    if let delayedSnapshot {
      result.delayedSnapshot = { value, delay in
        transform(value).flatMap { delayedSnapshot($0, delay) }
      }
    }
    return result
  }

  /// Lets time pass before the snapshot. A view is mounted first, so that its work gains the time.
  public static func wait(for duration: TimeInterval, on strategy: Snapshotting) -> Snapshotting {
    let pathExtension = strategy.pathExtension
    let diffing = strategy.diffing
    if let delayed = strategy.delayedSnapshot {
      return Snapshotting(
        pathExtension: pathExtension, diffing: diffing,
        delayedSnapshot: { delayed($0, $1 + duration) })
    }
    return strategy.pullback { value in
      Waiting.letPass(duration)
      return value
    }
  }
}

/// A strategy for values that are their own format.
public typealias SimplySnapshotting<Format> = Snapshotting<Format, Format>

extension Snapshotting where Value == Format {
  public init(pathExtension: String?, diffing: Diffing<Format>) {
    self.init(pathExtension: pathExtension, diffing: diffing, snapshot: { $0 })
  }
}
