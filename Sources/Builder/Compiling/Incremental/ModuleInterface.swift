/// All that a module's code can see of the project, by the names through which it can be used.
///
/// An object or a cut depends on some names, and holds for as long as their digests are the same.
final class ModuleInterface {
  /// Stands for what any code may use without naming it.
  static let everything: String = "*"
  /// Stands for the members that were added to the frameworks' types. Any may make a type conform.
  static let witnesses: String = "?"

  private struct Entry {
    var digests: [String] = []
    var mentions: Set<String> = []
  }

  let own: [InterfacePart]
  let fingerprint: String
  private let imported: [InterfacePart]

  private lazy var types: Set<[String]> = Set(
    (own + imported).filter(\.declaresType).map(\.container))
  private lazy var macros: [String: [String]] = Dictionary(
    (own + imported).compactMap { part in part.introduces.map { (part.names.first ?? "", $0) } },
    uniquingKeysWith: +)
  private lazy var entries: [String: Entry] = makeEntries()
  private lazy var reach: ReachDigests = ReachDigests(
    entries.mapValues { (Fingerprint.of($0.digests), $0.mentions) })

  init(own: [InterfacePart], imported: [InterfacePart]) {
    self.own = own
    self.imported = imported
    fingerprint = Fingerprint.of((own + imported).map { $0.digest + $0.values })
  }

  /// A property wrapper's `$name` and `_name` come and go with the name itself.
  static func key(for name: String) -> String {
    let first = name.utf8.first
    guard first == UInt8(ascii: "_") || first == UInt8(ascii: "$") else { return name }
    return String(name.drop { $0 == "_" || $0 == "$" })
  }

  /// What an object depends on, for each name that the compiler may have looked up for it.
  ///
  /// That is all that the name leads to. The compiler keeps no note of the types inside a type whose
  /// layout it works out, nor of those in another module's declarations.
  var digestsForObjects: [String: String] {
    var digests: [String: String] = [:]
    for name in entries.keys { digests[name] = reach.digest(of: name) }
    // What has no name of its own is also listed under its type's.
    digests[Self.everything] = entries[Self.everything].map { Fingerprint.of($0.digests) }
    return digests
  }

  /// Of the declarations with these names, and of all that they lead to.
  func digest(reachedFrom names: Set<String>) -> String {
    let known = Set(names.map(Self.key)).filter { entries[$0] != nil }
    return Fingerprint.of(known.sorted().map(reach.digest))
  }

  private func keys(of part: InterfacePart) -> [String] {
    let patterns = macros.isEmpty ? [] : part.mentions.flatMap { macros[$0] ?? [] }
    var names = part.names
    names += patterns.flatMap { pattern in part.names.map { pattern.replacing("*", with: $0) } }
    if types.contains(part.container) {
      names += part.container.suffix(1)
    } else if part.isUnnamed {
      // The type may be written as an alias, under which nothing is looked up.
      names += part.container.suffix(1) + [Self.everything]
    } else if !part.container.isEmpty {
      names.append(Self.witnesses)
    }
    return names.map(Self.key)
  }

  private func makeEntries() -> [String: Entry] {
    var entries: [String: Entry] = [:]
    for part in own + imported {
      let mentions = part.mentions.map(Self.key)
      for key in Set(keys(of: part)) {
        entries[key, default: Entry()].digests.append(part.digest + part.values)
        entries[key, default: Entry()].mentions.formUnion(mentions)
      }
    }
    return entries
  }
}
