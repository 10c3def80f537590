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
  /// Each file's, by its path from the root.
  private let modules: [String: Set<String>]
  private let root: URL
  private let cache: URL
  let cuts: [CutReport]
  private let loaded: Mutex<SourceGraph?> = Mutex(nil)
  private let silent: Mutex<[CutReport]?> = Mutex(nil)
  private let digests: Mutex<[[String?]: String]> = Mutex([:])

  init(targets: [Target], root: URL, cache: URL, cuts: [CutReport]) {
    sources = targets.flatMap(\.sources)
    let aliases = targets.flatMap(\.settings.moduleAliases)
    let homes = targets.flatMap { target in
      let names = Set(aliases.filter { $0.real == target.module }.map(\.written) + [target.module])
      return target.sources.map { ($0.path(from: root), names) }
    }
    modules = Dictionary(homes) { $0.union($1) }
    self.root = root
    self.cache = cache
    self.cuts = cuts
  }

  var graph: SourceGraph {
    loaded.withLock { loaded in
      let graph = loaded ?? SourceGraph(outlines(), modules: modules)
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
      drawing.unseen[index].uses = digestOfReach(from: cut, values: part.types)
    }
  }

  /// Many previews reach the same cuts, and each search may cover the whole project.
  private func digestOfReach(from cut: CutReport?, values: [String]) -> String {
    let key = [cut?.file, cut?.name, cut?.code] + values
    if let known = digests.withLock({ $0[key] }) { return known }
    let graph = graph
    let code = cut.map { [graph.code(of: $0)] } ?? []
    let digest = graph.digest(of: graph.reach(from: code, scope: cut?.scope ?? [], values: values))
    digests.withLock { $0[key] = digest }
    return digest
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
    let code =
      macro?.code ?? ReachSearch.Code(file: preview?.file, mentions: provider, freeNames: provider)
    return graph.reach(from: [code], scope: macro?.scope ?? [])
  }

  /// The cuts that no replacement can report, because other code compiles without them and acts otherwise.
  var silentCuts: [CutReport] {
    silent.withLock { silent in
      let found =
        silent
        ?? cuts.filter { $0.silence != nil && SilentCuts(among: cuts, graph: graph).includes($0) }
      silent = found
      return found
    }
  }

  func silentCuts(within findReach: () -> SourceGraph.Reach) -> [CutReport] {
    let silent = silentCuts
    guard !silent.isEmpty else { return [] }
    let graph = graph
    let reach = findReach()
    return silent.filter { cut in
      let isTypeUsed = reach.types.contains(cut.scope)
      if cut.silence == .withType || cut.leavesTypeIncomplete
        || SourceOutline.requirements.contains(cut.member)
      {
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
    let pairs = zip(sources, outlined ?? []).map { source, found in
      let file = source.path(from: root)
      return (file, found.outline.placed(in: file))
    }
    return Dictionary(pairs) { $1 }
  }
}
