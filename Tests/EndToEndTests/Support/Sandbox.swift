import Foundation
import StillsImageFormats
import StillsRasterizer
import XCTest

/// A scratch project in which a test runs the built executables, as a user does.
struct Sandbox {
  /// The folder that holds the test bundle, `snapshot` and its worker.
  static let products: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent()
  static let checkout: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..")
    .standardized

  let root: URL

  func url(_ path: String) -> URL {
    root.appendingPathComponent(path)
  }

  func write(_ text: String, to path: String) throws {
    try write(Data(text.utf8), to: path)
  }

  func write(_ data: Data, to path: String) throws {
    try FileManager.default.createDirectory(
      at: url(path).deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: url(path))
  }

  /// Replaces a piece of a file, which must be there.
  func edit(_ path: String, _ old: String, _ new: String) throws {
    let text = try text(path)
    XCTAssert(text.contains(old), "\(path) doesn't contain \(old)")
    try write(text.replacingOccurrences(of: old, with: new), to: path)
  }

  func remove(_ path: String) throws {
    try FileManager.default.removeItem(at: url(path))
  }

  func exists(_ path: String) -> Bool {
    FileManager.default.fileExists(atPath: url(path).path)
  }

  func data(_ path: String) throws -> Data {
    try Data(contentsOf: url(path))
  }

  func text(_ path: String) throws -> String {
    String(decoding: try data(path), as: UTF8.self)
  }

  func picture(_ path: String) throws -> Bitmap {
    try PNG.decode(Array(data(path)))
  }

  /// The bytes of every file below a folder, by their paths from it; empty if there is no folder.
  func files(in folder: String) -> [String: Data] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: url(folder).path)) ?? []
    let pairs = paths.compactMap { path in (try? data("\(folder)/\(path)")).map { (path, $0) } }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  /// Runs `snapshot` in the root, to its end.
  @discardableResult
  func run(_ arguments: String..., environment: [String: String] = [:], input: String = "") throws
    -> Outcome
  {
    try start(arguments, environment: environment, input: input).wait()
  }

  /// Starts `snapshot`, or another program, in the root.
  func start(
    _ arguments: [String], program: URL = products.appendingPathComponent("snapshot"),
    environment: [String: String] = [:], input: String = ""
  ) throws -> RunningProgram {
    try RunningProgram(program, arguments, in: root, environment: environment, input: input)
  }

  /// Runs a line of POSIX shell in the root.
  @discardableResult
  func shell(_ line: String, environment: [String: String] = [:]) throws -> Outcome {
    try start(["-c", line], program: URL(fileURLWithPath: "/bin/sh"), environment: environment)
      .wait()
  }
}

extension XCTestCase {
  /// A new folder with these files, which is deleted after the test.
  func makeSandbox(_ files: [String: String] = [:]) throws -> Sandbox {
    let root = FileManager.default.temporaryDirectory.resolvingSymlinksInPath()
      .appendingPathComponent("stills-test-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
    addTeardownBlock { try? FileManager.default.removeItem(at: root) }
    let sandbox = Sandbox(root: root)
    for (path, text) in files { try sandbox.write(text, to: path) }
    return sandbox
  }
}
