/// A line of the user's code.
package struct SourcePlace: Hashable, Sendable, CustomStringConvertible {
  /// Relative to the root.
  package let file: String
  package let line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  package var description: String { "\(file):\(line)" }
}

extension SourceIndex {
  /// Where a type is declared; nil if not in the project. Of namesakes, the one in a file wins.
  package func place(ofType name: String, preferring file: String?) -> SourcePlace? {
    let declared = graph.declarations(named: name).filter { $0.role == .type }
    guard !declared.isEmpty else { return nil }
    let places = graph.outlines.flatMap { file, outline in
      outline.declarations.filter { $0.role == .type && $0.names == [name] }
        .map { SourcePlace(file: file, line: $0.line) }
    }
    return places.first { $0.file == file }
      ?? places.min { ($0.file, $0.line) < ($1.file, $1.line) }
  }

  /// The line that spells a text out, in the first of some types that has one, or in a preview.
  package func place(ofText text: String, in types: [String], or preview: PreviewDeclaration?)
    -> SourcePlace?
  {
    var scopes: [[(file: String, declaration: SourceOutline.Declaration)]] = types.compactMap {
      name in
      guard let home = place(ofType: name, preferring: preview?.file)?.file else { return nil }
      return graph.outlines[home]?.declarations.filter { $0.scope.last == name }.map { (home, $0) }
    }
    if let preview, let outline = graph.outlines[preview.file] {
      let own = outline.declarations.filter {
        $0.line == preview.line
          || $0.scope.joined(separator: ".") == preview.group && preview.kind == .provider
      }
      scopes.append(own.map { (preview.file, $0) })
    }
    let literals = scopes.flatMap { scope in
      scope.flatMap { file, declaration in declaration.literals.map { (file: file, literal: $0) } }
    }
    // A text with a number in it is spelled in parts.
    let found =
      literals.first { $0.literal.text == text }
      ?? literals.first { $0.literal.text.count > 3 && text.contains($0.literal.text) }
    return found.map { SourcePlace(file: $0.file, line: $0.literal.line) }
  }

  package func hasLiteral(_ text: String) -> Bool {
    graph.declarations.contains { $0.literals.contains { $0.text == text } }
  }
}
