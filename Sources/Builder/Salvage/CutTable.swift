/// Writes the source file through which replacements find their causes.
///
/// With the causes in a file of their own, a line that moves recompiles no replacement.
struct CutTable {
  static let valuesCall: String = ".given("

  private var cases: [String] = []

  static func expression(for site: CutSite, takesValues: Bool) -> String {
    let cutValue = "_cut(\"\(site.id)\")"
    guard takesValues, let inputs = ReplacementInputs(of: site) else { return cutValue }
    return cutValue + valuesCall + ([inputs.owner] + inputs.locals).joined(separator: ", ") + ")"
  }

  mutating func add(_ site: CutSite, cause: SourceProblem) {
    guard site.edits.contains(where: { $0.text.contains(CutSite.cutMark) }) else { return }
    let properties = (ReplacementInputs(of: site)?.properties ?? []).map(\.swiftLiteral)
    cases.append(
      "  case \"\(site.id)\": return _Cut(name: \(site.name.swiftLiteral), "
        + "digest: \"\(site.code)\", message: \(cause.message.swiftLiteral), "
        + "file: \(cause.file.swiftLiteral), line: \(cause.line), "
        + "properties: [\(properties.joined(separator: ", "))])")
  }

  var source: String {
    """
    nonisolated func _cut(_ id: Swift.String) -> _Cut {
      switch id {
    \(cases.joined(separator: "\n"))
      default: Swift.fatalError("No cut has the id \\(id). Delete the .stills folder.")
      }
    }

    """
  }
}
