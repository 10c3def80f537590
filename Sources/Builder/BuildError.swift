/// Why a project can't be built. The description says what to do next.
package struct BuildError: Error, Sendable, CustomStringConvertible {
  package var summary: String
  /// The lines at fault, where the cause is in the user's code.
  package var problems: [SourceProblem]

  /// Nothing is wrong with the project, but it is not the one that was asked for.
  var isAboutChoice: Bool

  init(_ summary: String, problems: [SourceProblem] = [], isAboutChoice: Bool = false) {
    self.isAboutChoice = isAboutChoice
    self.summary = summary
    self.problems = problems
  }

  package var description: String {
    let shown = problems.prefix(20).map { "\($0.file):\($0.line): error: \($0.message)" }
    let rest = problems.count > shown.count ? ["… and \(problems.count - shown.count) more"] : []
    return ([summary] + shown + rest).joined(separator: "\n")
  }
}
