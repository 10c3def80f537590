import Foundation
import StillsReferences
import Testing

/// Runs one `@Test` function, with all its arguments, through Swift Testing's interface for tools.
enum SwiftTestingRunner {
  private typealias EntryPoint =
    @convention(thin) @Sendable (
      UnsafeRawBufferPointer?, @escaping @Sendable (UnsafeRawBufferPointer) -> Void
    ) async throws -> Bool

  /// The parts of the event stream's records that matter here.
  private struct Record: Decodable {
    struct Payload: Decodable {
      var kind: String
      var testID: String?
      var issue: Issue?
      var messages: [Message]?
    }

    struct Issue: Decodable {
      var isKnown: Bool
      var isFailure: Bool?
      var sourceLocation: Place?
    }

    struct Place: Decodable {
      var fileID: String?
      var line: Int
    }

    struct Message: Decodable {
      var text: String
    }

    var payload: Payload
  }

  /// Leaves the session unfinished if no test is declared at that line. One that `isAlone` in
  /// the test content needs no filter, which is slow to compile.
  static func run(
    module: String, fileName: String, line: Int, isAlone: Bool,
    by finish: (@escaping @MainActor () async throws -> Void) throws -> Void
  ) {
    // A test's id starts with its module, and ends with its place.
    let place = "/\(fileName):\(line):"
    var arguments = __CommandLineArguments_v0()
    if !isAlone { arguments.filter = ["^\\Q\(module).\\E.*\\Q\(place)\\E"] }
    arguments.parallel = false
    arguments.verbosity = .min
    arguments.eventStreamSchemaVersion = "6.3"
    do {
      let json = try JSONEncoder().encode(arguments)
      try finish {
        let succeeded = try await callEntryPoint(with: json, place: place)
        TestSession.update { session in
          guard !succeeded, session.isFinished, session.failures.isEmpty else { return }
          session.failures.append("Swift Testing reports a failure.")
        }
      }
    } catch {
      TestSession.update { $0.failures.append("Swift Testing could not run it: \(error)") }
    }
  }

  private static func callEntryPoint(with json: Data, place: String) async throws
    -> Bool
  {
    guard let getter = dlsym(nil, "swt_abiv0_getEntryPoint") else { return false }
    let address = unsafeBitCast(getter, to: (@convention(c) () -> UnsafeRawPointer).self)()
    let entryPoint = unsafeBitCast(address, to: EntryPoint.self)
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: json.count, alignment: 1)
    defer { buffer.deallocate() }
    json.copyBytes(to: buffer)
    return try await entryPoint(UnsafeRawBufferPointer(buffer)) {
      note(Data($0), ofTestAt: place)
    }
  }

  private static func note(_ json: Data, ofTestAt place: String) {
    guard let event = try? JSONDecoder().decode(Record.self, from: json).payload else { return }
    let text = (event.messages ?? []).map(\.text).joined(separator: "\n")
    TestSession.update { session in
      switch event.kind {
      case "issueRecorded":
        guard let issue = event.issue, !issue.isKnown else { return }
        guard issue.isFailure != false else { return session.warnings.append(text) }
        let place = issue.sourceLocation
        session.fail(text, file: place?.fileID, line: place?.line ?? 0)
      case "testSkipped", "testCancelled":
        session.skip = text
        session.isFinished = true
      case "testEnded" where event.testID?.contains(place) == true:
        session.isFinished = true
      default: break
      }
    }
  }
}
