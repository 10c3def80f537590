import Foundation
import StillsSnapshotModel
import StillsSupport
import Synchronization

/// Completes a drawing with what only the sources can tell: the code behind its unseen parts, and
/// the silent cuts that its preview can reach.
///
/// The sources are outlined when first needed, which a project without cuts is mostly spared.
package final class SourceIndex: Sendable {
  private let sources: [URL]
  private let root: URL
  private let cache: URL
  let cuts: [CutReport]
  private let loaded: Mutex<SourceGraph?> = Mutex(nil)
  private let silent: Mutex<[CutReport]?> = Mutex(nil)

  init(sources: [URL], root: URL, cache: URL, cuts: [CutReport]) {
    self.sources = sources
    self.root = root
    self.cache = cache
    self.cuts = cuts
  }

  var graph: SourceGraph {
    loaded.withLock { loaded in
      let graph = loaded ?? SourceGraph(outlines())
      loaded = graph
      return graph
    }
  }

  package func complete(_ drawing: inout Drawing, of preview: PreviewDeclaration?, group: String) {
    for cut in silentCuts(within: { reach(of: preview, group: group) }) {
      guard let cause = cut.cause else { continue }
      let warning = "Code may act otherwise without \(cut.name): \(cause)"
      if !drawing.warnings.contains(warning) { drawing.warnings.append(warning) }
      drawing.unseen.append(UnseenPart(.cut, name: cut.name, code: cut.code))
    }
    for index in drawing.unseen.indices {
      let part = drawing.unseen[index]
      let cut = cut(of: part)
      guard cut != nil || !part.types.isEmpty else { continue }
      let graph = graph
      drawing.unseen[index].uses = graph.digest(
        of: graph.reach(from: cut?.mentions ?? [], scope: cut?.scope ?? [], values: part.types))
    }
  }

  func cut(of part: UnseenPart) -> CutReport? {
    cuts.first { $0.code == part.code && $0.name == part.name }
  }

  func reach(of preview: PreviewDeclaration?, group: String) -> SourceGraph.Reach {
    let graph = graph
    let macro = preview.flatMap { preview in
      graph.outlines[preview.file]?.declarations.first {
        $0.line == preview.line && $0.names == ["#Preview"]
      }
    }
    let provider = group.split(separator: ".").map(String.init)
    return graph.reach(from: macro?.mentions ?? provider, scope: macro?.scope ?? [])
  }

  /// The cuts that no replacement can report, because other code compiles without them and acts otherwise.
  var silentCuts: [CutReport] {
    silent.withLock { silent in
      let found = silent ?? cuts.filter(isSilent)
      silent = found
      return found
    }
  }

  private func isSilent(_ cut: CutReport) -> Bool {
    guard let silence = cut.silence,
      !cuts.contains(where: { $0.isPlaceholderType && cut.scope.starts(with: $0.scope) })
    else { return false }
    let type = cut.scope.last
    switch silence {
    case .withMember: return true
    case .withType: return cut.kind != .declaration || graph.types.contains(type ?? "")
    case .behindNamesake:
      let family = type.map(graph.lineage) ?? []
      let isRelated = { (container: String?) in container.map(family.contains) ?? (type == nil) }
      let name = cut.member
      let lost = cuts.filter { $0.kind == .declaration }.flatMap(\.losses)
      return graph.declarations(named: name).count { isRelated($0.container.last) }
        > lost.count { $0.name == name && isRelated($0.container) }
    }
  }

  func silentCuts(within findReach: () -> SourceGraph.Reach) -> [CutReport] {
    let silent = silentCuts
    guard !silent.isEmpty else { return [] }
    let graph = graph
    let reach = findReach()
    return silent.filter { cut in
      let isTypeUsed = reach.types.contains(cut.scope)
      if cut.silence == .withType || SourceOutline.requirements.contains(cut.member) {
        return isTypeUsed
      }
      return reach.names.contains(cut.member)
        && (isTypeUsed || !graph.types.contains(cut.scope.last ?? ""))
    }
  }

  private func outlines() -> [String: SourceOutline] {
    let outlined = try? sources.mapInParallel { source in
      let bytes = [UInt8]((try? source.contents()) ?? Data())
      let stored =
        cache / Fingerprint.of([Installation.executableFingerprint, Fingerprint.of(bytes: bytes)])
      if let known = try? JSONDecoder().decode(SourceOutline.self, from: stored.contents()) {
        return (outline: known, stored: stored)
      }
      let outline = SourceOutline(of: bytes)
      // A cache that can't be written only costs time.
      try? stored.update(to: JSONEncoder().encode(outline))
      return (outline: outline, stored: stored)
    }
    cache.removeAll(but: outlined?.map(\.stored) ?? [])
    let pairs = zip(sources, outlined ?? []).map { ($0.path(from: root), $1.outline) }
    return Dictionary(pairs) { $1 }
  }
}
