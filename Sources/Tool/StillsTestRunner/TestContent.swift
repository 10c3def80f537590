import Foundation
import StillsSupport
import Testing

/// The records in which Swift Testing finds the library's tests.
///
/// It makes and filters every test before it runs one, so a process for each would take quadratic
/// time. Instead they are made once, and each process is left only the records that it needs.
struct TestContent {
  /// As Swift Testing's document on test content lays it out.
  private struct Record {
    typealias Accessor =
      @convention(c) (UnsafeMutableRawPointer, UnsafeRawPointer, UnsafeRawPointer?, UInt) -> Bool

    var kind: UInt32
    var reserved: UInt32
    var accessor: Accessor?
    var context: UInt
    var moreReserved: UInt
  }

  private typealias Generator = @Sendable () async -> Test
  private typealias Visitor =
    @convention(c) (UnsafeMutableRawPointer, UnsafeMutableRawPointer) -> Bool
  private typealias Enumerator = @convention(c) (Visitor, UnsafeMutableRawPointer) -> Void

  /// The letters "test".
  private static let testKind: UInt32 = 0x7465_7374
  /// The word at which the section's range begins in the runtime's description of a library.
  private static let sectionWord: Int = 32

  /// The section's start and length.
  private let range: UnsafeMutablePointer<Int>
  private let whole: (start: Int, length: Int)

  /// Nil unless exactly one library has tests.
  init?() {
    guard let symbol = dlsym(nil, "swift_enumerateAllMetadataSections") else { return nil }
    var libraries: [UnsafeMutableRawPointer] = []
    let visit: Visitor = { library, context in
      context.assumingMemoryBound(to: [UnsafeMutableRawPointer].self).pointee.append(library)
      return true
    }
    withUnsafeMutablePointer(to: &libraries) {
      unsafeBitCast(symbol, to: Enumerator.self)(visit, $0)
    }
    let ranges = libraries.map { $0.assumingMemoryBound(to: Int.self) + Self.sectionWord }
      .filter { $0[1] >= MemoryLayout<Record>.stride }
    guard ranges.count == 1 else { return nil }
    range = ranges[0]
    whole = (range[0], range[1])
  }

  private var records: UnsafeBufferPointer<Record> {
    UnsafeBufferPointer(
      start: UnsafePointer(bitPattern: range[0]), count: range[1] / MemoryLayout<Record>.stride)
  }

  func keep(_ indices: [Int]) {
    let kept = UnsafeMutableBufferPointer<Record>.allocate(capacity: indices.count)
    _ = kept.initialize(from: indices.map { records[$0] })
    range[0] = Int(bitPattern: kept.baseAddress)
    range[1] = indices.count * MemoryLayout<Record>.stride
  }

  func restore() {
    range[0] = whole.start
    range[1] = whole.length
  }

  /// Empty if this release of Swift Testing keeps its tests in another way.
  @MainActor func recordsByPlace() async -> [String: [Int]] {
    // The other type of this name is generic, and so has no metadata.
    let named = TypeRecords.allTypes.filter { $0.name == "Generator" && $0.module == "Testing" }
    guard let type = named.compactMap(\.type).first else { return [:] }
    var tests: [(index: Int, test: Test)] = []
    for (index, record) in records.enumerated() where record.kind == Self.testKind {
      guard let generator = Self.generator(in: record, of: type) else { return [:] }
      tests.append((index, await generator()))
    }
    let suites = tests.filter(\.test.isSuite).map { ($0.index, $0.test.id) }
    var places: [String: [Int]] = [:]
    for (index, test) in tests where !test.isSuite {
      let id = test.id
      let around = suites.filter {
        $1.moduleName == id.moduleName && id.nameComponents.starts(with: $1.nameComponents)
      }
      let place = "\(test.sourceLocation.fileID):\(test.sourceLocation.line)"
      places[place] = Set((places[place] ?? []) + [index] + around.map(\.0)).sorted()
    }
    return places
  }

  private static func generator(in record: Record, of type: Any.Type) -> Generator? {
    let value = UnsafeMutablePointer<Wrapper>.allocate(capacity: 1)
    defer { value.deallocate() }
    let isLoaded = withUnsafePointer(to: type) { record.accessor?(value, $0, nil, 0) == true }
    return isLoaded ? value.move().generator : nil
  }

  /// Has the layout of Swift Testing's own wrapper. A bare function would be stored otherwise.
  private struct Wrapper {
    var generator: Generator
  }
}
