/// Which files' code can name which declarations, by access levels and imports.
struct Visibility {
  private struct File {
    /// A file can be in several targets, and a module can have an alias.
    var modules: Set<String>
    var imports: Set<String>
    var seesInternals: Bool
  }

  private var files: [String: File] = [:]

  /// `modules` has each file's.
  init(outlines: [String: SourceOutline], modules: [String: Set<String>]) {
    var exports: [String: Set<String>] = [:]
    for (path, outline) in outlines {
      let exported = outline.imports.filter(\.isExported).map(\.module)
      for module in modules[path] ?? [] { exports[module, default: []].formUnion(exported) }
    }
    for (path, outline) in outlines {
      let own = modules[path] ?? []
      var imports: Set<String> = []
      var waiting = outline.imports.map(\.module) + own
      while let next = waiting.popLast() {
        if imports.insert(next).inserted { waiting += exports[next] ?? [] }
      }
      files[path] = File(
        modules: own, imports: imports, seesInternals: outline.imports.contains(where: \.isTestable)
      )
    }
  }

  func modules(of file: String) -> Set<String> { files[file]?.modules ?? [] }

  /// A member of an extension shows in a file that doesn't import its module, if another file does.
  /// Code of no known file sees everything.
  func allows(_ user: String?, toName declaration: SourceOutline.Declaration) -> Bool {
    guard user != declaration.file, let user = user.flatMap({ files[$0] }) else { return true }
    guard declaration.access != .file else { return false }
    let home = modules(of: declaration.file)
    if !home.isDisjoint(with: user.modules) { return true }
    return (declaration.access == .everywhere || user.seesInternals)
      && (!declaration.container.isEmpty || !home.isDisjoint(with: user.imports))
  }
}
