import Foundation
import StillsSupport

/// Joins all of a project's modules, and the frameworks that they import, into one library.
struct Linker {
  let toolchain: Toolchain

  /// The library's own symbols win over the worker's of the same name.
  ///
  /// Archives are taken whole, because conformances are found at run time and not by name.
  func link(_ objects: [String], archives: [URL], to library: URL) throws {
    let paths = archives.map(\.path)
    let linkerFlags = ["-Bsymbolic", "--whole-archive"] + paths + ["--no-whole-archive"]
    let arguments =
      ["-emit-library", "-use-ld=lld", "-o", library.path]
      + linkerFlags.flatMap { ["-Xlinker", $0] }
    let result = try Subprocess.run(toolchain.compiler, arguments + objects)
    guard result.succeeded else {
      throw BuildError(
        "The project can't be linked. Delete the .stills folder, and try again. The linker said:\n"
          + result.errors.prefix(2000))
    }
  }
}
