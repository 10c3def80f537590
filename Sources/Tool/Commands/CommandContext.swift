import Foundation
import StillsBuilder
import StillsReferences
import StillsReports
import StillsSupport
import StillsTypesetter

/// The project that a command is about: its root, its settings and its folders.
struct CommandContext: Sendable {
  let command: Subcommand
  let console: Console
  let settings: Settings
  private(set) var request: BuildRequest
  let root: URL
  let references: URL
  let output: URL
  let store: ReferenceStore
  let stockFiles: StockFiles
  /// The references' folder, relative to the root.
  let referencesPath: String
  /// The command that accepts this context's output, as its user would type it.
  let acceptCommand: String

  init(_ arguments: Arguments, console: Console) throws {
    let path = arguments.paths[0]
    guard path.exists else {
      throw UsageError(
        "\(console.path(of: path)) doesn't exist. PATH is a package, an Xcode project, a folder or "
          + "a Swift file.")
    }
    command = arguments.command
    self.console = console
    root = BuildRequest(path: path).root
    settings = try arguments.settings(over: ConfigurationFile(root: root).read())
    references = settings.references ?? root / "__Snapshots__"
    var request = BuildRequest(
      path: path, targets: settings.targets, project: settings.project, sources: settings.sources,
      exclude: settings.exclude)
    request.buildsTests = command == .test
    request.view = settings.view
    guard settings.view == nil || request.isSingleFile else {
      throw UsageError("--view needs a Swift file as PATH, in whose scope it is compiled.")
    }
    // The targets in snapshot.json are those with previews.
    if request.buildsTests, !arguments.gives("target") { request.targets = [] }
    request.recordedModules = Set(references.children.map(\.lastPathComponent))
    store = ReferenceStore(directory: references.path)
    request.system = settings.system ?? store.recordedSystem() ?? .standard
    self.request = request
    // A refusal should come before the build, and not after the whole run.
    try settings.junit.map { try WritePolicy.junit.check($0.path) }
    // These two leave the last verification in place, for `accept`.
    let ownFolder = [.render: "rendered", .audit: "audit"][command] as String?
    output =
      (ownFolder == nil || arguments.gives("output") ? settings.output : nil)
      ?? root / ".stills" / (ownFolder ?? "output")
    stockFiles = StockFiles(pinnedIn: root / PinnedFonts.folderName)
    referencesPath = references.displayPath(from: root) == "." ? "." : references.path(from: root)
    let words: [[String]] = [
      [console.programName, "accept"], arguments.operands,
      arguments.gives("references") ? ["--references", console.path(of: references)] : [],
      arguments.gives("output") ? ["--from", console.path(of: output)] : [],
    ]
    acceptCommand = words.joined().map(\.shellQuoted).joined(separator: " ")
  }

  /// The same project, to be built for another iOS.
  func running(_ system: SystemVersion) -> CommandContext {
    var context = self
    context.request.system = system
    return context
  }

  /// A manifest of all that this run draws with.
  func currentManifest(drawsPDF: Bool) throws -> Manifest {
    var manifest = try stockFiles.manifest(drawsPDF: drawsPDF)
    manifest.system = request.system
    return manifest
  }

  var printer: ReportPrinter {
    var printer = ReportPrinter(
      console: console, settings: settings, command: command, root: root, output: output)
    printer.acceptCommand = acceptCommand
    return printer
  }

  /// Where a file that a report names lies.
  func source(_ path: String?) -> URL? { path.map { URL(path: $0, from: root) } }

  /// Whether this run sees every preview, so that it can tell which references have no owner.
  var judgesOrphans: Bool {
    settings.filter.isEmpty && settings.shard.index == 1 && !request.isSingleFile
  }

  func referencePath(of id: String) -> String {
    "\(referencesPath)/\(id).png"
  }

  /// Throws if writing the output could touch a reference.
  func checkOutputIsApart() throws {
    let output = output.resolved
    let references = references.resolved
    let pictureFolders = ["actual", "reference", "diff"].map { output / $0 }
    guard output.isInside(references) || pictureFolders.contains(where: references.isInside) else {
      return
    }
    throw UsageError(
      "The output folder \(console.path(of: self.output)) overlaps the references in "
        + "\(console.path(of: self.references)). Choose another --output.")
  }
}
