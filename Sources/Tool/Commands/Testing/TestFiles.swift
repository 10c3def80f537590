import Foundation
import StillsReferences
import StillsSnapshotModel
import StillsSupport
import Synchronization

/// Writes what tests' assertions have made: references where the mode says so, and else output.
struct TestFiles: Sendable {
  private static let alias: String = PreviewPaths.folder(PreviewPaths.checkoutDescriptor) + "/"

  let root: URL
  let checkout: URL
  let output: OutputWriter
  /// A project with errors may draw less than it should, so it replaces no reference.
  let replacesReferences: Bool
  private let claims: Claims = Claims()

  /// Suites that inherit a test share its reference, which is reported once.
  private final class Claims: Sendable {
    private let taken: Mutex<Set<String>> = Mutex([])

    func take(_ result: SnapshotResult) -> Bool {
      let key = "\(result.status == .passed) \(result.id)"
      return taken.withLock { $0.insert(key).inserted }
    }
  }

  /// The results of the pictures. What can't be recorded is added to the test's message.
  func store(_ assertions: [TestSession.Assertion], of test: inout TestResult) throws
    -> [SnapshotResult]
  {
    // A test knows the checkout by a name that means nothing outside it.
    test.message = test.message?.replacing(Self.alias, with: checkout.path + "/")
    test.warnings = test.warnings?.map { $0.replacing(Self.alias, with: checkout.path + "/") }
    var results: [SnapshotResult] = []
    for assertion in assertions {
      let file = location(of: assertion.path)
      var isRecorded = false
      if assertion.records, let actual = assertion.actual {
        let objection = record(Array(actual), at: file)
        isRecorded = objection == nil
        if let objection {
          test.status = .failed
          test.message =
            (test.message.map { $0 + "\n" } ?? "")
            + "\(file.lastPathComponent) was not written after all. \(objection)"
        }
      }
      // A test that passes in spite of a mismatch has expected it.
      guard var result = assertion.picture,
        result.status == .passed || isRecorded || test.status == .failed
      else { continue }
      let path = file.path(from: root)
      result.id = path.hasSuffix(".png") ? String(path.dropLast(4)) : path
      // Output folders mirror ids, so one that leads out of the root can't have a place there.
      guard (try? ReferenceStore.validate(result.id)) != nil, claims.take(result) else { continue }
      result.file = test.file
      result.line = test.line
      result.reference = result.status == .missing && !isRecorded ? nil : path
      if isRecorded {
        result.status = .recorded
        result.message = nil
      } else if result.status != .passed {
        try writeOutput(of: assertion, reference: file, result: &result)
      }
      results.append(result)
    }
    return results
  }

  private func location(of path: String) -> URL {
    let alias = Self.alias
    return checkout.resolving(path.hasPrefix(alias) ? String(path.dropFirst(alias.count)) : path)
  }

  /// Nil if it was written.
  private func record(_ bytes: [UInt8], at file: URL) -> String? {
    guard !file.path.hasPrefix("/proc/") else {
      return "Its folder lasts only as long as the test. Keep references beside the test's file."
    }
    guard replacesReferences || !file.exists else { return "The project has errors." }
    do {
      FileStorage.removeAbandonedWrites(in: file.parent.path)
      try FileStorage.write(bytes, to: file.path)
      return nil
    } catch {
      return "\(error)"
    }
  }

  private func writeOutput(
    of assertion: TestSession.Assertion, reference: URL, result: inout SnapshotResult
  ) throws {
    guard result.status != .failed, let actual = assertion.actual else {
      result.status = .failed
      return
    }
    result.actual = "actual/\(result.id).png"
    try output.write(Array(actual), to: "actual/\(result.id).png")
    guard let copy = result.referenceCopy, let diff = assertion.diff else { return }
    result.diff = "diff/\(result.id).png"
    try output.write(Array(diff), to: "diff/\(result.id).png")
    try output.write(FileStorage.read(reference.path) ?? [], to: copy)
  }
}
