import Foundation
import StillsSupport

/// Runs the compiler on one module, whose files it sees through an overlay under portable paths.
final class ModuleCompiler {
  struct Outcome {
    var succeeded: Bool
    var output: String

    /// For a compile that failed in a way that no cut can mend.
    func failure(of module: String) -> BuildError {
      let lines = output.split(separator: "\n").map { $0.prefix(300) }
      let errors = lines.filter { $0.contains("error: ") }
      return BuildError(
        "\(module) can't be compiled, and no cut helps. If one file is at fault, list it under "
          + "\"exclude\" in snapshot.json. The compiler said:\n"
          + (errors.isEmpty ? lines : errors).prefix(20).joined(separator: "\n"))
    }
  }

  /// A batch pays once for reading the module and its imports, and loses all its work to an error.
  private static let batchSizes: ClosedRange<Int> = 25...100

  let store: ObjectStore
  /// What the files can see of each other, as they were last supplied.
  var interface: ModuleInterface = ModuleInterface(own: [], imported: [])
  /// Whether Foundation is left out. It brings Synchronization, whose members can clash with those of
  /// a package that on iOS sees only the standard library.
  var isBare: Bool = false
  private let target: Target
  private let context: BuildContext
  private let folder: URL
  /// The paths that the compiler is given.
  private let paths: [String]
  /// As the driver takes them, for the C code and the macros in reach.
  private let extraFlags: [String]
  /// The fingerprint and the length of each file's text, by path.
  private var texts: [String: (fingerprint: String, size: Int)] = [:]

  init(target: Target, paths: [String], flags: [String], context: BuildContext) throws {
    extraFlags = flags
    self.target = target
    self.paths = paths
    self.context = context
    folder = context.folder(of: target)
    store = try ObjectStore(in: folder / "objects")
  }

  /// The files that have no object, or one for another text or for other declarations.
  var stalePaths: [String] {
    paths.filter { !store.hasObject(of: $0, text: fingerprint(of: $0), for: interface) }
  }

  /// Sets what the compiler reads at `path`.
  func supply(_ bytes: [UInt8], at path: String) throws {
    let fingerprint = Fingerprint.of(bytes: bytes)
    guard texts[path]?.fingerprint != fingerprint else { return }
    texts[path] = (fingerprint, bytes.count)
    try copy(of: path).update(to: Data(bytes))
  }

  /// Makes objects of the files. Those that are `doubtful` get batches of their own.
  func compile(_ files: [String], doubtful: Set<String> = []) throws -> Outcome {
    // Copying views by their layout, as optimized builds do, takes far less code than by field.
    let arguments = try frontend([
      "-c", "-Onone", "-gline-tables-only", "-dwarf-version=4", "-enable-type-layout",
      "-enable-anonymous-context-mangled-names",
    ])
    let isMany = files.count > Self.batchSizes.lowerBound
    let apart = isMany ? files.filter(doubtful.contains) : []
    let batches =
      batches(of: apart) + batches(of: files.filter { !isMany || !doubtful.contains($0) })
    let commands = batches.map { batch in
      let outputs = paths.filter(batch.contains).map {
        store.outputs(for: $0, text: fingerprint(of: $0), interface: interface)
      }
      return arguments + inputs(with: batch)
        + outputs.flatMap {
          ["-o", $0.object.path, "-emit-reference-dependencies-path", $0.dependencies.path]
        }
    }
    let results = try run(commands)
    let compiled = zip(batches, results).filter(\.1.succeeded).flatMap(\.0)
    try store.add(
      Dictionary(uniqueKeysWithValues: compiled.map { ($0, fingerprint(of: $0)) }),
      interface: interface)
    return Outcome(of: results)
  }

  /// To be called when no file is stale. Returns the objects, and deletes what else was kept.
  func settle() throws -> [URL] {
    try store.settle(paths, for: interface)
    (folder / "sources").removeAll(but: paths.map(copy))
    return paths.compactMap(store.object)
  }

  /// Checks all but the function bodies, which takes a fraction of the time.
  func checkDeclarations(in files: [String]) throws -> Outcome {
    let arguments = try frontend(["-typecheck", "-experimental-skip-all-function-bodies"])
    let batches = batches(of: files, limit: files.count)
    return try Outcome(of: run(batches.map { arguments + inputs(with: $0) }))
  }

  /// Looks for errors in these files. The type checker gets a tenth of its usual patience, all of
  /// which it can spend on one faulty body, for half a minute.
  func check(files: [String]) throws -> Outcome {
    let arguments = try frontend([
      "-typecheck", "-solver-scope-threshold=100000", "-solver-trail-threshold=6000000",
    ])
    return try Outcome(of: run(batches(of: files).map { arguments + inputs(with: $0) }))
  }

  func emitModule(to file: URL) throws -> Outcome {
    let arguments = try frontend([
      "-emit-module", "-experimental-skip-non-inlinable-function-bodies-without-types", "-Onone",
    ])
    return try Outcome(of: run([arguments + paths + ["-o", file.path]]))
  }

  private var flags: [String] {
    let own = [
      "-module-name", target.module, "-parse-as-library", "-suppress-warnings",
      "-diagnostic-style=llvm", "-vfsoverlay", (folder / "overlay.json").path,
      "-I", context.modulesFolder.path,
    ]
    return own + (context.buildsTests ? ["-enable-testing"] : [])
      + context.installation.compilerFlags + target.settings.flags
  }

  /// What Foundation alone gives a file on iOS.
  private var frontendFlags: [String] {
    (isBare ? [] : ["StillsFoundation", "Observation"]).flatMap { ["-import-module", $0] }
      + (context.buildsTests ? [TestLibraries.frontendFlag] : [])
  }

  private func frontend(_ action: [String]) throws -> [String] {
    try ["-frontend"] + action + flags + extraFlags.filter { $0 != "-Xfrontend" } + frontendFlags
      + context.pluginFlags()
  }

  private func fingerprint(of path: String) -> String { texts[path]?.fingerprint ?? "" }

  private func copy(of path: String) -> URL {
    folder / "sources/\(Fingerprint.of([path])).swift"
  }

  private func inputs(with batch: Set<String>) -> [String] {
    paths.flatMap { batch.contains($0) ? ["-primary-file", $0] : [$0] }
  }

  /// Shares the files out by their sizes, so that all cores are busy until the end.
  private func batches(of files: [String], limit: Int? = nil) -> [Set<String>] {
    let sized = files.map { (path: $0, size: texts[$0]?.size ?? 0) }
    // A process takes longer to start than a few small files take to compile.
    let worthwhile = min(files.count, 1 + sized.map(\.size).reduce(0, +) / 6000)
    let limit =
      limit ?? min(max(paths.count / 4, Self.batchSizes.lowerBound), Self.batchSizes.upperBound)
    let turns = (files.count + limit * context.jobs - 1) / (limit * context.jobs)
    let count = max(turns, min(worthwhile, turns * context.jobs))
    var batches = [(paths: Set<String>, size: Int)](repeating: ([], 0), count: count)
    for file in sized.sorted(by: { ($0.size, $0.path) > ($1.size, $1.path) }) {
      let lightest = batches.indices.min { batches[$0].size < batches[$1].size } ?? 0
      batches[lightest].paths.insert(file.path)
      batches[lightest].size += file.size + 1
    }
    return batches.map(\.paths)
  }

  /// Runs the commands side by side.
  private func run(_ commands: [[String]]) throws -> [Subprocess.Result] {
    try (folder / "overlay.json").update(to: Data(overlayOf: paths.map { ($0, copy(of: $0)) }))
    return try Subprocess.run(context.installation.toolchain.tool("swift-frontend"), each: commands)
  }
}

extension ModuleCompiler.Outcome {
  fileprivate init(of results: [Subprocess.Result]) {
    succeeded = results.allSatisfy(\.succeeded)
    output = results.map { $0.errors + $0.output }.joined()
  }
}
