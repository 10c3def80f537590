import Foundation
import StillsSnapshotModel
import StillsSupport

/// Turns a package, an Xcode project, a folder or a file into a loadable library and its resources.
///
/// The stages have a folder each: Reading, Rewriting, Compiling with Salvage, Tracing and Linking.
package struct ProjectBuilder: Sendable {
  package var installation: Installation

  package init(installation: Installation) {
    self.installation = installation
  }

  /// Builds what has changed since the last call. `progress` gets a line before each long step.
  package func build(_ request: BuildRequest, progress: (String) -> Void = { _ in }) throws
    -> BuiltProject
  {
    guard request.path.exists else {
      throw BuildError("There is nothing at \(request.path.path). Check the path.")
    }
    let work = try WorkFolder(in: request.root)
    let lock = try work.lock(progress: progress)
    defer { withExtendedLifetime(lock) {} }
    return try FileDigests.keeping(in: work.url / "digests.json") {
      try build(request, in: work, progress: progress)
    }
  }

  private func build(_ request: BuildRequest, in work: WorkFolder, progress: (String) -> Void)
    throws -> BuiltProject
  {
    do {
      let project = try withoutActuallyEscaping(progress) { progress in
        try request.system.whileCurrent {
          try ProjectFinder(
            request, cache: work.url, toolchain: installation.toolchain, progress: progress
          ).read()
        }
      }
      let name = Fingerprint.of(
        [request.path.path(from: request.root), request.project ?? "", request.system.number]
          + (request.buildsTests ? ["tests"] : []))
      let context = BuildContext(
        root: request.root, folder: work.url / "build" / name, installation: installation,
        system: request.system, buildsTests: request.buildsTests)
      return try build(project, context: context, progress: progress)
    } catch let error as CocoaError {
      throw BuildError(
        "Building in \(work.url.path) failed: \(error.localizedDescription) "
          + "Check the folder's permissions and the free space.")
    }
  }

  private func build(_ project: Project, context: BuildContext, progress: (String) -> Void) throws
    -> BuiltProject
  {
    let builds = try TargetBuilds(of: project, context: context, progress: progress)
    let built = builds.modules
    let prerequisites = builds.orderedPrerequisites
    let modules = project.targets.compactMap { built[$0.module] }
    let counted = project.targets.filter(\.countsPreviews).map(\.module)
    let own = counted.compactMap { built[$0] }
    var previews = own.flatMap(\.previews)
    for index in previews.indices { previews[index].order = index }
    let index = SourceIndex(
      targets: project.targets.filter { built[$0.module] != nil },
      root: context.root,
      cache: context.folder / "outlines", cuts: modules.flatMap(\.reports))
    var store = ProductStore(in: context.folder)
    let key = Fingerprint.of(
      modules.map(\.fingerprint) + prerequisites.map(\.fingerprint) + project.localModules.sorted())
    let library = try store.product(key) { folder in
      let runner = context.buildsTests ? [TestLibraries.runner] : []
      let archives = try context.frameworks.prepare(
        modules.flatMap(\.imports) + runner, progress: progress)
      try Linker(installation: installation)
        .link(
          modules.flatMap { $0.objects.map { context.folder.path + "/" + $0 } }
            + prerequisites.flatMap { $0.objects + $0.libraries.map { "-l" + $0 } },
          archives: archives, to: folder / "libProject.so")
      let errors = try ProjectErrors(project: project, built: built, index: index, context: context)
        .all()
      try (folder / "errors.json").update(to: JSONEncoder().encode(errors))
    }
    let errors = try JSONDecoder().decode(
      [CompileError].self, from: (library / "errors.json").contents())
    let bundles = BundleLayout(of: project.targets)
    let bundle =
      try store.product(bundles.fingerprint) { try bundles.write(to: $0 / "Main.app") } / "Main.app"
    store.removeUnused()
    // What plugins write in each run must not call for another.
    let files = project.targets.flatMap { $0.sources + $0.resources.map(\.source) }
      .filter { !$0.isInside(context.root / ".stills") }
    return BuiltProject(
      root: context.root, checkout: context.checkout.url, libraries: [library / "libProject.so"],
      modules: counted + project.idleModules.filter { !counted.contains($0) },
      mainBundle: bundle, fonts: bundles.fonts.map { bundle / $0 }, holdsPDF: bundles.holdsPDF,
      notices: project.notices + prerequisites.compactMap(\.notice) + Linker.notices(in: library)
        + notices(about: modules, index: index), previews: previews,
      cuts: own.flatMap(\.cuts), errors: project.errors(relativeTo: context.root) + errors,
      compiledModules: Set(built.keys), packages: project.packages,
      absentPackages: project.absentPackages, versions: project.versions, index: index,
      tests: TestDeclaration.all(in: project, built: built),
      inputs: project.inputs + files + builds.inputs,
      leases: store.leases)
  }

  private func notices(about modules: [BuiltModule], index: SourceIndex) -> [String] {
    var notices: [String] = []
    let missing = Set(modules.flatMap(\.missingImports)).sorted()
    if !missing.isEmpty {
      notices.append(
        "Code that needs these modules is left out: \(missing.joined(separator: ", ")).")
    }
    let calls = modules.flatMap(\.reports).count { $0.kind == .call && $0.cause != nil }
    if calls > 0 {
      notices.append(
        "Calls into them whose results nobody uses: \(calls). Such a call only warns if it is "
          + "handed something that it could change or call back.")
    }
    let silent = index.silentCuts.compactMap { cut in
      cut.cause.map { "\(cut.name) at \($0.file):\($0.line)" }
    }
    if !silent.isEmpty {
      let rest = silent.count > 5 ? "; and \(silent.count - 5) more" : ""
      notices.append(
        "Code may act otherwise than on iOS without these, which don't compile here: "
          + silent.prefix(5).joined(separator: "; ") + rest + ".")
    }
    return notices
  }
}
