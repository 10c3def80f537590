import Foundation
import StillsSupport

/// Joins all of a project's modules, and the frameworks that they import, into one library.
///
/// What the linker or the loader would refuse the library for is made up for, and it is linked again.
struct Linker {
  /// What has been made up for so far.
  private struct Faults: Equatable {
    var absentSymbols: Set<String> = []
    var absentLibraries: Set<String> = []
    var duplicates: Set<String> = []
  }

  /// The compiler gives an actor that is an `NSObject` a superclass which only Apple's runtime has.
  private static let actorSuperclass: String = "OBJC_CLASS_$_SwiftNativeNSObject"
  private static let objectClass: String = "$s10Foundation8NSObjectCN"

  let installation: Installation

  /// The library's own symbols win over the worker's of the same name.
  ///
  /// Archives are taken whole, because conformances are found at run time and not by name.
  func link(_ objects: [String], archives: [URL], to library: URL) throws {
    let scratch = library.parent / "linking"
    defer { scratch.remove() }
    let paths = archives.map(\.path)
    let linkerFlags =
      ["-Bsymbolic", "--no-demangle", "--error-limit=0", "--build-id=none", "-O0"]
      + ["--whole-archive"] + paths + ["--no-whole-archive"]
    let arguments =
      ["-emit-library", "-use-ld=lld", "-o", library.path]
      + linkerFlags.flatMap { ["-Xlinker", $0] }
    var objects = objects
    var faults = Faults()
    while true {
      let remedies = try remedies(for: faults, in: scratch)
      let result = try Subprocess.run(
        installation.toolchain.compiler, arguments + objects + remedies)
      let before = (faults, objects)
      if result.succeeded {
        var unresolved = try unresolvedSymbols(in: library)
        if unresolved.contains(Self.actorSuperclass) {
          objects = try objects.map { try replacingActorSuperclass(in: $0, scratch: scratch) }
          if objects != before.1 { unresolved.remove(Self.actorSuperclass) }
        }
        faults.absentSymbols.formUnion(unresolved)
      } else {
        Self.add(faultsIn: result.errors, to: &faults)
      }
      guard (faults, objects) == before else { continue }
      if result.succeeded { return try Self.writeNotices(about: faults, beside: library) }
      throw BuildError(
        "The project can't be linked. Delete the .stills folder, and try again. The linker said:\n"
          + result.errors.prefix(2000))
    }
  }

  /// What the user should know about a library that `link` made in this folder.
  static func notices(in folder: URL) -> [String] {
    (try? JSONDecoder().decode([String].self, from: (folder / "notices.json").contents())) ?? []
  }

  private static func writeNotices(about faults: Faults, beside library: URL) throws {
    let findings = [
      (faults.duplicates, "These symbols are defined twice, and the first of each is used"),
      (
        faults.absentLibraries,
        "These libraries aren't installed, so what calls them is unsupported"
      ),
    ]
    let notices = findings.filter { !$0.0.isEmpty }.map { names, finding in
      let rest = names.count > 5 ? ", and \(names.count - 5) more" : ""
      return "\(finding): \(names.sorted().prefix(5).joined(separator: ", "))\(rest)."
    }
    try (library.parent / "notices.json").update(to: JSONEncoder().encode(notices))
  }

  private static func add(faultsIn errors: String, to faults: inout Faults) {
    func names(_ pattern: Regex<(Substring, Substring)>) -> [String] {
      errors.matches(of: pattern).map { String($0.1) }
    }
    faults.absentSymbols.formUnion(names(#/error: undefined (?:\w+ )?symbol: (\S+)/#))
    faults.absentSymbols.formUnion(names(#/cannot be used against symbol '([^']+)'/#))
    faults.absentLibraries.formUnion(names(#/unable to find library -l([\w.+-]+)/#))
    faults.duplicates.formUnion(names(#/error: duplicate symbol: (\S+)/#))
  }

  private func remedies(for faults: Faults, in scratch: URL) throws -> [String] {
    var arguments: [String] = []
    if !faults.duplicates.isEmpty { arguments += ["-Xlinker", "--allow-multiple-definition"] }
    for name in faults.absentLibraries {
      try (scratch / "lib\(name).a").update(to: Data("!<arch>\n".utf8))
    }
    if !faults.absentLibraries.isEmpty { arguments += ["-L", scratch.path] }
    if !faults.absentSymbols.isEmpty {
      let file = scratch / "absent.s"
      try file.update(to: Data(AbsentSymbolTable.assembly(for: faults.absentSymbols).utf8))
      arguments += ["-Xclang-linker", file.path]
    }
    return arguments
  }

  /// Has the loader list what it can't find in the worker, as `ldd -r` does. That runs no code.
  private func unresolvedSymbols(in library: URL) throws -> Set<String> {
    // LD_PRELOAD can't hold a path with a space or a colon.
    let script =
      #"cd "$1" && LD_TRACE_LOADED_OBJECTS=1 LD_WARN=1 LD_BIND_NOW=1 LD_PRELOAD="./$2" exec "$3""#
    let result = try Subprocess.run(
      URL(file: "/bin/sh"),
      [
        "-c", script, "sh", library.parent.path, library.lastPathComponent,
        installation.worker.path,
      ]
    )
    let found = (result.errors + result.output).matches(of: #/undefined symbol: ([^\t,]+)/#)
    return Set(found.map { String($0.1) })
  }

  /// The object's own path if it has no such actor, and else that of a copy.
  private func replacingActorSuperclass(in object: String, scratch: URL) throws -> String {
    guard object.hasPrefix("/"),
      try URL(file: object).contents().range(of: Data(Self.actorSuperclass.utf8)) != nil
    else { return object }
    let copy = scratch / "\(Fingerprint.of([object])).o"
    try scratch.createFolder()
    let result = try Subprocess.run(
      installation.toolchain.tool("llvm-objcopy"),
      ["--redefine-sym", "\(Self.actorSuperclass)=\(Self.objectClass)", object, copy.path])
    return result.succeeded ? copy.path : object
  }
}
