import Foundation
import StillsProjectBuilder
import StillsReferences

/// `snapshot watch`: verifies, and again whenever an input changes, until it is stopped.
struct Watch {
  let arguments: Arguments
  let console: Console

  func run() throws -> Never {
    let first = try Workspace(arguments, console: console)
    // These serve until a build has succeeded, and has said what its inputs are.
    let sources = first.request.isSingleFile ? first.request.path : first.root
    var watcher = FileWatcher(Self.sourcesAndFolders(in: sources))
    watcher.add([first.root / ConfigurationFile.name])
    while true {
      do {
        let workspace = try Workspace(arguments, console: console)
        let project = try Session.build(workspace)
        watcher.add(project.inputs + workspace.settings.fonts)
        _ = try Verify(session: Session(workspace, project: project)).run()
      } catch {
        console.printError(error)
        watcher.add(Self.sourcesAndFolders(in: sources))
      }
      console.errors.print("Watching for changes. Stop with Ctrl-C.")
      let changed = watcher.waitForChanges()
      console.errors.print(
        "\nChanged: " + changed.prefix(5).map(console.path).joined(separator: ", ").printable())
    }
  }

  private static func sourcesAndFolders(in path: URL) -> [URL] {
    let files = path.descendants().filter { ["swift", "pbxproj"].contains($0.pathExtension) }
    return [path] + files + (path.isFolder ? files.map(\.parent) : [])
  }
}
