import Foundation
import SwiftSyntax

/// A declaration or conformance that is gone, by which later errors are traced to their first cause.
struct Removal: Codable {
  /// The name of the piece.
  var name: String
  var identifier: String
  /// The type that it belonged to.
  var container: String?
  var cause: SourceProblem

  /// A guess from names alone: a member counts only in a file that also names its type.
  func isReferredTo(by token: TokenSyntax, in file: [UInt8]) -> Bool {
    !name.contains(": ") && token.text.drop { $0 == "$" } == identifier && identifier != "init"
      && container.map(file.holds) ?? true
  }
}

/// Decides, round by round, what to cut from a module so that the rest compiles.
final class Salvager {
  /// What a run leaves to the next.
  struct Memory: Codable {
    /// Any change to a declaration may have mended a cause, so cuts only hold while this does.
    var shape: String
    /// By file, then by piece id.
    var cuts: [String: [String: Cut]]
    var interfaceCuts: Set<String>
  }

  struct Round {
    var files: [SalvagedFile]
    var changedInterface: Bool
  }

  private typealias Choice = (file: SalvagedFile, piece: Piece, error: CompilerMessage)

  let files: [SalvagedFile]
  private let inherited: [Removal]

  /// `inherited` is what was removed from the modules that this one imports.
  init(files: [SalvagedFile], inherited: [Removal]) {
    self.files = files
    self.inherited = inherited
  }

  /// The ids of the cuts that other files can notice.
  var interfaceCuts: Set<String> {
    Set(
      files.flatMap { file in
        file.cuts.isEmpty
          ? []
          : file.pieces.filter { $0.kind.changesInterface && file.cuts[$0.id] != nil }.map(\.id)
      })
  }

  /// The files that import something missing, or name something that was removed.
  var pathsNearCuts: [String] {
    let known = removals + inherited
    return files.filter { file in
      let text = file.text.bytes
      return !file.source.missingImports.isEmpty
        || known.contains { text.holds($0.identifier) && $0.container.map(text.holds) ?? true }
    }.map(\.path)
  }

  func memory(shape: String) -> Memory {
    let cuts = files.filter { !$0.cuts.isEmpty }.map { ($0.source.file, $0.cuts) }
    return Memory(shape: shape, cuts: Dictionary(cuts) { $1 }, interfaceCuts: interfaceCuts)
  }

  /// Returns false if the memory no longer applies.
  func restore(_ memory: Memory, shape: String) -> Bool {
    guard memory.shape == shape else { return false }
    let dropped = files.flatMap { $0.restore(memory.cuts[$0.source.file] ?? [:]) }
    if memory.interfaceCuts.isDisjoint(with: dropped) { return true }
    // A declaration that comes back may mend any other cut.
    for file in files { file.forgetCuts() }
    return false
  }

  /// Makes the cuts that one compile calls for. Nil if there is nothing left to cut.
  /// `isFinal` is false if the type checker was told to give up early.
  func cut(for errors: [CompilerMessage], isFinal: Bool) -> Round? {
    let byPath = Dictionary(files.map { ($0.path, $0) }) { $1 }
    let known = removals + inherited
    let eased = errors.filter { byPath[$0.path]?.blamesValues($0) == true }
    guard eased.isEmpty else { return withholdValues(for: eased) }
    let choices = Self.soundest(
      of: errors.flatMap { error -> [Choice] in
        guard let file = byPath[error.path] else { return [] }
        if error.isTooComplex {
          return file.guesses(for: error, among: known, isFinal: isFinal).map { (file, $0, $1) }
        }
        return file.piece(toCutFor: error).map { [(file, $0, error)] } ?? []
      })
    guard !choices.isEmpty else { return nil }
    let touched = files.filter { file in choices.contains { $0.file === file } }
    for file in touched {
      let own = choices.filter { $0.file === file }
      file.cut(
        own.map { ($0.piece, $0.error, Self.origin(of: $0, among: known)?.name) },
        among: errors.filter { $0.path == file.path })
    }
    return Round(
      files: touched, changedInterface: choices.contains { $0.piece.kind.changesInterface })
  }

  /// A round of its own, since any other error may follow from these.
  private func withholdValues(for errors: [CompilerMessage]) -> Round {
    let touched = files.filter { file in errors.contains { $0.path == file.path } }
    for file in touched { file.withholdValues(for: errors.filter { $0.path == file.path }) }
    return Round(files: touched, changedInterface: false)
  }

  /// Each piece that is cut, with its first cause.
  var results: [(file: SalvagedFile, piece: Piece, cause: SourceProblem)] {
    let cuts = files.flatMap { file in
      file.cutPieces.filter { !$0.kind.isRepair }.map { (file: file, piece: $0) }
    }
    let removed = cuts.filter(\.piece.kind.changesInterface).map { ($0.piece.name, $0) }
    let byName = Dictionary(removed) { first, _ in first }
    return cuts.compactMap { cut in
      var (root, seen) = (cut, Set([cut.piece.id]))
      while let origin = root.file.cuts[root.piece.id]?.origin {
        guard let next = byName[origin], seen.insert(next.piece.id).inserted else {
          guard let removal = inherited.first(where: { $0.name == origin }) else { break }
          return (cut.file, cut.piece, removal.cause)
        }
        root = next
      }
      return root.file.problem(of: root.piece).map { (cut.file, cut.piece, $0) }
    }
  }

  var removals: [Removal] {
    results.filter(\.piece.kind.changesInterface).flatMap { _, piece, cause -> [Removal] in
      if piece.kind == .attribute { return [] }
      if let type = piece.node.as(InheritedTypeSyntax.self)?.type {
        let container = piece.owner.typeName
        return [
          Removal(
            name: piece.name, identifier: type.simpleName ?? "", container: container, cause: cause)
        ]
      }
      // What goes with an extension is its members; the type is someone else's.
      let members =
        piece.kind == .declaration
        ? piece.node.as(ExtensionDeclSyntax.self)?.memberBlock.members : nil
      return (members?.map { Syntax($0.decl) } ?? [piece.owner]).map {
        Removal(
          name: piece.name, identifier: $0.declaredName,
          container: $0.enclosingTypeNames.last, cause: cause)
      }
    }
  }

  /// Leaves for a later round the errors that may be mere consequences of others in this one.
  private static func soundest(of choices: [Choice]) -> [Choice] {
    let certain = Set(choices.filter(\.error.namesSomethingMissing).map(\.piece.owner.id))
    let likely = choices.filter {
      $0.error.namesSomethingMissing || !certain.contains($0.piece.owner.id)
    }
    func isConformance(_ choice: Choice) -> Bool {
      choice.error.isAboutConformance && choice.piece.owner.typeName != nil
    }
    let direct = likely.filter { !$0.error.isInExpansion && !isConformance($0) }
    if direct.contains(where: \.piece.kind.changesInterface) {
      return direct.filter { $0.piece.kind.changesInterface || $0.error.namesSomethingMissing }
    }
    return likely.filter { choice in
      !choice.error.isInExpansion || !direct.contains { $0.file === choice.file }
    }
  }

  private static func origin(of choice: Choice, among removals: [Removal]) -> Removal? {
    let (error, names) = (choice.error, choice.error.quotedNames)
    let named = removals.filter { names.contains($0.identifier) && $0.name != choice.piece.name }
    if choice.piece.kind == .inheritedType, error.isAboutConformance {
      return removals.first { $0.container == choice.piece.owner.typeName }
    }
    let own = choice.piece.owner.enclosingTypeNames
    let direct = named.first { removal in
      guard let container = removal.container else { return !error.text.contains("has no member") }
      return error.text.contains(container) || error.text.hasPrefix("extra argument")
        || (error.text.hasPrefix("cannot find") && own.contains(container))
    }
    guard direct == nil, error.isAboutCall else { return direct }
    // A call of an initializer that is gone is held against those that are left.
    let words = choice.file.words(onLine: error.line)
    return removals.first { $0.identifier == "init" && $0.container.map(words.contains) == true }
  }
}
