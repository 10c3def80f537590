/// Writes the source file through which stubs find their causes.
///
/// With the causes in a file of their own, a line that moves recompiles no stub.
struct GapTable {
  static let valuesCall: String = ".given("

  private var cases: [String] = []

  static func expression(for piece: Piece, takesValues: Bool) -> String {
    let gap = "_gap(\"\(piece.id)\")"
    guard takesValues, let inputs = StubInputs(of: piece) else { return gap }
    return gap + valuesCall + ([inputs.owner] + inputs.locals).joined(separator: ", ") + ")"
  }

  mutating func add(_ piece: Piece, cause: SourceProblem) {
    guard piece.edits.contains(where: { $0.text.contains(Piece.gapMark) }) else { return }
    let properties = (StubInputs(of: piece)?.properties ?? []).map(\.swiftLiteral)
    cases.append(
      "  case \"\(piece.id)\": return _Gap(name: \(piece.name.swiftLiteral), "
        + "digest: \"\(piece.code)\", message: \(cause.message.swiftLiteral), "
        + "file: \(cause.file.swiftLiteral), line: \(cause.line), "
        + "properties: [\(properties.joined(separator: ", "))])")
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
