import Synchronization

/// Collects what could not be drawn faithfully, for the picture being made.
package enum Diagnostics {
  package struct Collected: Sendable {
    package var warnings: [String] = []
    package var cuts: [String] = []
    package var unseen: Set<UnseenPart> = []

    package init() {}

    package mutating func add(_ other: Collected) {
      warnings += other.warnings.filter { !warnings.contains($0) }
      cuts += other.cuts.filter { !cuts.contains($0) }
      unseen.formUnion(other.unseen)
    }
  }

  private static let collected: Mutex<Collected> = Mutex(Collected())
  private static let symbolCount: Atomic<Int> = Atomic(0)
  /// Whether unseen parts are noted. In a process that draws many pictures, only painting can be
  /// trusted to happen for each: other work may be done once, for whichever comes first.
  private static let notesParts: Atomic<Bool> = Atomic(false)

  /// For a process that draws one picture, to which everything that happens then belongs.
  package static func noteAllParts() {
    notesParts.store(true, ordering: .relaxed)
  }

  package static func notingParts<Result>(_ isNoting: Bool, during work: () -> Result) -> Result {
    let previous = notesParts.exchange(isNoting, ordering: .relaxed)
    defer { notesParts.store(previous, ordering: .relaxed) }
    return work()
  }

  /// Warns of something that isn't drawn as on iOS, and makes it part of the snapshot.
  package static func warn(_ message: String) {
    advise(message)
    note(UnseenPart(.undrawn, name: message))
  }

  /// The same, for something whose look on iOS depends on these values.
  package static func warn(_ message: String, about values: [Any?]) {
    advise(message)
    note(UnseenPart(.undrawn, name: message), given: values, digester: ValueDigester())
  }

  /// Warns of something about the run rather than the view, which is no part of the snapshot.
  package static func advise(_ message: String) {
    collected.withLock { if !$0.warnings.contains(message) { $0.warnings.append(message) } }
  }

  /// Notes that a cut piece of the user's code was reached. Its name holds no line or path.
  package static func reachedCut(_ part: UnseenPart, message: String) {
    advise(message)
    note(part)
    collected.withLock { if !$0.cuts.contains(part.name) { $0.cuts.append(part.name) } }
  }

  /// Notes a symbol that is drawn without becoming an element of the picture.
  package static func drewSymbol(named name: String) {
    guard notesParts.load(ordering: .relaxed) else { return }
    let position = symbolCount.add(1, ordering: .relaxed).newValue
    note(UnseenPart(.symbol, name: name, values: String(position)))
  }

  package static func note(_ part: UnseenPart, given values: [Any?], digester: ValueDigester) {
    guard notesParts.load(ordering: .relaxed) else { return }
    var part = part
    (part.values, part.types) = digester.digest(of: values)
    note(part)
  }

  /// Notes again what a picture made inside another one took.
  package static func restore(warnings: [String], cuts: [String], unseen: [UnseenPart]) {
    warnings.forEach(advise)
    unseen.forEach(note)
    collected.withLock { current in
      current.cuts += cuts.filter { !current.cuts.contains($0) }
    }
  }

  /// Everything noted since the last call.
  package static func take() -> Collected {
    symbolCount.store(0, ordering: .relaxed)
    return collected.withLock { current in
      defer { current = Collected() }
      return current
    }
  }

  private static func note(_ part: UnseenPart) {
    guard notesParts.load(ordering: .relaxed) else { return }
    collected.withLock { _ = $0.unseen.insert(part) }
  }
}
