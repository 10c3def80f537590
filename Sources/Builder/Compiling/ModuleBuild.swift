import Foundation
import StillsSupport

/// Brings one module's objects up to date: rewrite, compile, and salvage until it is clean.
struct ModuleBuild {
  let target: Target
  /// The built modules that this one can import, by name.
  let dependencies: [String: BuiltModule]
  /// The C code and the macros in reach, by module. The target's own C is among them.
  let prerequisites: [String: Prerequisite]
  /// Whether another module imports this one.
  let isImported: Bool
  let context: BuildContext

  private var folder: URL { context.folder(of: target) }
  private var moduleFile: URL { context.modulesFolder / "\(target.module).swiftmodule" }
  private var imported: [BuiltModule] { dependencies.sorted { $0.key < $1.key }.map(\.value) }

  private var orderedPrerequisites: [Prerequisite] {
    prerequisites.sorted { $0.key < $1.key }.map(\.value)
  }

  func run(progress: (String) -> Void) throws -> BuiltModule {
    let sources = try ModuleSources(of: target, context: context)
    let setup = Fingerprint.of([
      context.installationFingerprint, context.checkout.portablePath(of: folder),
      "\(target.settings)", "\(target.bundle)", "\(target.tests != nil)",
      (dependencies.keys.sorted() + imported.flatMap(\.rivalTypes)).joined(separator: " "),
      Fingerprint.of(orderedPrerequisites.map(\.fingerprint)),
    ])
    let fingerprint = Fingerprint.of(
      [setup, "\(isImported)", sources.fingerprint]
        + imported.flatMap { [$0.interface] + $0.lostDeclarations.map(\.cause.description) })

    let record = folder / "module.json"
    let previous = try? JSONDecoder().decode(BuiltModule.self, from: record.contents())
    let isIntact = !isImported || moduleFile.exists
    if let previous, previous.fingerprint == fingerprint, isIntact,
      previous.objects.allSatisfy({ (context.folder / $0).exists })
    {
      return previous
    }
    let files = try sources.rewritten(
      importing: dependencies, prerequisites: prerequisites, setup: setup)
    // If this build fails or is killed, the module's file may no longer match the record.
    if isImported, var stale = previous {
      stale.fingerprint = ""
      try record.update(to: JSONEncoder().encode(stale))
    }
    var built = try build(files, setup: setup, previous: previous, progress: progress)
    built.fingerprint = fingerprint
    try record.update(to: JSONEncoder().encode(built))
    return built
  }

  private func build(
    _ files: [SalvagedFile], setup: String, previous: BuiltModule?, progress: (String) -> Void
  ) throws -> BuiltModule {
    try discard(folder / "objects", unless: setup)
    let salvager = Salvager(
      files: files, inherited: imported.flatMap(\.lostDeclarations),
      imported: imported.flatMap(\.parts), setup: setup)
    let constants = ConstantEdits(in: files, memory: previous?.constants ?? [:])
    let cutTable = context.checkout.portablePath(of: folder / "Stills+Cuts.swift")
    let compiler = try ModuleCompiler(
      target: target, paths: files.map(\.path) + [cutTable],
      flags: orderedPrerequisites.flatMap(\.flags) + (prerequisites[target.module]?.ownFlags ?? []),
      context: context)
    let missingImports = Set(files.flatMap(\.source.missingImports)).sorted()
    let imports = Set(files.flatMap(\.source.imports)).subtracting(dependencies.keys).sorted()
    try context.frameworks.prepare(imports + imported.flatMap(\.imports), progress: progress)
    compiler.isBare =
      previous?.isBare != false && dependencies.isEmpty && missingImports.isEmpty
      && target.tests == nil
      && imports.allSatisfy {
        prerequisites[$0] != nil || ImportableModules.standardLibrary.contains($0)
      }
    var rounds = SalvageRounds(
      module: target.module, salvager: salvager, compiler: compiler, cutTable: cutTable,
      reportsCuts: context.buildsTests)
    if let previous { salvager.restore(previous.memory) }
    if !constants.editedPaths.isEmpty {
      try rounds.compileAhead(constants.editedPaths, progress: progress)
      try constants.check(with: compiler, toolchain: context.installation.toolchain)
    }
    try rounds.run(expectsCuts: !missingImports.isEmpty && previous == nil, progress: progress)
    if !constants.editedPaths.isEmpty { compiler.store.renew(salvager.interface) }
    let objects = try compiler.settle()

    let interface = salvager.interface.fingerprint
    if isImported {
      try discard(moduleFile, unless: interface)
      if !moduleFile.exists {
        let outcome = try compiler.emitModule(to: moduleFile)
        guard outcome.succeeded else { throw outcome.failure(of: target.module) }
      }
    }
    var seen: Set<SourceProblem> = []
    return BuiltModule(
      fingerprint: "", interface: interface, parts: isImported ? salvager.interface.own : [],
      memory: salvager.memory(), constants: constants.memory(objects: compiler.store),
      objects: objects.map { String($0.path.dropFirst(context.folder.path.count + 1)) },
      previews: salvager.previews(in: target.module),
      cuts: salvager.results.map(\.cause).filter { seen.insert($0).inserted },
      lostDeclarations: salvager.lostDeclarations, imports: imports, missingImports: missingImports,
      rivalTypes: salvager.rivalTypes(in: target.module), reports: salvager.reports,
      tests: files.compactMap(\.source.tests), isBare: compiler.isBare)
  }

  /// Deletes `product` if it was made for another key than this.
  private func discard(_ product: URL, unless key: String) throws {
    let marker = product.appendingPathExtension("key")
    let data = Data(key.utf8)
    if (try? marker.contents()) != data { product.remove() }
    try marker.update(to: data)
  }
}
