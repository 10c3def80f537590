import Foundation
import StillsSnapshotModel
import StillsSupport

/// Gathers the unexplained errors of all of a project's modules.
struct ProjectErrors {
  let project: Project
  let built: [String: BuiltModule]
  let index: SourceIndex
  let context: BuildContext

  /// By file and line.
  func all() throws -> [CompileError] {
    guard built.values.contains(where: { !$0.reports.isEmpty || !$0.missingImports.isEmpty }) else {
      return []
    }
    let graph = index.graph
    let tracer = ErrorTracer(
      project.targets.flatMap { subjects(of: $0, graph: graph) }, graph: graph,
      frameworkNames: try frameworkNames())
    let errors = tracer.errors + project.targets.flatMap { wrongImports(in: $0, graph: graph) }
    // A fetched package compiles on iOS, and its errors are nothing that the user could mend.
    let own = errors.filter {
      !$0.file.contains(".stills/checkouts/") && !$0.declaration.hasPrefix(TestOutline.entryPrefix)
    }
    return Set(own).sorted { ($0.file, $0.line, $0.message) < ($1.file, $1.line, $1.message) }
  }

  private func subjects(of target: Target, graph: SourceGraph) -> [ErrorTracer.Subject] {
    let visible = project.reachableModules(from: target).union([target.module])
    let exported = project.targets.filter { visible.contains($0.module) }.flatMap { other in
      missingImports(in: other, graph: graph).filter(\.statement.isExported).map(\.statement.module)
    }
    let nearby = exported + (built[target.module]?.missingImports ?? [])
    return (built[target.module]?.reports ?? []).map {
      ErrorTracer.Subject(
        module: target.module, cut: $0, imported: $0.missingImports + exported, nearby: nearby)
    }
  }

  /// A module that no Mac would find either: a misspelled one, or a target that isn't depended on.
  private func wrongImports(in target: Target, graph: SourceGraph) -> [CompileError] {
    let known = ImportableModules.familiar.union(context.frameworks.names).union(
      project.localModules
    ).union(built.keys)
    return missingImports(in: target, graph: graph).compactMap { file, statement in
      let name = statement.module
      let isWrong =
        project.localModules.contains(name)
        || (!known.contains(name)
          && known.contains {
            $0.lowercased() == name.lowercased() || ImportableModules.isSlip(name, for: $0)
          })
      guard isWrong else { return nil }
      return CompileError(
        module: target.module, declaration: "import \(name)", message: "no such module '\(name)'",
        file: file, line: statement.line)
    }
  }

  private func missingImports(in target: Target, graph: SourceGraph)
    -> [(file: String, statement: SourceOutline.Import)]
  {
    let missing = built[target.module]?.missingImports ?? []
    return (missing.isEmpty ? [] : target.sources).flatMap { source in
      let file = source.path(from: context.root)
      return (graph.outlines[file]?.imports ?? []).filter { missing.contains($0.module) }.map {
        (file, $0)
      }
    }
  }

  private func frameworkNames() throws -> Set<String> {
    let imported = context.frameworks.names.intersection(built.values.flatMap(\.imports))
    let modules =
      ImportableModules.core.union(["StillsFoundation"]).map {
        context.installation.modules / "\($0).swiftmodule"
      }
      + imported.map(context.frameworks.moduleFile)
    let present = modules.filter(\.exists)
    let key = Fingerprint.of([context.installationFingerprint] + present.map(\.stem).sorted())
    let stored = context.folder / "names" / key
    if let names = try? JSONDecoder().decode([String].self, from: stored.contents()) {
      return Set(names)
    }
    let names = try Spelling.identifiers(in: present)
    stored.parent.remove()
    try stored.update(to: JSONEncoder().encode(Array(names)))
    return names
  }
}

extension ImportableModules {
  /// Many real modules are a letter apart, as `AVKit` and `ARKit` are, or add a capital to a name.
  fileprivate static func isSlip(_ name: String, for known: String) -> Bool {
    let letters = [name, known].map { $0.lowercased().sorted() }
    let isExtension = name.hasPrefix(known) && name.last?.isLowercase == false
    return Spelling.areClose(name, known) && !isExtension
      && (letters[0] == letters[1] || (known.count > 5 && name.prefix(2) == known.prefix(2)))
  }
}
