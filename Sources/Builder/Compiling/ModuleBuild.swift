import Foundation
import StillsSupport

/// Brings one module's objects up to date: overlay, compile, and salvage until it is clean.
struct ModuleBuild {
  /// Each round cuts something, so this is only a guard against a very long wait.
  private static let roundLimit: Int = 200

  let target: Target
  /// The built modules that this one can import, by name.
  let dependencies: [String: BuiltModule]
  /// Whether another module imports this one.
  let isImported: Bool
  let context: BuildContext

  private var folder: URL { context.folder(of: target) }
  private var moduleFile: URL { context.modulesFolder / "\(target.module).swiftmodule" }
  private var imported: [BuiltModule] { dependencies.sorted { $0.key < $1.key }.map(\.value) }

  private enum Step: Equatable {
    case compile, checkDeclarations
    case check([String])
  }

  func run(progress: (String) -> Void) throws -> BuiltModule {
    let sources = try ModuleSources(of: target, context: context)
    let setup = Fingerprint.of([
      context.installationFingerprint, folder.path, context.checkout.path, "\(target.settings)",
      "\(target.bundle)",
      (dependencies.keys.sorted() + imported.flatMap(\.rivalTypes)).joined(separator: " "),
    ])
    let fingerprint = Fingerprint.of(
      [setup, "\(isImported)", sources.fingerprint]
        + imported.flatMap { [$0.interface] + $0.lostDeclarations.map(\.cause.description) })

    let record = folder / "module.json"
    let previous = try? JSONDecoder().decode(BuiltModule.self, from: record.contents())
    let isIntact = !isImported || moduleFile.exists
    if let previous, previous.fingerprint == fingerprint, isIntact,
      previous.objects.allSatisfy({ URL(file: $0).exists })
    {
      return previous
    }
    let files = try sources.overlaid(importing: dependencies, setup: setup)
    // If this build fails or is killed, the objects no longer match the record.
    if var stale = previous {
      stale.fingerprint = ""
      try record.update(to: JSONEncoder().encode(stale))
    }
    var built = try build(files, setup: setup, memory: previous?.memory, progress: progress)
    built.fingerprint = fingerprint
    try record.update(to: JSONEncoder().encode(built))
    return built
  }

  private func build(
    _ files: [SalvagedFile], setup: String, memory: Salvager.Memory?, progress: (String) -> Void
  ) throws -> BuiltModule {
    let surroundings = Fingerprint.of([setup] + imported.map(\.interface))
    try discard(folder / "objects", unless: surroundings)
    let interfaces = files.map(\.source.interface)
    let shape = Fingerprint.of(
      [setup] + imported.flatMap { [$0.memory.shape] + $0.memory.interfaceCuts.sorted() }
        + files.map(\.path) + interfaces.map(\.shape)
        + files.map { $0.source.missingImports.joined(separator: " ") })
    let salvager = Salvager(files: files, inherited: imported.flatMap(\.lostDeclarations))
    let remembers = memory.map { salvager.restore($0, shape: shape) } ?? false

    let cutTable = folder / "Stills+Cuts.swift"
    try cutTable.update(to: Data())
    let compiler = try ModuleCompiler(
      target: target, paths: files.map(\.path) + [cutTable.path], context: context)
    let missingImports = Set(files.flatMap(\.source.missingImports)).sorted()
    try salvage(
      salvager, with: compiler, cutTable: cutTable,
      from: !missingImports.isEmpty && !remembers ? .checkDeclarations : .compile,
      progress: progress)

    let interface = Fingerprint.of(
      [surroundings] + files.map(\.path) + interfaces.map(\.fingerprint)
        + salvager.interfaceCuts.sorted())
    if isImported {
      try discard(moduleFile, unless: interface)
      if !moduleFile.exists {
        let outcome = try compiler.emitModule(to: moduleFile)
        guard outcome.succeeded else { throw failure(outcome) }
      }
    }
    var seen: Set<SourceProblem> = []
    return BuiltModule(
      fingerprint: "", interface: interface, memory: salvager.memory(shape: shape),
      objects: compiler.objects.map(\.path), previews: salvager.previews(in: target.module),
      cuts: salvager.results.map(\.cause).filter { seen.insert($0).inserted },
      lostDeclarations: salvager.lostDeclarations, missingImports: missingImports,
      rivalTypes: salvager.rivalTypes(in: target.module), reports: salvager.reports)
  }

  /// A batch of files that fails keeps none of its work, so likely errors are looked for first.
  private func salvage(
    _ salvager: Salvager, with compiler: ModuleCompiler, cutTable: URL, from first: Step,
    progress: (String) -> Void
  ) throws {
    var (step, hasCheckedBodies, suspects) = (first, false, [String]())
    let paths = Set(salvager.files.map(\.path))
    for round in 1...Self.roundLimit {
      var table = CutTable()
      for result in salvager.results { table.add(result.site, cause: result.cause) }
      try compiler.supply(Array(table.source.utf8), at: cutTable.path)
      for file in salvager.files { try compiler.supply(file.text.bytes, at: file.path) }

      let outcome: ModuleCompiler.Outcome
      let suffix = round == 1 ? "" : ", without what doesn't compile here (round \(round))"
      switch step {
      case .compile:
        progress("Compiling \(target.module)\(suffix)")
        outcome = try compiler.compile()
        if outcome.succeeded { return }
      case .checkDeclarations:
        progress("Checking \(target.module)\(suffix)")
        outcome = try compiler.checkDeclarations()
      case .check(let files):
        progress("Checking \(files.count) of the files in \(target.module)\(suffix)")
        outcome = try compiler.check(files: files)
      }
      let errors = CompilerMessage.errors(in: outcome.output, files: paths)
      let cuts = salvager.cut(for: errors, isFinal: step == .compile)
      if cuts == nil, step == .compile { throw failure(outcome) }
      let stale = compiler.stalePaths
      if cuts?.changedInterface == true {
        step = stale.count > 4 ? .checkDeclarations : .compile
      } else if step == .checkDeclarations {
        let files = hasCheckedBodies ? suspects : Set(suspects + salvager.pathsNearCuts).sorted()
        step = stale.count > 4 ? .check(files) : .compile
        hasCheckedBodies = true
      } else if let cuts, stale.count > 4 || errors.contains(where: \.isTooComplex) {
        step = .check(cuts.files.map(\.path))
      } else {
        step = .compile
      }
      if step == .check([]) { step = .compile }
      if let cuts { suspects = Set(suspects + cuts.files.map(\.path)).sorted() }
    }
    throw BuildError(
      "\(target.module) still doesn't compile after \(Self.roundLimit) rounds of cuts. "
        + "List the files that previews don't need under \"exclude\" in snapshot.json.",
      problems: salvager.results.map(\.cause))
  }

  /// Deletes `product` if it was made for another key than this.
  private func discard(_ product: URL, unless key: String) throws {
    let (marker, data) = (product.appendingPathExtension("key"), Data(key.utf8))
    if (try? marker.contents()) != data { product.remove() }
    try marker.update(to: data)
  }

  private func failure(_ outcome: ModuleCompiler.Outcome) -> BuildError {
    let lines = outcome.output.split(separator: "\n").map { $0.prefix(300) }
    let errors = lines.filter { $0.contains("error: ") }
    return BuildError(
      "\(target.module) can't be compiled, and no cut helps. If one file is at fault, list it under "
        + "\"exclude\" in snapshot.json. The compiler said:\n"
        + (errors.isEmpty ? lines : errors).prefix(20).joined(separator: "\n"))
  }
}
