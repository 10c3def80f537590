import Foundation
import StillsSupport

/// What to build: the command's `PATH`, and the options that narrow it.
package struct BuildRequest: Sendable {
  /// A folder, a project's description, or a Swift file that is in no project.
  package var path: URL
  /// The Swift file whose previews are wanted, if only one's are.
  package private(set) var file: URL?
  /// An expression to be drawn in that file's scope.
  package var view: String?
  /// Empty for the iOS app and its local packages, or for a package's libraries.
  package var targets: [String]
  /// The package or Xcode project to use when `path` is a folder, relative to the root.
  package var project: String?
  /// Files, folders or globs, relative to the root, that make up a plain folder's module.
  package var sources: [String]
  /// Files, folders or globs, relative to the root, that are not compiled.
  package var exclude: [String]
  /// Modules that have references. They are built even without previews, which an error may hide.
  package var recordedModules: Set<String> = []
  /// The packages' versions when the references were recorded. A Package.resolved wins over them.
  package var recordedVersions: [String: String] = [:]
  /// The iOS that `#available` and `@available` are answered as.
  package var system: SystemVersion = .first
  /// Whether the unit test targets are built, which `targets` then names.
  package var buildsTests: Bool = false

  package init(
    path: URL, targets: [String] = [], project: String? = nil, sources: [String] = [],
    exclude: [String] = []
  ) {
    self.path = URL(fileURLWithPath: path.path).standardizedFileURL
    self.targets = targets
    self.project = project
    self.sources = sources
    self.exclude = exclude
    if path.pathExtension == "swift", !path.isFolder, !ProjectFinder.isDescription(path) {
      let file = self.path
      self.file = file
      self.path =
        Self.home(of: file).map { URL(fileURLWithPath: $0.path).standardizedFileURL } ?? file
    }
  }

  /// The folder that holds snapshot.json, the references and `.stills`.
  package var root: URL {
    let isPlainFolder = path.isFolder && !["xcodeproj", "xcworkspace"].contains(path.pathExtension)
    return isPlainFolder ? path : path.deletingLastPathComponent()
  }

  package var isSingleFile: Bool { file != nil }

  /// Whether that file is compiled by itself.
  package var isLoneFile: Bool { file == path }
}
