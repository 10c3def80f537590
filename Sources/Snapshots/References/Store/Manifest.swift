import Foundation
import StillsSnapshotModel
import StillsSupport

/// What all the references in a folder were drawn with, and what was known not to work.
package struct Manifest: Equatable, Sendable {
  package struct Unreadable: Error, Equatable, CustomStringConvertible {
    /// True if a later release wrote it, in which case it must not be replaced.
    package var isFromLaterRelease: Bool
    package var description: String
  }

  /// A compile error that its project has accepted. It holds no line, so that code may move.
  package struct KnownError: Hashable, Comparable, Sendable, Codable {
    package var module: String
    package var declaration: String
    package var message: String

    package init(_ error: CompileError) {
      module = error.module
      declaration = error.declaration
      message = error.message
    }

    package static func < (left: KnownError, right: KnownError) -> Bool {
      (left.module, left.declaration, left.message) < (
        right.module, right.declaration, right.message
      )
    }
  }

  /// The file's shape. Keys may be added without raising `version`; unknown ones are ignored.
  private struct Stored: Codable {
    var version: Int?
    var renderer: Int?
    var ios: Int?
    var fonts: [String: String]?
    var libraries: [String: String]?
    var unsupported: [String]?
    var errors: [KnownError]?
    var packages: [String]?
    var versions: [String: String]?
    var notes: [String]?
  }

  private struct Versioned: Decodable {
    var version: Int
  }

  private static let version: Int = 1

  package var renderer: Int
  /// Nil in a file from before there was a choice.
  private var statedSystem: SystemVersion?
  /// Digests by Debian package.
  package var fonts: [String: String]
  /// The versions of Swift, whose Foundation formats dates and numbers, and of the text libraries.
  package var libraries: [String: String] = [:]
  package var unsupported: Set<String>
  package var errors: Set<KnownError> = []
  /// The remote packages that were there for the recording. Nil if that wasn't noted.
  package var packages: Set<String>?
  /// The tag or branch, and the commit, of each package that no Package.resolved pins.
  package var versions: [String: String] = [:]
  /// The keys of the notices and warnings that stood when the references were recorded.
  package var notes: Set<String> = []

  package var system: SystemVersion {
    get { statedSystem ?? .first }
    set { statedSystem = newValue }
  }

  package init(renderer: Int, fonts: [String: String] = [:], unsupported: Set<String> = []) {
    self.renderer = renderer
    self.fonts = fonts
    self.unsupported = unsupported
  }

  package init(bytes: [UInt8], path: String) throws {
    let data = Data(bytes)
    if let stored = try? JSONDecoder().decode(Versioned.self, from: data),
      stored.version > Self.version
    {
      throw Unreadable(
        isFromLaterRelease: true,
        description: "\(path) has version \(stored.version), from a later Stills. Update Stills.")
    }
    guard let stored = try? JSONDecoder().decode(Stored.self, from: data),
      let renderer = stored.renderer
    else {
      let cause = hasConflictMarkers(bytes) ? "holds merge conflict markers" : "is not a manifest"
      throw Unreadable(
        isFromLaterRelease: false,
        description: "\(path) \(cause). Mend it, or run `snapshot record` to write it again.")
    }
    let major = stored.ios ?? SystemVersion.first.major
    guard let system = SystemVersion(rawValue: major) else {
      throw Unreadable(
        isFromLaterRelease: true,
        description: "\(path) is for iOS \(major), which this Stills can't draw. Update Stills.")
    }
    self.init(
      renderer: renderer, fonts: stored.fonts ?? [:], unsupported: Set(stored.unsupported ?? []))
    statedSystem = stored.ios == nil ? nil : system
    libraries = stored.libraries ?? [:]
    errors = Set(stored.errors ?? [])
    packages = stored.packages.map(Set.init)
    versions = stored.versions ?? [:]
    notes = Set(stored.notes ?? [])
  }

  /// Sorted, with one entry a line, so that branches merge.
  package func encoded() throws -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    let stored = Stored(
      version: Self.version, renderer: renderer, ios: statedSystem?.major, fonts: fonts,
      libraries: libraries.isEmpty ? nil : libraries, unsupported: unsupported.sorted(),
      errors: errors.isEmpty ? nil : errors.sorted(), packages: packages?.sorted(),
      versions: versions.isEmpty ? nil : versions, notes: notes.isEmpty ? nil : notes.sorted())
    return try Array(encoder.encode(stored)) + [UInt8(ascii: "\n")]
  }

  /// Why pictures may differ with no change to the sources, and what to do; nil if they can't.
  package func differences(from current: Manifest) -> String? {
    var notices: [String] = []
    if system != current.system {
      notices.append(
        "The references were drawn as on iOS \(system.major), and this run as on iOS"
          + " \(current.system.major). To move to it, run `snapshot record --ios"
          + " \(current.system.major)` on unchanged sources.")
    }
    if renderer != current.renderer {
      notices.append(
        "The references were drawn by renderer revision \(renderer), and this is revision"
          + " \(current.renderer). Use the release that drew them, or run `snapshot record` on"
          + " unchanged sources.")
    }
    let names = Set(fonts.keys).union(current.fonts.keys).filter { fonts[$0] != current.fonts[$0] }
    if !names.isEmpty {
      notices.append(
        "The references were drawn with other fonts (\(names.sorted().joined(separator: ", ")))."
          + " Run `snapshot fonts pin` where they were recorded, and commit the result.")
    }
    for (name, version) in libraries.sorted(by: { $0.key < $1.key }) {
      guard let own = current.libraries[name], own != version else { continue }
      notices.append(
        "The references were drawn with \(name) \(version), and this is \(own). Use one system image everywhere."
      )
    }
    return notices.isEmpty ? nil : notices.joined(separator: " ")
  }
}
