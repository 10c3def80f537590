/// Tells which cuts can change what other code does, although that code compiles without them.
struct SilentCuts {
  /// Any other protocol may refine one that code here asks for, such as `CustomStringConvertible`.
  private static let callbackEndings: [String] = ["Delegate", "DataSource", "Observer", "Listener"]

  private let cuts: [CutReport]
  private let graph: SourceGraph

  init(among cuts: [CutReport], graph: SourceGraph) {
    self.cuts = cuts
    self.graph = graph
  }

  func includes(_ cut: CutReport) -> Bool {
    guard let silence = cut.silence,
      !cuts.contains(where: { $0.isPlaceholderType && cut.scope.starts(with: $0.scope) })
    else { return false }
    switch silence {
    case .withMember: return true
    case .behindNamesake: return hasNamesake(cut)
    case .withType where servesOnlyMissingCode(cut):
      return cut.kind == .declaration && hasNamesake(cut)
    case .withType: return cut.kind != .declaration || graph.types.contains(cut.scope.last ?? "")
    }
  }

  /// A conformance to a missing module's protocol of callbacks, or a method with one of its types in the
  /// signature. Whatever would use either names that module too, and so is a cut that reports itself.
  private func servesOnlyMissingCode(_ cut: CutReport) -> Bool {
    let lacksTypes = cut.faults.contains { fault in
      fault.message.hasPrefix("cannot find type")
        && fault.missingName.map { !ForeignCall.isApples($0) && !graph.declares($0) } == true
    }
    guard lacksTypes, !cut.missingImports.isEmpty else { return false }
    guard cut.kind == .declaration else {
      return cut.kind == .inheritedType && Self.callbackEndings.contains(where: cut.name.hasSuffix)
    }
    return graph.declaration(of: cut)?.labels != nil
      && !SourceOutline.requirements.contains(cut.member)
  }

  /// Whether a use of what went can have gone to another: an overload, or a protocol's default.
  private func hasNamesake(_ cut: CutReport) -> Bool {
    let type = cut.scope.last
    let family = type.map(graph.lineage) ?? []
    let isRelated = { (container: String?) in container.map(family.contains) ?? (type == nil) }
    let lost = graph.lostDeclarations(of: cut)
    return lost.isEmpty && !cut.losses.isEmpty
      || lost.contains { own in
        // Frameworks call these unnamed, and have defaults.
        if cut.leavesTypeIncomplete, own.role == .implicit,
          own.labels == nil || own.names != ["init"]
        {
          return true
        }
        return own.names.flatMap(graph.declarations(named:)).contains { other in
          isRelated(other.container.last) && !isCut(other)
            && (own.labels?.required ?? []).allSatisfy { other.labels?.all.contains($0) ?? true }
        }
      }
  }

  private func isCut(_ declaration: SourceOutline.Declaration) -> Bool {
    cuts.contains { cut in
      cut.kind == .declaration && cut.file == declaration.file
        && graph.lostDeclarations(of: cut).contains {
          $0.line == declaration.line && $0.digest == declaration.digest
        }
    }
  }
}
