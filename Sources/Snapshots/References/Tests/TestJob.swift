/// What the command asks a worker to do for one test.
package struct TestJob: Sendable, Codable {
  package enum Entry: Sendable, Codable {
    /// The symbols of the functions that hand over its class and its method.
    case xcTest(name: String, suite: String, method: String)
    /// With `records`, Swift Testing is shown only those of its test content.
    case swiftTesting(module: String, fileName: String, line: Int, records: [Int]?)
    /// Runs nothing, and fills in the session's `records`.
    case findRecords
  }

  package var entry: Entry
  /// The module of the app to start first.
  package var host: String?
  package var environment: [String: String]
  /// The records of the runner's own test, which a worker runs once before its first child.
  package var rehearsal: [Int]?

  package init(entry: Entry, host: String?, environment: [String: String]) {
    self.entry = entry
    self.host = host
    self.environment = environment
  }
}
