import Foundation
import SwiftSyntax

/// One source file, and what has been cut from it so far.
final class SalvagedFile {
  /// After so many rounds on one body, it is cut whole.
  private static let roundsPerBody: Int = 8

  let source: OverlaidSource
  /// The path that the compiler is given.
  let path: String
  private(set) lazy var pieces: [Piece] = PieceFinder.pieces(
    in: SourceFileSyntax(bytes: bytes), file: source.file)
  private(set) lazy var lines: LineTable = LineTable(bytes)
  /// By piece id.
  private(set) var cuts: [String: Cut] = [:] {
    didSet { renderedText = nil }
  }
  private let bytes: [UInt8]
  private var renderedText: EditedText?
  private var roundsSpent: [SyntaxIdentifier: Int] = [:]

  init(_ source: OverlaidSource, path: String) {
    self.source = source
    self.path = path
    bytes = [UInt8](source.text)
  }

  /// The pieces that were cut, except those inside another that was.
  var cutPieces: [Piece] {
    guard !cuts.isEmpty else { return [] }
    let all = pieces.filter { cuts[$0.id] != nil }
    return all.filter { piece in
      let start = piece.edits.first?.range.lowerBound ?? 0
      return !all.contains { !$0.kind.isRepair && $0.covers(start) && Self.precedes(piece, $0) }
    }
  }

  /// What the compiler is to read.
  var text: EditedText {
    if let renderedText { return renderedText }
    let pieces = cutPieces
    let edits = pieces.flatMap { piece in
      let gap = GapTable.expression(for: piece, takesValues: cuts[piece.id]?.takesValues == true)
      return piece.edits.map { TextEdit($0.range, $0.text.replacing(Piece.gapMark, with: gap)) }
    }
    let text = EditedText(bytes, edits: edits + Self.punctuationEdits(after: pieces))
    renderedText = text
    return text
  }

  /// The smallest piece whose cut could be rid of the error.
  func piece(toCutFor error: CompilerMessage) -> Piece? {
    piece(toCutFor: error, at: offset(of: error))
  }

  /// For an error that names no cause: the uses of removed declarations in the same body.
  ///
  /// Without any, the compiler is believed only if `isFinal` or the body has other faults.
  func guesses(for error: CompilerMessage, among removals: [Removal], isFinal: Bool) -> [(
    Piece, CompilerMessage
  )] {
    guard let piece = piece(toCutFor: error) else { return [] }
    let cut = cutPieces.filter { $0.owner.id == piece.owner.id }
    let uses = piece.owner.tokens(viewMode: .sourceAccurate).compactMap {
      token -> (Piece, CompilerMessage)? in
      let offset = token.byteSpan.lowerBound
      guard token.parent?.is(DeclReferenceExprSyntax.self) == true,
        !cut.contains(where: { $0.covers(offset) }),
        let removal = removals.first(where: { $0.isReferredTo(by: token, in: bytes) })
      else { return nil }
      var use = error
      use.line = lines.line(at: offset)
      use.text = "cannot find '\(removal.identifier)' in \(removal.container ?? "scope")"
      return self.piece(toCutFor: use, at: offset).map { ($0, use) }
    }
    if !uses.isEmpty { return uses }
    guard isFinal || !cut.isEmpty || !source.missingImports.isEmpty else { return [] }
    // Each such error takes the compiler seconds, so there is only one more try.
    roundsSpent[piece.owner.id, default: 0] += Self.roundsPerBody / 2
    return [(piece, error)]
  }

  private func offset(of error: CompilerMessage) -> Int {
    text.sourceOffset(of: LineTable(text.bytes).offset(line: error.line, column: error.column))
  }

  private func piece(toCutFor error: CompilerMessage, at offset: Int) -> Piece? {
    var candidates = pieces.filter { $0.scopes.contains { $0.contains(offset) } }.sorted(
      by: Self.precedes)
    let remedy: Piece.Kind? =
      error.isAboutIsolation ? .isolation : error.lacksInitializer ? .initializer : nil
    if let repair = candidates.first(where: { $0.kind == remedy }), cuts[repair.id] == nil {
      return repair
    }
    candidates.removeAll(where: \.kind.isRepair)
    // An error in a stub calls for something larger than the piece that the stub replaced.
    if let failed = candidates.lastIndex(where: { cuts[$0.id] != nil && $0.covers(offset) }) {
      candidates.removeFirst(failed + 1)
    }
    let piece = candidates.first {
      cuts[$0.id] == nil
        && !($0.kind.isInsideBody && roundsSpent[$0.owner.id, default: 0] >= Self.roundsPerBody)
    }
    guard let piece, piece.kind == .declaration else { return piece }
    return lesserPiece(of: piece.owner, for: error) ?? piece
  }

  func cut(
    _ choices: [(piece: Piece, error: CompilerMessage, origin: String?)],
    among errors: [CompilerMessage]
  ) {
    for owner in Set(choices.map(\.piece.owner.id)) { roundsSpent[owner, default: 0] += 1 }
    let earlier = cutPieces
    let offsets = Dictionary((errors + choices.map(\.error)).map { ($0, offset(of: $0)) }) { $1 }
    let inStubs = offsets.filter { _, offset in earlier.contains { $0.covers(offset) } }
    for (piece, error, origin) in choices where cuts[piece.id] == nil {
      // An error in the text that goes is never heard of again.
      let own = choices.filter { $0.piece.id == piece.id }.map(\.error)
      let buried = errors.filter { !piece.kind.isRepair && piece.covers(offsets[$0] ?? -1) }
      let faults = (own + buried.filter { !own.contains($0) }).filter { inStubs[$0] == nil }.map {
        Cut.Fault(
          message: $0.text, offset: (offsets[$0] ?? 0) - piece.node.byteSpan.lowerBound,
          lineOffset: $0.line - firstLine(of: piece))
      }
      var cut = Cut(
        message: explanation(of: error, in: piece), lineOffset: error.line - firstLine(of: piece),
        origin: origin, basis: basis(of: piece, faults: faults), faults: faults)
      // The first cause is the user's code; what follows may be about a stub that didn't fit.
      if let inner = earlier.first(where: { isInside($0, piece) }), let first = cuts[inner.id] {
        (cut.message, cut.origin) = (first.message, first.origin)
        cut.lineOffset = firstLine(of: inner) + first.lineOffset - firstLine(of: piece)
      }
      cuts[piece.id] = cut
    }
  }

  /// Whether the error is among the values that a stub is given.
  func blamesValues(_ error: CompilerMessage) -> Bool {
    guard stub(at: error).flatMap({ cuts[$0.id] })?.takesValues == true else { return false }
    let lines = LineTable(text.bytes)
    let before = text.bytes.prefix(lines.offset(line: error.line, column: error.column))
    let call = before.suffix(400).split(
      separator: UInt8(ascii: ")"), omittingEmptySubsequences: false)
    return call.last?.starts(with: GapTable.valuesCall.utf8) == true
  }

  func withholdValues(for errors: [CompilerMessage]) {
    for piece in errors.compactMap(stub(at:)) { cuts[piece.id]?.takesValues = false }
  }

  private func stub(at error: CompilerMessage) -> Piece? {
    guard !cuts.isEmpty else { return nil }
    let offset = offset(of: error)
    return cutPieces.first { !$0.kind.isRepair && $0.covers(offset) }
  }

  /// Takes over an earlier run's cuts where the text is the same, and returns the ids of the rest.
  func restore(_ remembered: [String: Cut]) -> Set<String> {
    guard !remembered.isEmpty else { return [] }
    for piece in pieces {
      if let cut = remembered[piece.id], cut.basis == basis(of: piece, faults: cut.faults) {
        cuts[piece.id] = cut
      }
    }
    return Set(remembered.keys).subtracting(cuts.keys)
  }

  func forgetCuts() {
    cuts = [:]
  }

  /// The error for which the piece was cut, whatever brought that about.
  func problem(of piece: Piece) -> SourceProblem? {
    cuts[piece.id].map {
      SourceProblem(
        file: source.file, line: firstLine(of: piece) + $0.lineOffset, message: $0.message)
    }
  }

  /// Some errors point at a declaration's name although a part of it is to blame.
  private func lesserPiece(of owner: Syntax, for error: CompilerMessage) -> Piece? {
    let parts = pieces.filter { $0.owner.id == owner.id && cuts[$0.id] == nil }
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

  private func isInside(_ inner: Piece, _ outer: Piece) -> Bool {
    !inner.kind.isRepair && !outer.kind.isRepair && inner.owner.id == outer.owner.id
      && outer.covers(inner.edits.first?.range.lowerBound ?? 0)
  }

  private func explanation(of error: CompilerMessage, in piece: Piece) -> String {
    if piece.isInWidgetPreview { return "previews of widgets and Live Activities are not drawn" }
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

  func firstLine(of piece: Piece) -> Int {
    lines.line(at: piece.owner.byteSpan.lowerBound)
  }

  /// A missing attribute or protocol stays missing whatever the members say. For other pieces the
  /// place counts too, since those of one name are numbered through the whole file.
  private func basis(of piece: Piece, faults: [Cut.Fault]) -> String {
    let isHeader = piece.kind == .attribute || piece.kind == .inheritedType
    let isMissing = faults.allSatisfy { CompilerMessage(text: $0.message).namesSomethingMissing }
    let text = isHeader && isMissing && !faults.isEmpty ? piece.node : piece.owner
    let place = piece.span.lowerBound - piece.owner.byteSpan.lowerBound
    return Fingerprint.of(bytes: Array(bytes[text.byteSpan])) + " \(place) \(piece.extent)"
  }

  private static func precedes(_ first: Piece, _ second: Piece) -> Bool {
    (first.extent, first.kind) < (second.extent, second.kind)
  }

  /// Removes the comma or colon that is left over when inherited types are cut.
  private static func punctuationEdits(after pieces: [Piece]) -> [TextEdit] {
    let removed = pieces.filter { $0.kind == .inheritedType && $0.edits.count == 1 }.map(\.node)
    return removed.compactMap { node in
      guard node.as(InheritedTypeSyntax.self)?.trailingComma == nil,
        let clause = node.parent?.parent?.as(InheritanceClauseSyntax.self)
      else { return nil }
      let last = clause.inheritedTypes.last { type in !removed.contains { $0.id == type.id } }
      return TextEdit(last?.trailingComma ?? clause.colon)
    }
  }
}
