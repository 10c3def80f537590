import Foundation
import StillsSupport

/// A target's source files as they are on the disk, with those that are generated for it.
struct ModuleSources {
  private struct File {
    var url: URL
    /// What the compiler is given, and so what `#filePath` is.
    var path: String
    var bytes: [UInt8]
    var fingerprint: String

    init(url: URL, bytes: [UInt8], checkout: Checkout) {
      self.url = url
      self.bytes = bytes
      path = checkout.portablePath(of: url)
      fingerprint = Fingerprint.of([path, Fingerprint.of(bytes: bytes)])
    }
  }

  private let target: Target
  private let context: BuildContext
  private var files: [File]

  init(of target: Target, context: BuildContext) throws {
    self.target = target
    self.context = context
    let checkout = context.checkout
    files = try target.sources.map { source in
      let bytes = [UInt8](try source.contents()) + (target.appendices[source] ?? [])
      guard target.kind == .binary else {
        return File(url: source, bytes: bytes, checkout: checkout)
      }
      let file = context.folder(of: target) / "\(target.module).swift"
      let text = InterfaceSource.text(of: bytes, module: target.module)
      try file.update(to: Data(text))
      return File(url: file, bytes: text, checkout: checkout)
    }
    for (name, text) in try GeneratedSources.files(for: target, sources: files.map(\.bytes)) {
      let url = context.folder(of: target) / name
      try url.update(to: Data(text.utf8))
      files.append(File(url: url, bytes: Array(text.utf8), checkout: checkout))
    }
  }

  var fingerprint: String { Fingerprint.of(files.map(\.fingerprint)) }

  /// `setup` is the fingerprint of all that rewriting depends on, apart from the files.
  func rewritten(
    importing modules: [String: BuiltModule], prerequisites: [String: Prerequisite], setup: String
  ) throws -> [SalvagedFile] {
    let installed = ImportableModules.core.filter {
      (context.installation.modules / "\($0).swiftmodule").exists
    }.union(context.frameworks.names).union(context.buildsTests ? TestLibraries.importable : [])
    let configuration = SimulatorConfiguration(
      settings: target.settings,
      modules: ImportableModules(
        own: Set(modules.keys).union([target.module] + target.settings.moduleAliases.map(\.written))
          .union(
            prerequisites.filter(\.value.isModule).keys), installed: installed,
        rivalTypes: modules.mapValues(\.rivalTypes), areTestable: context.buildsTests),
      compilerVersion: try context.compilerVersion(), system: context.system)
    let folder = context.folder(of: target)
    let caches = files.map { folder / "rewritten/\(Fingerprint.of([setup, $0.fingerprint]))" }
    let sources = try Array(zip(files, caches)).mapInParallel { file, cache in
      try rewrite(file, configuration: configuration, cache: cache)
    }
    var counts: [String: Int] = [:]
    let rewritten = zip(files, sources).map { file, rewritten in
      var source = rewritten
      // A module with declarations left out explains errors as one that is missing does.
      source.missingImports += Set(source.imports + [target.module]).sorted()
        .filter { prerequisites[$0]?.isPartial == true }.map(ImportableModules.missingPart)
      source.lacksOwnCode = prerequisites[target.module]?.isPartial == true
      let stem = file.url.stem
      counts[stem, default: 0] += 1
      guard let count = counts[stem], count > 1 else {
        return SalvagedFile(source, path: file.path)
      }
      // The compiler refuses two files of one name, which a plain folder may well hold.
      let alias = folder / "\(stem)~\(count).swift"
      return SalvagedFile(source, path: context.checkout.portablePath(of: alias))
    }
    (folder / "rewritten").removeAll(but: caches)
    return ExtensionOverrides.resolve(in: rewritten)
  }

  private func rewrite(_ file: File, configuration: SimulatorConfiguration, cache: URL) throws
    -> RewrittenSource
  {
    if let stored = try? JSONDecoder().decode(RewrittenSource.self, from: cache.contents()) {
      return stored
    }
    let source = try RewrittenSource(
      file.bytes, file: file.url.path(from: context.root), configuration: configuration,
      bundle: target.bundle, filePath: file.path,
      testModule: target.tests == nil ? nil : target.module)
    try cache.update(to: JSONEncoder().encode(source))
    return source
  }
}
