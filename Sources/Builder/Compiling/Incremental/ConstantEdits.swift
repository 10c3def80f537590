import Foundation
import StillsSupport

/// Keeps a new value of a static or global variable, such as a theme's colour, to its own file.
///
/// Other files depend only on the variable's type, which only the compiler can tell. So the file is
/// compiled first. If its variables have the same symbols as before, and thereby the same types, its
/// interface keeps the `values` that it had.
struct ConstantEdits {
  /// What a run leaves to the next for one file.
  struct Memory: Codable {
    /// By the digest of each part: its `values`, and those that stand for their types.
    var written: [String: String] = [:]
    var standing: [String: String] = [:]
    var object: String
  }

  /// How the symbol of the function that gives such a variable's address ends.
  private static let addressorSuffix: String = "vau"

  private let files: [SalvagedFile]
  private let memory: [String: Memory]
  private var edited: [SalvagedFile] = []

  /// Assumes that no type has changed, until `check` knows better.
  init(in files: [SalvagedFile], memory: [String: Memory]) {
    self.files = files
    self.memory = memory
    for file in files {
      guard let known = memory[file.path] else { continue }
      if !Self.editedParts(of: file, since: known).isEmpty { edited.append(file) }
      for (index, part) in file.parts.enumerated() {
        file.parts[index].values = known.standing[part.digest] ?? part.values
      }
    }
  }

  var editedPaths: [String] { edited.map(\.path) }

  /// To be called once the edited files have been compiled, as far as they can be.
  func check(with compiler: ModuleCompiler, toolchain: Toolchain) throws {
    let stale = compiler.stalePaths
    for file in edited {
      guard let known = memory[file.path] else { continue }
      if !stale.contains(file.path), let new = compiler.store.object(of: file.path),
        let before = try Self.variables(in: new.parent / known.object, toolchain: toolchain),
        before == (try Self.variables(in: new, toolchain: toolchain))
      {
        continue
      }
      for index in Self.editedParts(of: file, since: known) {
        // The values that stood in may be these very ones, from a time when they had other types.
        let written = file.source.interface.parts[index].values
        file.parts[index].values = Fingerprint.of([written, file.parts[index].values])
      }
    }
  }

  func memory(objects store: ObjectStore) -> [String: Memory] {
    var memory: [String: Memory] = [:]
    for file in files {
      var known = Memory(object: store.object(of: file.path)?.lastPathComponent ?? "")
      for (written, standing) in zip(file.source.interface.parts, file.parts)
      where !written.values.isEmpty {
        known.written[written.digest] = written.values
        known.standing[written.digest] = standing.values
      }
      if !known.written.isEmpty { memory[file.path] = known }
    }
    return memory
  }

  private static func editedParts(of file: SalvagedFile, since known: Memory) -> [Int] {
    let parts = file.source.interface.parts
    return parts.indices.filter { index in
      known.written[parts[index].digest].map { $0 != parts[index].values } ?? false
    }
  }

  private static func variables(in object: URL, toolchain: Toolchain) throws -> [String]? {
    let result = try Subprocess.run(
      toolchain.tool("llvm-nm"), ["--defined-only", "--format=just-symbols", object.path])
    let symbols = result.output.components(separatedBy: "\n")
    return result.succeeded ? symbols.filter { $0.hasSuffix(addressorSuffix) } : nil
  }
}
