import Foundation

/// Tells a slip of the finger from a name that only a missing module has.
struct Spelling {
  private static let shortestName: Int = 3

  private let graph: SourceGraph
  /// The identifiers of the frameworks here, and those that the project uses with success.
  private let vocabulary: Set<String>
  /// How many declarations use each name, other than to declare it.
  private var uses: [String: Int] = [:]

  /// `doubtful` are the names in code that was cut.
  init(graph: SourceGraph, frameworks: Set<String>, doubtful: Set<String>) {
    self.graph = graph
    for declaration in graph.declarations {
      for name in declaration.mentions where !declaration.names.contains(name) {
        uses[name, default: 0] += 1
      }
    }
    vocabulary = frameworks.union(uses.keys.filter { !doubtful.contains($0) })
  }

  /// Whether neither the project nor a framework here has the name.
  func isForeign(_ name: String) -> Bool {
    name.utf8.count >= Self.shortestName && !graph.declares(name) && !vocabulary.contains(name)
  }

  /// A slip is made once: in one use of a name, or where it is declared.
  func isSlip(_ name: String) -> Bool {
    guard isForeign(name) else { return false }
    let isUsedOnce = uses[name, default: 0] <= 1
    return graph.declaredNames.contains {
      Self.areClose(name, $0) && (isUsedOnce || uses[$0] == nil)
    }
      || (isUsedOnce && vocabulary.contains { Self.areClose(name, $0) })
  }

  /// One letter apart, or two in a long name. Other capitals in front make another name, as `MKMap`
  /// is to `Map`; and so does the case of the first letter.
  static func areClose(_ first: String, _ second: String) -> Bool {
    let allowed = min(first.utf8.count, second.utf8.count) >= 10 ? 2 : 1
    guard abs(first.utf8.count - second.utf8.count) <= allowed, first.utf8.count >= shortestName,
      second.utf8.count >= shortestName,
      first.utf8.first == second.utf8.first || first.utf8.last == second.utf8.last,
      first.first?.isUppercase == second.first?.isUppercase
    else { return false }
    let one = Array(first.utf8)[...]
    let other = Array(second.utf8)[...]
    guard isWithin(allowed, one, other) else { return false }
    let stems = [first, second].map {
      $0.dropFirst(max(0, $0.prefix(while: \.isUppercase).count - 1))
    }
    return stems[0] != stems[1]
  }

  /// Whether so many insertions, deletions, replacements and swaps make one of the other.
  private static func isWithin(
    _ edits: Int, _ first: ArraySlice<UInt8>, _ second: ArraySlice<UInt8>
  )
    -> Bool
  {
    var one = first
    var other = second
    while let letter = one.first, letter == other.first {
      one.removeFirst()
      other.removeFirst()
    }
    if one.isEmpty || other.isEmpty { return one.count + other.count <= edits }
    guard edits > 0 else { return false }
    let isSwap = one.prefix(2).elementsEqual(other.prefix(2).reversed())
    return ([(1, 0), (0, 1), (1, 1)] + (isSwap ? [(2, 2)] : [])).contains {
      isWithin(edits - 1, one.dropFirst($0.0), other.dropFirst($0.1))
    }
  }

  /// The identifiers in compiled modules, which keep them in a table of C strings.
  static func identifiers(in modules: [URL]) throws -> Set<String> {
    var found: Set<String> = []
    for module in modules {
      try (module.contents() + [0]).withUnsafeBytes { bytes in
        guard let start = bytes.bindMemory(to: CChar.self).baseAddress else { return }
        var offset = 0
        while offset < bytes.count {
          let length = strlen(start + offset)
          if length >= shortestName, length < 48, strspn(start + offset, letters) == length {
            found.insert(String(cString: start + offset))
          }
          offset += length + 1
        }
      }
    }
    return found
  }

  private static let letters: String =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
}
