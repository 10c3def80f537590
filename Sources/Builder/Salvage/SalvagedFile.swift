import Foundation
import StillsSupport
import SwiftSyntax

/// One source file, and what has been cut from it so far.
final class SalvagedFile {
  /// After so many rounds on one body, it is cut whole.
  private static let roundsPerBody: Int = 8

  let source: RewrittenSource
  /// The path that the compiler is given.
  let path: String
  /// The source's own, except that `ConstantEdits` may have put earlier values in their place.
  var parts: [InterfacePart]
  private(set) lazy var sites: [CutSite] = CutSiteFinder.sites(
    in: SourceFileSyntax(bytes: bytes), file: source.file)
  private(set) lazy var lines: LineTable = LineTable(bytes)
  /// By site id.
  private(set) var cuts: [String: Cut] = [:] {
    didSet {
      renderedText = nil
      renderedLines = nil
      knownCutSites = nil
      knownCutParts = nil
    }
  }
  private let bytes: [UInt8]
  private var renderedText: EditedText?
  private var knownCutSites: [CutSite]?
  private var knownCutParts: [InterfacePart]?
  private var renderedLines: LineTable?
  /// The names that the file takes from missing modules, as far as the compiler has told.
  private var foreignNames: Set<String> = []
  private var roundsSpent: [SyntaxIdentifier: Int] = [:]

  init(_ source: RewrittenSource, path: String) {
    self.source = source
    self.path = path
    parts = source.interface.parts
    bytes = [UInt8](source.text)
  }

  /// The sites that were cut, except those inside another that was.
  var cutSites: [CutSite] {
    guard !cuts.isEmpty else { return [] }
    if let knownCutSites { return knownCutSites }
    let all = sites.filter { cuts[$0.id] != nil }
    let outermost = all.filter { site in
      let start = site.edits.first?.range.lowerBound ?? 0
      return !all.contains { !$0.kind.isRepair && $0.covers(start) && Self.precedes(site, $0) }
    }
    knownCutSites = outermost
    return outermost
  }

  /// A part for each declaration that a cut has changed for other code.
  var cutParts: [InterfacePart] {
    if let knownCutParts { return knownCutParts }
    let parts = cutSites.filter(\.kind.changesInterface).flatMap { site in
      InterfacePart.all(in: site.owner).map { part in
        var changed = part
        changed.digest = site.id
        changed.values = ""
        return changed
      }
    }
    knownCutParts = parts
    return parts
  }

  /// What the compiler is to read.
  var text: EditedText {
    if let renderedText { return renderedText }
    let sites = cutSites
    let edits = sites.flatMap { site in
      let cutValue = CutTable.expression(for: site, takesValues: cuts[site.id]?.takesValues == true)
      let call = site.call?.replacement(missing: cuts[site.id]?.foreignNames ?? [])
      return site.edits.map {
        TextEdit($0.range, (call ?? $0.text).replacing(CutSite.cutMark, with: cutValue))
      }
    }
    let text = EditedText(
      bytes, edits: edits + Self.punctuationEdits(after: sites) + source.previewExpansions)
    renderedText = text
    return text
  }

  /// Learns from a round's errors, and those of earlier cuts, which names are missing modules'.
  func noteForeignNames(in errors: [CompilerMessage], lost: [CutDeclaration]) {
    // In a test, a call whose result nobody uses is most likely an assertion.
    guard !source.missingImports.isEmpty, !source.lacksOwnCode, source.tests == nil else { return }
    let earlier = cuts.values.flatMap(\.faults).map { CompilerMessage(text: $0.message) }
    let names = (errors + earlier).filter { $0.text.hasPrefix("cannot find") }
      .compactMap(\.quotedNames.first).filter { !ForeignCall.isApples($0) }
    foreignNames = Set(names).subtracting(lost.map(\.identifier))
  }

  /// The smallest site whose cut could be rid of the error.
  func site(toCutFor error: CompilerMessage) -> CutSite? {
    site(toCutFor: error, at: offset(of: error))
  }

  /// For an error that names no cause: the uses of removed declarations in the same body.
  ///
  /// Without any, the compiler is believed only if `isFinal` or the body has other faults.
  func guesses(for error: CompilerMessage, among lostDeclarations: [CutDeclaration], isFinal: Bool)
    -> [(
      CutSite, CompilerMessage
    )]
  {
    guard let site = site(toCutFor: error) else { return [] }
    let cut = cutSites.filter { $0.owner.id == site.owner.id }
    let uses = site.owner.tokens(viewMode: .sourceAccurate).compactMap {
      token -> (CutSite, CompilerMessage)? in
      let offset = token.byteSpan.lowerBound
      guard token.parent?.is(DeclReferenceExprSyntax.self) == true,
        !cut.contains(where: { $0.covers(offset) }),
        let lostDeclaration = lostDeclarations.first(where: {
          $0.isReferredTo(by: token, in: bytes)
        })
      else { return nil }
      var use = error
      use.line = lines.line(at: offset)
      use.text =
        "cannot find '\(lostDeclaration.identifier)' in \(lostDeclaration.container ?? "scope")"
      return self.site(toCutFor: use, at: offset).map { ($0, use) }
    }
    if !uses.isEmpty { return uses }
    guard isFinal || !cut.isEmpty || !source.missingImports.isEmpty else { return [] }
    // Each such error takes the compiler seconds, so there is only one more try.
    roundsSpent[site.owner.id, default: 0] += Self.roundsPerBody / 2
    return [(site, error)]
  }

  private func offset(of error: CompilerMessage) -> Int {
    text.sourceOffset(of: renderedOffset(of: error))
  }

  private func renderedOffset(of error: CompilerMessage) -> Int {
    let lines = renderedLines ?? LineTable(text.bytes)
    renderedLines = lines
    return lines.offset(line: error.line, column: error.column)
  }

  private func site(toCutFor error: CompilerMessage, at offset: Int) -> CutSite? {
    var candidates = sites.filter { $0.scopes.contains { $0.contains(offset) } }.sorted(
      by: Self.precedes)
    let remedy: CutSite.Kind? =
      error.isAboutIsolation
      ? .isolation : error.lacksInitializer ? .initializer : error.lacksSelf ? .explicitSelf : nil
    if let repair = candidates.first(where: { $0.kind == remedy }), cuts[repair.id] == nil {
      return repair
    }
    candidates.removeAll { site in
      site.kind.isRepair
        || (cuts[site.id] == nil && site.call.map { foreignNames.contains($0.root) } == false)
    }

    // An error in a replacement calls for something larger than the site that the replacement replaced.
    if let failed = candidates.lastIndex(where: { cuts[$0.id] != nil && $0.covers(offset) }) {
      candidates.removeFirst(failed + 1)
    }
    let site = candidates.first {
      cuts[$0.id] == nil
        && !($0.kind.isInsideBody && roundsSpent[$0.owner.id, default: 0] >= Self.roundsPerBody)
    }
    guard let site, site.kind == .declaration else { return site }
    return lesserSite(of: site.owner, for: error) ?? site
  }

  func cut(
    _ choices: [(site: CutSite, error: CompilerMessage, origin: String?)],
    among errors: [CompilerMessage]
  ) {
    for owner in Set(choices.map(\.site.owner.id)) { roundsSpent[owner, default: 0] += 1 }
    let earlier = cutSites
    let offsets = Dictionary((errors + choices.map(\.error)).map { ($0, offset(of: $0)) }) { $1 }
    let inReplacements = offsets.filter { _, offset in earlier.contains { $0.covers(offset) } }
    for (site, error, origin) in choices where cuts[site.id] == nil {
      // An error in the text that goes is never heard of again.
      let own = choices.filter { $0.site.id == site.id }.map(\.error)
      let buried = errors.filter { !site.kind.isRepair && site.covers(offsets[$0] ?? -1) }
      let faults = (own + buried.filter { !own.contains($0) }).filter { inReplacements[$0] == nil }
        .map {
          Cut.Fault(
            message: $0.text, offset: (offsets[$0] ?? 0) - site.node.byteSpan.lowerBound,
            lineOffset: $0.line - firstLine(of: site))
        }
      var cut = Cut(
        message: explanation(of: error, in: site), lineOffset: error.line - firstLine(of: site),
        origin: origin, basis: basis(of: site, faults: faults), faults: faults)
      // The first cause is the user's code; what follows may be about a replacement that didn't fit.
      if let inner = earlier.first(where: { isInside($0, site) }), let first = cuts[inner.id] {
        cut.message = first.message
        cut.origin = first.origin
        cut.lineOffset = firstLine(of: inner) + first.lineOffset - firstLine(of: site)
      }
      if site.kind == .call { cut.foreignNames = foreignNames.intersection(site.mentions) }
      cuts[site.id] = cut
    }
  }

  /// Whether the error is among the values that a replacement is given.
  func blamesValues(_ error: CompilerMessage) -> Bool {
    guard replacement(at: error).flatMap({ cuts[$0.id] })?.takesValues == true else { return false }
    let before = text.bytes.prefix(renderedOffset(of: error))
    let call = before.suffix(400).split(
      separator: UInt8(ascii: ")"), omittingEmptySubsequences: false)
    return call.last?.starts(with: CutTable.valuesCall.utf8) == true
  }

  func withholdValues(for errors: [CompilerMessage]) {
    for site in errors.compactMap(replacement(at:)) { cuts[site.id]?.takesValues = false }
  }

  private func replacement(at error: CompilerMessage) -> CutSite? {
    guard !cuts.isEmpty else { return nil }
    let offset = offset(of: error)
    return cutSites.first { !$0.kind.isRepair && $0.covers(offset) }
  }

  /// Takes over an earlier run's cuts where the text is the same, and returns the sites of the rest.
  func restore(_ remembered: [String: Cut]) -> [CutSite] {
    guard !remembered.isEmpty else { return [] }
    var changed: [CutSite] = []
    for site in sites {
      guard let cut = remembered[site.id] else { continue }
      if cut.basis == basis(of: site, faults: cut.faults) {
        cuts[site.id] = cut
      } else {
        changed.append(site)
      }
    }
    return changed
  }

  /// Forgets the remembered cuts that lead to a declaration which has changed since.
  func dropCuts(outdatedBy interface: ModuleInterface) -> [CutSite] {
    guard !cuts.isEmpty else { return [] }
    let outdated = sites.filter { site in
      guard let cut = cuts[site.id], let known = cut.context else { return false }
      return known != context(of: site, faults: cut.faults, in: interface)
    }
    for site in outdated { cuts[site.id] = nil }
    return outdated
  }

  /// Gives each new cut its context.
  func noteContexts(in interface: ModuleInterface) {
    guard cuts.values.contains(where: { $0.context == nil }) else { return }
    for site in sites {
      guard let cut = cuts[site.id], cut.context == nil else { continue }
      cuts[site.id]?.context = context(of: site, faults: cut.faults, in: interface)
    }
  }

  /// The error for which the site was cut, whatever brought that about.
  func problem(of site: CutSite) -> SourceProblem? {
    cuts[site.id].map {
      SourceProblem(
        file: source.file, line: firstLine(of: site) + $0.lineOffset, message: $0.message)
    }
  }

  /// Some errors point at a declaration's name although a part of it is to blame.
  private func lesserSite(of owner: Syntax, for error: CompilerMessage) -> CutSite? {
    let parts = sites.filter { $0.owner.id == owner.id && cuts[$0.id] == nil }
    if error.isAboutBody, let body = parts.first(where: { $0.kind == .body }) { return body }
    guard error.isAboutConformance else { return nil }
    let inherited = parts.filter { $0.kind == .inheritedType }
    let implied = ["Decodable": "Codable", "Encodable": "Codable", "Equatable": "Hashable"]
    let names = error.quotedNames.reversed().flatMap { [$0, implied[$0] ?? $0] }
    let named = names.lazy.compactMap { name in
      inherited.first { $0.node.as(InheritedTypeSyntax.self)?.type.simpleName == name }
    }
    return named.first ?? inherited.last
  }

  private func isInside(_ inner: CutSite, _ outer: CutSite) -> Bool {
    !inner.kind.isRepair && !outer.kind.isRepair && inner.owner.id == outer.owner.id
      && outer.covers(inner.edits.first?.range.lowerBound ?? 0)
  }

  private func explanation(of error: CompilerMessage, in site: CutSite) -> String {
    if error.isVague {
      let code = code(onLine: error.line).trimmingCharacters(in: .whitespacesAndNewlines)
      return "\(error.text.trimmingCharacters(in: .whitespaces)): \(code.prefix(80))"
    }
    guard error.namesSomethingMissing, !source.missingImports.isEmpty else { return error.text }
    return "\(error.text) (not available here: \(source.missingImports.joined(separator: ", ")))"
  }

  func words(onLine number: Int) -> [String] {
    code(onLine: number).split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
  }

  private func code(onLine number: Int) -> String {
    let start = min(lines.offset(line: number, column: 1), bytes.count)
    return String(decoding: bytes[start...].prefix { $0 != LineTable.lineFeed }, as: UTF8.self)
  }

  func firstLine(of site: CutSite) -> Int {
    lines.line(at: site.owner.byteSpan.lowerBound)
  }

  /// A missing attribute or protocol stays missing whatever the members say.
  private static func standsAlone(_ site: CutSite, faults: [Cut.Fault]) -> Bool {
    (site.kind == .attribute || site.kind == .inheritedType) && !faults.isEmpty
      && faults.allSatisfy { CompilerMessage(text: $0.message).namesSomethingMissing }
  }

  /// The place counts too, since sites of one name are numbered through the whole file.
  private func basis(of site: CutSite, faults: [Cut.Fault]) -> String {
    let text = Self.standsAlone(site, faults: faults) ? site.node : site.owner
    let place = site.span.lowerBound - site.owner.byteSpan.lowerBound
    return Fingerprint.of(bytes: Array(bytes[text.byteSpan])) + " \(place) \(site.extent) "
      + Fingerprint.of(source.interface.imports + source.missingImports)
  }

  private func context(of site: CutSite, faults: [Cut.Fault], in interface: ModuleInterface)
    -> String
  {
    let standsAlone = Self.standsAlone(site, faults: faults)
    let text = standsAlone ? site.node : site.owner
    var names = text.mentions().union([ModuleInterface.everything])
    names.formUnion(text.tokens(viewMode: .sourceAccurate).filter(\.isOperator).map(\.text))
    // A type's header doesn't see the type's own members.
    let isHeader = site.owner.typeName != nil
    names.formUnion(site.owner.scope.dropLast(standsAlone && isHeader ? 1 : 0))
    if faults.contains(where: { CompilerMessage(text: $0.message).isAboutConformance }) {
      names.insert(ModuleInterface.witnesses)
    }
    names.formUnion(site.owner.enclosingGroup?.genericWhereClause?.mentions() ?? [])
    return interface.digest(reachedFrom: names)
  }

  private static func precedes(_ first: CutSite, _ second: CutSite) -> Bool {
    (first.extent, first.kind) < (second.extent, second.kind)
  }

  /// Removes the comma or colon that is left over when inherited types are cut.
  private static func punctuationEdits(after sites: [CutSite]) -> [TextEdit] {
    let removed = sites.filter { $0.kind == .inheritedType && $0.edits.count == 1 }.map(\.node)
    return removed.compactMap { node in
      guard node.as(InheritedTypeSyntax.self)?.trailingComma == nil,
        let clause = node.parent?.parent?.as(InheritanceClauseSyntax.self)
      else { return nil }
      let last = clause.inheritedTypes.last { type in !removed.contains { $0.id == type.id } }
      return TextEdit(last?.trailingComma ?? clause.colon)
    }
  }
}
