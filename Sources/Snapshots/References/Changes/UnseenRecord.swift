import StillsSupport

/// The unseen parts of one kind and name, as a reference stores them: digests, never values.
package struct UnseenRecord: Equatable, Sendable {
  var kind: String
  var name: String
  var code: String
  var values: String
  var uses: String

  private var key: [String] { [kind, name] }
  private var isSymbol: Bool { kind == UnseenPart.Kind.symbol.rawValue }
  private var isCut: Bool { kind == UnseenPart.Kind.cut.rawValue }

  /// Sorted, so that equal parts give equal files.
  static func all(of parts: [UnseenPart]) -> [UnseenRecord] {
    let groups = Dictionary(grouping: parts) { [$0.kind.rawValue, $0.name] }
    return groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map { key, parts in
      UnseenRecord(
        kind: key[0], name: key[1], code: digest(parts.map(\.code)),
        values: digest(parts.map(\.values)), uses: digest(parts.map(\.uses)))
    }
  }

  /// A line for each difference. Symbols are news only where the pixels don't tell of them.
  static func changes(from old: [UnseenRecord], to new: [UnseenRecord], namingSymbols: Bool)
    -> [String]
  {
    let old = old.filter { namingSymbols || !$0.isSymbol }
    let new = new.filter { namingSymbols || !$0.isSymbol }
    let before = Dictionary(old.map { ($0.key, $0) }) { first, _ in first }
    let kept = Set(new.map(\.key))
    return old.filter { !kept.contains($0.key) }.map(\.removal)
      + new.compactMap { record in
        guard let earlier = before[record.key] else { return record.addition }
        return record.edit(since: earlier)
      }
  }

  private static func digest(_ digests: [String]) -> String {
    let distinct = Set(digests).subtracting([""]).sorted()
    return distinct.isEmpty ? "" : String(Digest(distinct.joined(separator: " ")).hex.prefix(16))
  }

  private var addition: String {
    if isSymbol { return "Symbol \(Wording.quoted(name)) was added" }
    return isCut ? "Code is newly cut: \(name)" : "Something that isn't drawn was added: \(name)"
  }

  private var removal: String {
    if isSymbol { return "Symbol \(Wording.quoted(name)) was removed" }
    return isCut ? "Cut code is gone: \(name)" : "Something that isn't drawn was removed: \(name)"
  }

  private func edit(since old: UnseenRecord) -> String? {
    if code != old.code { return "Cut code was edited: \(name)" }
    if values != old.values {
      return isCut
        ? "Cut code is given other values: \(name)"
        : "Something that isn't drawn was edited: \(name)"
    }
    guard uses != old.uses else { return nil }
    return isCut
      ? "Something that cut code uses was edited: \(name)"
      : "A view or type inside something that isn't drawn was edited: \(name)"
  }
}
