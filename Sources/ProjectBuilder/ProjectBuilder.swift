import Foundation

/// Turns a package, an Xcode project, a folder or a file into a loadable library and its resources.
package struct ProjectBuilder: Sendable {
  package var installation: Installation

  package init(installation: Installation) {
    self.installation = installation
  }

  /// Builds what has changed since the last call. `progress` gets a line before each long step.
  package func build(_ request: BuildRequest, progress: (String) -> Void = { _ in }) throws
    -> BuiltProject
  {
    throw BuildError("\(request.path.path) can't be built: there is no reader for it.")
  }
}
