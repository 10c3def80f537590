/// Writes the source file through which stubs find their causes.
///
/// With the causes in a file of their own, a line that moves recompiles no stub.
struct GapTable {
  private var cases: [String] = []

  static func expression(for piece: Piece) -> String {
    "_gap(\"\(piece.id)\")"
  }

  mutating func add(_ piece: Piece, cause: SourceProblem) {
    guard piece.edits.contains(where: { $0.text.contains(Piece.gapMark) }) else { return }
    // A type that became a placeholder stands for all of its code.
    let node = piece.kind == .inheritedType ? piece.owner : piece.node
    let start = piece.kind == .modifier ? piece.span.lowerBound : 0
    let words = node.tokens(viewMode: .sourceAccurate).filter { $0.byteSpan.lowerBound >= start }
    cases.append(
      "  case \"\(piece.id)\": return _Gap(name: \(piece.name.swiftLiteral), "
        + "digest: \"\(Fingerprint.of(words.map(\.text)))\", message: \(cause.message.swiftLiteral), "
        + "file: \(cause.file.swiftLiteral), line: \(cause.line))")
  }

  var source: String {
    """
    nonisolated func _gap(_ id: Swift.String) -> _Gap {
      switch id {
    \(cases.joined(separator: "\n"))
      default: Swift.fatalError("No cut has the id \\(id). Delete the .stills folder.")
      }
    }

    """
  }
}
