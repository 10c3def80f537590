import Foundation
import StillsDrawing
import Synchronization

/// Completes a drawing with what only the sources can tell: the code behind its unseen parts, and
/// the silent cuts that its preview can reach.
///
/// The sources are outlined when first needed, which a project without cuts is mostly spared.
package final class SourceIndex: Sendable {
  private let sources: [URL]
  private let root: URL
  private let cache: URL
  private let cuts: [CutReport]
  private let loaded: Mutex<SourceGraph?> = Mutex(nil)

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
    for cut in silentCuts(reachedBy: preview, group: group) {
      guard let cause = cut.silentCause else { continue }
      let warning = "Code may act otherwise without \(cut.name): \(cause)"
      if !drawing.warnings.contains(warning) { drawing.warnings.append(warning) }
      drawing.unseen.append(UnseenPart(.cut, name: cut.name, code: cut.code))
    }
    for index in drawing.unseen.indices {
      let part = drawing.unseen[index]
      let cut = cuts.first { $0.code == part.code && $0.name == part.name }
      guard cut != nil || !part.types.isEmpty else { continue }
      let graph = graph
      drawing.unseen[index].uses = graph.digest(
        of: graph.reach(from: part.types + (cut?.mentions ?? []), scope: cut?.scope ?? []))
    }
  }

  private func silentCuts(reachedBy preview: PreviewDeclaration?, group: String) -> [CutReport] {
    let silent = cuts.filter { $0.silentCause != nil }
    guard !silent.isEmpty else { return [] }
    let graph = graph
    let macro = preview.flatMap { preview in
      graph.outlines[preview.file]?.declarations.first {
        $0.line == preview.line && $0.names == ["#Preview"]
      }
    }
    let provider = group.split(separator: ".").map(String.init)
    let reach = graph.reach(from: macro?.mentions ?? provider, scope: macro?.scope ?? [])
    return silent.filter { cut in
      let type = cut.scope.last ?? ""
      guard let member = cut.silentMember else { return reach.names.contains(type) }
      let isTypeUsed = reach.types.contains(type) || !graph.types.contains(type)
      return isTypeUsed
        && (reach.names.contains(member) || member == "init" || member == "subscript")
    }
  }

  private func outlines() -> [String: Outline] {
    var unused = Set(cache.children.map(\.path))
    var outlines: [String: Outline] = [:]
    for source in sources {
      let bytes = [UInt8]((try? source.contents()) ?? Data())
      let stored =
        cache / Fingerprint.of([Installation.executableStamp, Fingerprint.of(bytes: bytes)])
      unused.remove(stored.path)
      var outline = try? JSONDecoder().decode(Outline.self, from: stored.contents())
      if outline == nil {
        outline = Outline(of: bytes)
        // A cache that can't be written only costs time.
        try? stored.update(to: JSONEncoder().encode(outline))
      }
      outlines[source.path(from: root)] = outline
    }
    for path in unused { URL(file: path).remove() }
    return outlines
  }
}
