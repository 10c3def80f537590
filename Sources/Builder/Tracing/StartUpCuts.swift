import StillsSnapshotModel
import StillsSupport

/// The cut code that the app's start-up skipped, and which previews can tell.
///
/// Start-up comes before every preview, and most of what it skips, such as a missing service's
/// set-up, means nothing to them. As with silent cuts, names decide: a preview can tell if it leads
/// to the object or function that the cut is in, or to global state that the cut text leads to.
package struct StartUpCuts: Sendable {
  private struct Skipped {
    var cut: CutReport
    /// By their indices in the graph.
    var state: Set<Int>
    var usesDefaults: Bool
  }

  private static let defaultsNames: Set<String> = ["UserDefaults", "AppStorage"]

  private let index: SourceIndex
  private let skipped: [Skipped]

  package init(_ parts: [UnseenPart], index: SourceIndex) {
    self.index = index
    skipped = parts.compactMap(index.cut(of:)).map { cut in
      let graph = index.graph
      // A launch callback has the name of its parameter, and would lead to all of start-up.
      var code = graph.code(of: cut)
      code.mentions.removeAll { $0 == cut.member || cut.testedNames.contains($0) }
      let reach = graph.reach(from: [code], scope: cut.scope)
      return Skipped(
        cut: cut, state: reach.declarations.filter(graph.isGlobalState),
        usesDefaults: !Self.defaultsNames.isDisjoint(with: code.mentions))
    }
  }

  /// Adds those that the preview can tell, as if it had reached them itself.
  package func add(to drawing: inout Drawing, of preview: PreviewDeclaration?, group: String) {
    guard !skipped.isEmpty else { return }
    let reach = index.reach(of: preview, group: group)
    for cut in skipped.filter({ matters($0, to: reach) }).map(\.cut) {
      guard let cause = cut.cause else { continue }
      let warning = "Left out \(cut.name): \(cause)"
      let part = UnseenPart(.cut, name: cut.name, code: cut.code)
      if !drawing.warnings.contains(warning) { drawing.warnings.append(warning) }
      if !drawing.cuts.contains(cut.name) { drawing.cuts.append(cut.name) }
      if !drawing.unseen.contains(part) { drawing.unseen.append(part) }
    }
  }

  /// The first that the test can tell, if there is one.
  package func cause(for test: TestDeclaration) -> String? {
    guard !skipped.isEmpty else { return nil }
    let reach = index.reach(of: test)
    return skipped.first { matters($0, to: reach) }.flatMap { SourceIndex.description(of: $0.cut) }
  }

  private func matters(_ skipped: Skipped, to reach: SourceGraph.Reach) -> Bool {
    let cut = skipped.cut
    let isOfInstance =
      index.graph.types.contains(cut.scope.last ?? "")
      && index.graph.declaration(of: cut)?.isStatic != true
    return (isOfInstance ? reach.types.contains(cut.scope) : reach.names.contains(cut.member))
      || !skipped.state.isDisjoint(with: reach.declarations)
      || (skipped.usesDefaults && !Self.defaultsNames.isDisjoint(with: reach.names))
  }
}
