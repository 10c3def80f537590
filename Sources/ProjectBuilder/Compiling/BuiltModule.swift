import Foundation
import SwiftSyntax

/// The result of compiling one module, which is kept beside its objects.
struct BuiltModule: Codable {
  /// Of everything that went in. While it is the same, there is nothing to do.
  var fingerprint: String
  /// Of what other modules can see. While it is the same, they need no recompiling.
  var interface: String
  var memory: Salvager.Memory
  var objects: [String]
  var previews: [PreviewDeclaration]
  var cuts: [SourceProblem]
  var removals: [Removal]
  var missingImports: [String]
  /// As `ImportableModules` takes them.
  var rivalTypes: [String]
  /// Cuts that no stub can report, because other code compiles without them and acts otherwise.
  var silentCuts: [String]
}

extension Salvager {
  func previews(in module: String) -> [PreviewDeclaration] {
    let results = results
    return files.flatMap { file -> [PreviewDeclaration] in
      let source = file.source
      let found = source.previews.map { preview in
        let cut = results.first {
          $0.file === file && preview.vitalOffsets.contains(where: $0.piece.covers)
        }
        return (preview, file.lines.line(at: preview.offset), cut?.cause)
      }
      let unavailable = source.unavailablePreviews.map {
        ($0.preview, $0.cause.line, Optional($0.cause))
      }
      return (found + unavailable).sorted { $0.1 < $1.1 }.map { preview, line, cause in
        PreviewDeclaration(
          kind: preview.kind, module: module,
          group: preview.typeName ?? URL(file: "/" + source.file).stem,
          displayName: preview.displayName, file: source.file,
          fileID: "\(module)/\(URL(file: file.path).lastPathComponent)", line: line, order: 0,
          cause: cause)
      }
    }
  }

  func rivalTypes(in module: String) -> [String] {
    let removed = Set(removals.map(\.name))
    return files.flatMap(\.source.interface.rivalTypes).filter { !removed.contains($0.key) }
      .map { "\($0.value) \(module).\($0.key)" }.sorted()
  }

  /// The attributes, overrides, overloads and possible witnesses that were removed.
  var silentCuts: [String] {
    results.filter { file, piece, _ in
      if piece.kind == .attribute { return true }
      guard piece.kind == .declaration, piece.node.typeName == nil else { return false }
      let type = piece.node.ancestors.lazy.compactMap { $0.asProtocol(DeclGroupSyntax.self) }.first
      // These have no default for what they require, so a lost witness is not silent.
      let strict = PieceFinder.viewProtocols.union(["App"])
      let conforms = type?.inheritanceClause?.inheritedTypes.contains {
        !strict.contains($0.type.simpleName ?? "")
      }
      return conforms == true
        || piece.node.asProtocol(WithModifiersSyntax.self)?.modifiers.has("override") == true
        || file.pieces.contains {
          $0.kind == .declaration && $0.name == piece.name && file.cuts[$0.id] == nil
        }
    }.map { "\($0.piece.name) at \($0.cause.file):\($0.cause.line)" }
  }
}
