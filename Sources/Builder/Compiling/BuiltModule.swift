import Foundation
import StillsSupport

/// The result of compiling one module, which is kept beside its objects.
struct BuiltModule: Codable {
  /// Of everything that went in. While it is the same, there is nothing to do.
  var fingerprint: String
  /// Of what other modules can see. While it is the same, they need no recompiling.
  var interface: String
  /// Empty unless another module imports this one.
  var parts: [InterfacePart]
  var memory: Salvager.Memory
  var constants: [String: ConstantEdits.Memory]
  /// Relative to the build's folder.
  var objects: [String]
  var previews: [PreviewDeclaration]
  var cuts: [SourceProblem]
  var lostDeclarations: [CutDeclaration]
  /// The modules of Stills or the toolchain that it imports.
  var imports: [String]
  var missingImports: [String]
  /// As `ImportableModules` takes them.
  var rivalTypes: [String]
  var reports: [CutReport]
  var tests: [TestOutline] = []
  /// Whether it was compiled without Foundation.
  var isBare: Bool
}

extension Salvager {
  func previews(in module: String) -> [PreviewDeclaration] {
    let results = results
    return files.flatMap { file -> [PreviewDeclaration] in
      let source = file.source
      let found = source.previews.map { preview in
        let cut = results.first {
          $0.file === file && preview.vitalOffsets.contains(where: $0.site.covers)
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
    let removed = Set(lostDeclarations.map(\.name))
    return files.flatMap(\.source.interface.rivalTypes).filter { !removed.contains($0.key) }
      .map { "\($0.value) \(module).\($0.key)" }.sorted()
  }
}
