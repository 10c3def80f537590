import Foundation
import SwiftSyntax

/// A declaration or conformance that is gone, by which later errors are traced to their first cause.
struct CutDeclaration: Codable {
  /// The name of the site.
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
    /// The fingerprint of the interface that the cuts' contexts were taken from.
    var interface: String
    /// By file, then by site id.
    var cuts: [String: [String: Cut]]
  }

  struct Round {
    var files: [SalvagedFile]
    var changedInterface: Bool
    /// Those of the declarations that were cut, and of their types.
    var names: Set<String> = []
  }

  private typealias Choice = (file: SalvagedFile, site: CutSite, error: CompilerMessage)

  let files: [SalvagedFile]
  private let inherited: [CutDeclaration]
  private let imported: [InterfacePart]
  private let setup: InterfacePart
  private var lastInterface: ModuleInterface?
  /// The fingerprint of the interface for which the remembered cuts are known to hold.
  private var checkedInterface: String = ""
  /// Cuts that were forgotten, and that `dropOutdatedCuts` has yet to report.
  private var forgotten: Round = Round(files: [], changedInterface: false)

  /// `inherited` is what was removed from the modules that this one imports, and `imported` what
  /// they have. `setup` is the fingerprint of all else that the module's meaning depends on.
  init(
    files: [SalvagedFile], inherited: [CutDeclaration], imported: [InterfacePart] = [],
    setup: String = ""
  ) {
    self.files = files
    self.inherited = inherited
    self.imported = imported
    // What one file imports adds members and conformances in all.
    let imports = Set(files.flatMap(\.source.interface.imports)).sorted()
    self.setup = InterfacePart(isUnnamed: true, digest: Fingerprint.of([setup] + imports))
  }

  /// As the cuts have left it.
  var interface: ModuleInterface {
    let own = [setup] + files.flatMap { $0.parts + $0.cutParts }
    let interface = ModuleInterface(own: own, imported: imported)
    // The earlier one has worked out its digests.
    if let lastInterface, lastInterface.fingerprint == interface.fingerprint {
      return lastInterface
    }
    lastInterface = interface
    return interface
  }

  /// The files that import something missing, or name something that was removed.
  var pathsNearCuts: [String] {
    let known = lostDeclarations + inherited
    return files.filter { file in
      let text = file.text.bytes
      return !file.source.missingImports.isEmpty
        || known.contains { text.holds($0.identifier) && $0.container.map(text.holds) ?? true }
    }.map(\.path)
  }

  /// The files in which a declaration mentions or extends one of the names.
  func pathsNaming(_ names: Set<String>) -> [String] {
    files.filter { file in
      file.parts.contains { !names.isDisjoint(with: $0.mentions + $0.container) }
    }.map(\.path)
  }

  func memory() -> Memory {
    let interface = interface
    for file in files { file.noteContexts(in: interface) }
    let cuts = files.filter { !$0.cuts.isEmpty }.map { ($0.source.file, $0.cuts) }
    return Memory(interface: interface.fingerprint, cuts: Dictionary(cuts) { $1 })
  }

  func restore(_ memory: Memory) {
    for file in files { forget(file.restore(memory.cuts[file.source.file] ?? [:]), in: file) }
    checkedInterface = memory.interface
    forgetOutdatedCuts()
  }

  /// Returns where cuts have to be searched for again, since the last call.
  func dropOutdatedCuts() -> Round {
    forgetOutdatedCuts()
    defer { forgotten = Round(files: [], changedInterface: false) }
    return forgotten
  }

  /// A declaration that comes back may mend the cuts that lead to it, and so on.
  private func forgetOutdatedCuts() {
    while case let interface = interface, interface.fingerprint != checkedInterface {
      checkedInterface = interface.fingerprint
      for file in files { forget(file.dropCuts(outdatedBy: interface), in: file) }
    }
  }

  private func forget(_ sites: [CutSite], in file: SalvagedFile) {
    guard !sites.isEmpty else { return }
    forgotten.files.append(file)
    if sites.contains(where: \.kind.changesInterface) { forgotten.changedInterface = true }
  }

  /// Makes the cuts that one compile calls for. Nil if there is nothing left to cut.
  /// `isFinal` is false if the type checker was told to give up early.
  func cut(for errors: [CompilerMessage], isFinal: Bool) -> Round? {
    let byPath = Dictionary(files.map { ($0.path, $0) }) { $1 }
    let known = lostDeclarations + inherited
    let eased = errors.filter { byPath[$0.path]?.blamesValues($0) == true }
    guard eased.isEmpty else { return withholdValues(for: eased) }
    for (path, own) in Dictionary(grouping: errors, by: \.path) {
      byPath[path]?.noteForeignNames(in: own, lost: known)
    }
    let choices = Self.soundest(
      of: errors.flatMap { error -> [Choice] in
        guard let file = byPath[error.path] else { return [] }
        if error.isTooComplex {
          return file.guesses(for: error, among: known, isFinal: isFinal).map { (file, $0, $1) }
        }
        return file.site(toCutFor: error).map { [(file, $0, error)] } ?? []
      })
    guard !choices.isEmpty else { return nil }
    let touched = files.filter { file in choices.contains { $0.file === file } }
    for file in touched {
      let own = choices.filter { $0.file === file }
      file.cut(
        own.map { ($0.site, $0.error, Self.origin(of: $0, among: known)?.name) },
        among: errors.filter { $0.path == file.path })
    }
    let changed = choices.filter(\.site.kind.changesInterface).map(\.site.owner)
    let parts = changed.flatMap { InterfacePart.all(in: $0) }
    let names = changed.flatMap(\.declaredNames) + parts.flatMap { $0.names + $0.container }
    return Round(files: touched, changedInterface: !changed.isEmpty, names: Set(names))
  }

  /// A round of its own, since any other error may follow from these.
  private func withholdValues(for errors: [CompilerMessage]) -> Round {
    let touched = files.filter { file in errors.contains { $0.path == file.path } }
    for file in touched { file.withholdValues(for: errors.filter { $0.path == file.path }) }
    return Round(files: touched, changedInterface: false)
  }

  /// Each site that is cut, with its first cause.
  var results: [(file: SalvagedFile, site: CutSite, cause: SourceProblem)] {
    let cuts = files.flatMap { file in
      file.cutSites.filter { !$0.kind.isRepair }.map { (file: file, site: $0) }
    }
    let removed = cuts.filter(\.site.kind.changesInterface).map { ($0.site.name, $0) }
    let byName = Dictionary(removed) { first, _ in first }
    return cuts.compactMap { cut in
      var root = cut
      var seen = Set([cut.site.id])
      while let origin = root.file.cuts[root.site.id]?.origin {
        guard let next = byName[origin], seen.insert(next.site.id).inserted else {
          guard let lostDeclaration = inherited.first(where: { $0.name == origin }) else { break }
          return (cut.file, cut.site, lostDeclaration.cause)
        }
        root = next
      }
      return root.file.problem(of: root.site).map { (cut.file, cut.site, $0) }
    }
  }

  var lostDeclarations: [CutDeclaration] {
    results.filter(\.site.kind.changesInterface).flatMap { _, site, cause -> [CutDeclaration] in
      if site.kind == .attribute { return [] }
      if let type = site.node.as(InheritedTypeSyntax.self)?.type {
        let container = site.owner.typeName
        return [
          CutDeclaration(
            name: site.name, identifier: type.simpleName ?? "", container: container, cause: cause)
        ]
      }
      // What goes with an extension is its members; the type is someone else's.
      let members =
        site.kind == .declaration
        ? site.node.as(ExtensionDeclSyntax.self)?.memberBlock.members : nil
      return (members?.map { Syntax($0.decl) } ?? [site.owner]).map {
        CutDeclaration(
          name: site.name, identifier: $0.declaredName,
          container: $0.enclosingTypeNames.last, cause: cause)
      }
    }
  }

  /// Leaves for a later round the errors that may be mere consequences of others in this one.
  private static func soundest(of choices: [Choice]) -> [Choice] {
    let certain = Set(choices.filter(\.error.namesSomethingMissing).map(\.site.owner.id))
    // An enum takes an inherited type that can't be found for its raw type, and blames its cases.
    let unsettled = Set(choices.filter { $0.site.kind == .inheritedType }.map(\.site.owner.id))
    let likely = choices.filter { choice in
      let type = choice.site.owner.enclosingGroup
      if choice.error.isAboutRawType, let type, unsettled.contains(type.id) { return false }
      return choice.error.namesSomethingMissing || !certain.contains(choice.site.owner.id)
    }
    func isConformance(_ choice: Choice) -> Bool {
      choice.error.isAboutConformance && choice.site.owner.typeName != nil
    }
    let direct = likely.filter { !$0.error.isInExpansion && !isConformance($0) }
    if direct.contains(where: \.site.kind.changesInterface) {
      // Bodies wait, so that their errors are those that a warm build finds, with these cuts made.
      return direct.filter(\.site.kind.changesInterface)
    }
    return likely.filter { choice in
      !choice.error.isInExpansion || !direct.contains { $0.file === choice.file }
    }
  }

  private static func origin(of choice: Choice, among lostDeclarations: [CutDeclaration])
    -> CutDeclaration?
  {
    let error = choice.error
    let names = choice.error.quotedNames
    let named = lostDeclarations.filter {
      names.contains($0.identifier) && $0.name != choice.site.name
    }
    if choice.site.kind == .inheritedType, error.isAboutConformance {
      return lostDeclarations.first { $0.container == choice.site.owner.typeName }
    }
    let own = choice.site.owner.enclosingTypeNames
    let direct = named.first { lostDeclaration in
      guard let container = lostDeclaration.container else {
        return !error.text.contains("has no member")
      }
      return error.text.contains(container) || error.text.hasPrefix("extra argument")
        || (error.text.hasPrefix("cannot find") && own.contains(container))
    }
    guard direct == nil, error.isAboutCall else { return direct }
    // A call of an initializer that is gone is held against those that are left.
    let words = choice.file.words(onLine: error.line)
    return lostDeclarations.first {
      $0.identifier == "init" && $0.container.map(words.contains) == true
    }
  }
}
