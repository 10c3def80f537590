import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

/// A project in a temporary folder.
final class Sample {
  let root: URL
  private(set) var progress: [String] = []

  init(_ files: [String: String] = [:]) throws {
    root = FileManager.default.temporaryDirectory.realPath / "stills sämple \(UUID().uuidString)"
    try root.createFolder()
    try write(files)
  }

  deinit {
    root.remove()
  }

  func write(_ files: [String: String]) throws {
    for (path, text) in files { try (root / path).update(to: Data(text.utf8)) }
  }

  func edit(_ path: String, replacing old: String, with new: String) throws {
    let text = String(decoding: try (root / path).contents(), as: UTF8.self)
    XCTAssertTrue(text.contains(old), "\(path) doesn't hold \(old)")
    try write([path: text.replacing(old, with: new)])
  }

  func read(_ path: String = ".", _ configure: (inout BuildRequest) -> Void = { _ in }) throws
    -> Project
  {
    var request = BuildRequest(path: root / path)
    configure(&request)
    return try ProjectFinder(
      request, cache: root / ".stills", toolchain: .locate(), progress: { _ in }
    ).read()
  }

  func build(_ path: String = ".") throws -> BuiltProject {
    progress = []
    return try ProjectBuilder(installation: TinyInstallation.shared.get())
      .build(BuildRequest(path: root / path)) { progress.append($0) }
  }

  func paths(_ files: [URL]) -> [String] {
    files.map { $0.path(from: root) }
  }

  /// When each object file was last written.
  var objectStamps: Set<String> {
    Set(
      (root / ".stills/build").descendants().filter { $0.pathExtension == "o" }.map {
        $0.path + $0.stamp
      })
  }
}

extension BuiltProject {
  /// The lines that a `@_cdecl` function of the project prints.
  func run(_ function: String = "probe") throws -> [String] {
    let worker = try TinyInstallation.shared.get().worker
    let result = try Subprocess.run(worker, libraries.map(\.path) + [function])
    XCTAssertTrue(result.succeeded, result.errors)
    return result.output.split(separator: "\n").map(String.init)
  }
}

func assertFails<Value>(
  _ action: @autoclosure () throws -> Value, saying texts: String...,
  file: StaticString = #filePath,
  line: UInt = #line
) {
  XCTAssertThrowsError(try action(), file: file, line: line) { error in
    for text in texts {
      XCTAssertTrue(
        "\(error)".contains(text), "\"\(text)\" is not in: \(error)", file: file, line: line)
    }
  }
}
