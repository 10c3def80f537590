import Foundation
import StillsReferences
import StillsSupport

/// `snapshot watch`: verifies, and again whenever an input changes, until it is stopped.
struct Watch {
  let arguments: Arguments
  let console: Console

  func run() throws -> Never {
    let first = try CommandContext(arguments, console: console)
    // These serve until a build has succeeded, and has said what its inputs are.
    let sources = first.request.isLoneFile ? first.request.path : first.root
    var watcher = FileWatcher(Self.sourcesAndFolders(in: sources))
    watcher.add([first.root / ConfigurationFile.name])
    while true {
      do {
        let context = try CommandContext(arguments, console: console)
        let project = try LoadedProject.build(context)
        watcher.add(project.inputs + context.settings.fonts)
        if context.command == .test {
          _ = try RunTests(context: context, project: project).run()
        } else {
          _ = try Verify(loaded: LoadedProject(context, project: project)).run()
        }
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
