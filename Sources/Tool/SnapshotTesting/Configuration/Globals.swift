import XCTest

/// The old way to choose the record mode: true is `all`, and false is `missing`.
public var isRecording: Bool {
  get {
    (try? EnvironmentSettings.recordMode(preferring: SnapshotTestingConfiguration.current.record))
      == .all
  }
  set {
    let mode = EnvironmentSettings.recordMode(isRecording: newValue)
    SnapshotTestingConfiguration.global.withLock { $0.record = mode }
  }
}

/// An older name of `isRecording`.
public var record: Bool {
  get { isRecording }
  set { isRecording = newValue }
}

/// The old way to choose the diff tool.
public var diffTool: SnapshotTestingConfiguration.DiffTool {
  get { SnapshotTestingConfiguration.current.diffTool ?? .default }
  set { SnapshotTestingConfiguration.global.withLock { $0.diffTool = newValue } }
}

/// Snapshot tests once needed a class of their own.
public typealias SnapshotTestCase = XCTestCase
