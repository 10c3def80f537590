import Foundation

/// tests.json: the unsupported tests and the compile errors that a team has accepted.
package struct KnownLosses: Equatable, Sendable, Codable {
  package struct Unreadable: Error, CustomStringConvertible {
    package let description: String
  }

  package var unsupported: [String] = []
  package var errors: [Manifest.KnownError] = []
  /// The keys of the notices and warnings that stood then.
  package var notes: [String]?

  /// Empty if there is no such file among the references.
  package init(in folder: String) throws {
    guard let bytes = try FileStorage.read(Self.path(in: folder)) else { return }
    guard let known = try? JSONDecoder().decode(Self.self, from: Data(bytes)) else {
      throw Unreadable(
        description: "\(Self.path(in: folder)) is damaged. Restore it from git, or delete it.")
    }
    self = known
  }

  /// Lists those that are unsupported, and no longer those that ran.
  package mutating func learn(from tests: [TestResult]) {
    let lost = tests.filter { $0.status == .unsupported }.map(\.id)
    unsupported = Set(unsupported).subtracting(tests.map(\.id)).union(lost).sorted()
  }

  /// Leaves the folder alone if it already says the same.
  package func write(in folder: String) throws {
    guard try KnownLosses(in: folder) != self else { return }
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    try FileStorage.write(Array(encoder.encode(self) + "\n".utf8), to: Self.path(in: folder))
  }

  private static func path(in folder: String) -> String { folder + "/tests.json" }
}
