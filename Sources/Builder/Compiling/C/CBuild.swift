import Foundation
import StillsSupport

/// Compiles a target's C and C++, and makes its headers fit for Swift to import.
struct CBuild {
  /// What is kept beside the objects. Its paths are portable.
  private struct Record: Codable {
    var built: Prerequisite
    var copies: [String: String]
  }

  let target: Target
  /// Those of the targets that this one reaches.
  let dependencies: [Prerequisite]
  let context: BuildContext

  private var code: CCode { target.c }
  private var folder: URL { context.folder(of: target) / "c" }
  private var clang: URL { context.installation.toolchain.tool("clang") }

  func run(progress: (String) -> Void) throws -> Prerequisite {
    let checkout = context.checkout
    let fingerprint = Fingerprint.of(
      [context.installationFingerprint, "\(target.settings.interoperatesWithCxx)"]
        + ([folder.path] + settings).map(checkout.portable) + dependencies.map(\.fingerprint)
        + inputs.map { "\(checkout.portablePath(of: $0)) \($0.digest)" })
    let file = folder / "module.json"
    if let stored = try? JSONDecoder().decode(Record.self, from: file.contents()),
      stored.built.fingerprint == fingerprint
    {
      // These name files by their places, which may be new.
      _ = try CModuleMap(of: target, in: folder)
      try CSalvage.writeOverlay(
        of: stored.copies.map { (checkout.local($0), $1) }, in: folder)
      return stored.built.withPaths(checkout.local)
    }
    progress("Compiling the C of \(target.module)")
    folder.remove()
    let roots = [checkout.url] + (code.sources + code.publicHeaders).map(\.parent)
    let salvage = try CSalvage(clang: clang, folder: folder, roots: roots)
    var built = try build(with: salvage)
    built.fingerprint = fingerprint
    let copies = salvage.copyNames.map { (checkout.portable($0), $1) }
    let record = Record(
      built: built.withPaths(checkout.portable), copies: Dictionary(copies) { $1 })
    try file.update(to: JSONEncoder().encode(record))
    return built
  }

  /// All that the code says of itself, with each path as a word of its own.
  private var settings: [String] {
    let lists = [
      code.sources, code.publicHeaders, code.publicSearchPaths, code.searchPaths,
      code.mappedHeaders,
      [code.moduleMap].compactMap { $0 }, [code.bridgingHeader].compactMap { $0 },
    ]
    return lists.flatMap { $0.map(\.path) + [""] } + code.definitions + [""] + code.libraries
      + [code.cStandard ?? "", code.cxxStandard ?? ""]
  }

  /// Every file that the code names, and every header that it could.
  var inputs: [URL] {
    let named =
      code.sources + code.publicHeaders + code.mappedHeaders
      + [code.moduleMap, code.bridgingHeader].compactMap { $0 }
    let folders = Set((named.map(\.parent) + code.publicSearchPaths + code.searchPaths).map(\.path))
    let outermost = folders.filter { path in !folders.contains { path.hasPrefix($0 + "/") } }
    let near = outermost.sorted().map { URL(file: $0) }.filter { $0.isInside(context.checkout.url) }
      .flatMap { $0.descendants(entering: FolderReader.enters) }
    return named + near.filter { CCode.includedExtensions.contains($0.pathExtension.lowercased()) }
  }

  private func build(with salvage: CSalvage) throws -> Prerequisite {
    let map = try CModuleMap(of: target, in: folder)
    let shared = try map.flags + code.publicSearchPaths.map { "-I\($0.path)" } + standInFlags()
    let own =
      map.ownFlags + code.searchPaths.map { "-I\($0.path)" } + code.definitions.map { "-D\($0)" }
    let inherited = dependencies.flatMap { zip($0.flags, $0.flags.dropFirst()) }.filter {
      $0.0 == "-Xcc"
    }.map(\.1)
    // For `__FILE__`.
    let alias = "-ffile-prefix-map=\(context.checkout.url.path)/=\(Checkout.alias)/"
    let flags = ["-w", "-fblocks", alias] + own + shared + inherited

    let headers = map.headers + [code.bridgingHeader].compactMap { $0 }
    var isImportable = try salvageHeaders(headers, flags: flags, salvage: salvage)
    var built = Prerequisite(isPartial: salvage.firstCause != nil || !isImportable)
    let copies = salvage.copyNames
    built.objects = try compileSources(flags: flags, salvage: salvage).map(\.path)
    // What a source file couldn't compile may have been taken out of a header that Swift reads.
    if isImportable, salvage.copyNames != copies {
      let copies = salvage.copyNames
      isImportable = try salvageHeaders(headers, flags: flags, salvage: salvage)
      built.isPartial = built.isPartial || salvage.copyNames != copies || !isImportable
    }
    let usesCxx = code.sources.contains { Self.language(of: $0) == "c++" }
    built.libraries = try (code.libraries + map.libraries + (usesCxx ? ["stdc++"] : [])).filter(
      isInstalled)
    if isImportable {
      built.isModule = target.kind == .c && map.file != nil
      built.flags = (shared + ["-ivfsoverlay", salvage.overlay.path]).flatMap { ["-Xcc", $0] }
      built.ownFlags = own.flatMap { ["-Xcc", $0] }
      if let (module, file) = map.bridge {
        // Tests that import the app see its header too.
        built.flags +=
          built.ownFlags + [
            "-Xcc", "-fmodule-map-file=\(file.path)", "-Xfrontend", "-import-module", "-Xfrontend",
            module,
          ]
        built.ownFlags = []
      } else if map.file != nil {
        built.ownFlags.append("-import-underlying-module")
      }
    }
    built.notice = salvage.firstCause.map {
      "Of \(target.module)'s C and Objective-C, only the plain C that compiles here is used (\($0))."
    }
    return built
  }

  /// Returns whether Swift can import what is left of them.
  private func salvageHeaders(_ headers: [URL], flags: [String], salvage: CSalvage) throws -> Bool {
    guard !headers.isEmpty else { return true }
    let all = folder / "all.h"
    try all.update(to: Data(headers.map { "#import \($0.path.swiftLiteral)\n" }.joined().utf8))
    let language = target.settings.interoperatesWithCxx ? "c++" : "c"
    return try salvage.compile(flags + ["-fsyntax-only", "-x", language, all.path])
  }

  /// Most files compile as they are, side by side. Salvage takes the others in turn.
  private func compileSources(flags: [String], salvage: CSalvage) throws -> [URL] {
    let objects = code.sources.map { folder / "\(Fingerprint.of([$0.path])).o" }
    let commands = zip(code.sources, objects).map { source, object in
      let language = Self.language(of: source)
      let standard = language == "c++" ? code.cxxStandard ?? "gnu++17" : code.cStandard ?? "gnu17"
      return flags + [
        "-c", "-fPIC", "-O1", "-std=\(standard)", "-x", language, source.path, "-o", object.path,
      ]
    }
    let results = try Subprocess.run(
      clang, each: commands.map { ["-ivfsoverlay", salvage.overlay.path] + $0 })
    return try objects.indices.filter { try results[$0].succeeded || salvage.compile(commands[$0]) }
      .map { objects[$0] }
  }

  private static func language(of source: URL) -> String {
    switch source.pathExtension.lowercased() {
    case "c", "m": "c"
    case "s": "assembler-with-cpp"
    default: "c++"
    }
  }

  /// A library that this machine lacks leaves its functions undefined, and so gaps.
  private func isInstalled(_ library: String) throws -> Bool {
    try Subprocess.run(clang, ["-print-file-name=lib\(library).so"]).output.hasPrefix("/")
  }

  private func standInFlags() throws -> [String] {
    let headers = context.folder / "headers"
    for (path, text) in AppleHeaders.texts { try (headers / path).update(to: Data(text.utf8)) }
    return ["-idirafter", headers.path]
  }
}
