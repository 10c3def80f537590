import StillsBuilder
import StillsSnapshotModel

/// A provider or `#Preview`, as the source declares it and the compiled code has it.
struct DeclaredPreview: Sendable {
  let source: PreviewSource
  let declaration: PreviewDeclaration?
  /// Set if there is no code to run.
  let problem: PreviewProblem?

  /// Joins both views of the previews, in source order, so that a cut one keeps its place and its
  /// neighbours their numbers.
  static func all(declared declarations: [PreviewDeclaration], found sources: [PreviewSource])
    -> [DeclaredPreview]
  {
    var unmatched = Dictionary(grouping: sources, by: Key.init).mapValues { $0[...] }
    var previews = declarations.map { declaration in
      let isAbsent = declaration.cause != nil && declaration.kind == .macro
      let source = isAbsent ? nil : unmatched[Key(declaration)]?.popFirst()
      let absence =
        "\(declaration.file):\(declaration.line): It is declared, but not in the compiled code."
      let cause = declaration.cause?.description ?? (source == nil ? absence : nil)
      return DeclaredPreview(
        source: source ?? PreviewSource(standingFor: declaration), declaration: declaration,
        problem: cause.map { .unsupported($0) })
    }
    // A type can become a provider through a protocol or a macro, which the source doesn't show.
    previews += unmatched.values.joined().sorted { $0.index < $1.index }.map {
      DeclaredPreview(source: $0, declaration: nil, problem: nil)
    }
    return previews
  }

  private enum Key: Hashable {
    case provider(module: String, type: String)
    case macro(module: String, fileID: String?, line: Int?)

    init(_ source: PreviewSource) {
      self =
        source.isProvider
        ? .provider(module: source.module, type: source.group)
        : .macro(module: source.module, fileID: source.fileID, line: source.line)
    }

    init(_ declaration: PreviewDeclaration) {
      self.init(PreviewSource(standingFor: declaration))
    }
  }
}

extension PreviewSource {
  /// Good for naming only: no worker knows its index.
  fileprivate init(standingFor declaration: PreviewDeclaration) {
    self.init(
      index: -1, module: declaration.module, group: declaration.group,
      isProvider: declaration.kind == .provider, fileID: declaration.fileID, line: declaration.line)
  }
}
