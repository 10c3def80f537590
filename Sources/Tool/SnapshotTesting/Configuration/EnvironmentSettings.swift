import Foundation
import StillsReferences
import StillsSupport

/// The environment variables that steer assertions, read each time they are needed.
enum EnvironmentSettings {
  typealias Record = SnapshotTestingConfiguration.Record

  /// A misspelt variable is an error even where code overrides it, since it was meant to act.
  static func recordMode(preferring chosen: Record?) throws -> Record {
    let fromVariable = try value(of: "SNAPSHOT_TESTING_RECORD").map { name in
      if let mode = Record(rawValue: name) { return mode }
      let names = Record.modes.map(\.name).joined(separator: ", ")
      throw SnapshotFailure("SNAPSHOT_TESTING_RECORD is \"\(name)\". Set it to one of: \(names).")
    }
    return chosen ?? fromVariable ?? (isCI ? .never : .missing)
  }

  /// Generated tests say `false` in every call, which must not take `--record` from the command.
  static func recordMode(isRecording: Bool) -> Record {
    guard !isRecording else { return .all }
    return (TestSession.isActive ? try? recordMode(preferring: nil) : nil) ?? .missing
  }

  /// The iOS that code or the variable asks for, if either does.
  static func system(preferring chosen: Int?) throws -> SystemVersion? {
    func system(_ text: String, from source: String) throws -> SystemVersion {
      if let system = Int(text).flatMap(SystemVersion.init) { return system }
      throw SnapshotFailure("\(source) is \"\(text)\". Set it to \(SystemVersion.choices).")
    }
    let fromVariable = try value(of: "SNAPSHOT_IOS").map { try system($0, from: "SNAPSHOT_IOS") }
    return try chosen.map { try system("\($0)", from: "ios") } ?? fromVariable
  }

  /// A reference written in CI would make a retry pass.
  static var isCI: Bool { value(of: "CI").map { $0 != "false" && $0 != "0" } ?? false }

  static var artifactsDirectory: String { value(of: "SNAPSHOT_ARTIFACTS") ?? temporaryDirectory }

  static var temporaryDirectory: String { FileManager.default.temporaryDirectory.path }

  /// What goes before `.png`, set off by a dot unless it brings its own separator.
  static func pictureSuffix() throws -> String {
    guard let suffix = value(of: "SNAPSHOT_SUFFIX"), let first = suffix.first else { return "" }
    guard !suffix.utf8.contains(UInt8(ascii: "/")) else {
      throw SnapshotFailure("SNAPSHOT_SUFFIX is part of a file name. Remove the slash from it.")
    }
    return first.isLetter || first.isNumber ? "." + suffix : suffix
  }

  private static func value(of name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }
}
