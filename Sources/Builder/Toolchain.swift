import Foundation
import StillsSupport

/// The Swift tools on the `PATH`.
package struct Toolchain: Sendable {
  package var compiler: URL

  var swift: URL { compiler.parent / "swift" }
  /// One that comes with the compiler, such as `clang`.
  func tool(_ name: String) -> URL { frontend.parent / name }

  /// The file that changes when the toolchain is replaced.
  var frontend: URL { compiler.realPath }
  var fingerprint: String { frontend.programDigest }

  package static func locate() throws -> Toolchain {
    guard let compiler = Subprocess.find("swiftc") else {
      throw BuildError(
        "There is no swiftc on the PATH. Install Swift, and put its bin folder there.")
    }
    return Toolchain(compiler: compiler)
  }

  /// As the compiler writes it into modules: `Swift version 6.3.1 (swift-6.3.1-RELEASE)`.
  package func version() throws -> String {
    let result = try Subprocess.run(compiler, ["-frontend", "-version"])
    let lines = (result.output + result.errors).split(separator: "\n")
    guard let line = lines.first(where: { $0.hasPrefix("Swift version") }) else {
      throw BuildError("\(compiler.path) doesn't run. Install Swift again.\n\(result.errors)")
    }
    return String(line)
  }
}
