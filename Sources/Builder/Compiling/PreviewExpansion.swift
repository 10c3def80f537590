import SwiftSyntax

/// Keeps a `#Preview` from being a macro at the top of a file, in the text that the compiler reads.
///
/// To compile one such macro, the compiler checks all of them in the module. That takes seconds, and
/// makes each file with a preview depend on every view that has one. So a plain preview is written
/// out as `PreviewMacro` would, and any other is put inside a type.
struct PreviewExpansion: Codable {
  /// From the start to the end of the macro's name.
  private var head: Range<Int>
  private var headText: String
  /// The last token.
  private var tail: Range<Int>
  private var tailText: String
  private var isPlain: Bool

  init?(of macro: some FreestandingMacroExpansionSyntax) {
    guard macro.parent?.parent?.parent?.is(SourceFileSyntax.self) == true,
      let first = macro.firstToken(viewMode: .sourceAccurate),
      let last = macro.lastToken(viewMode: .sourceAccurate), last.id != macro.macroName.id
    else { return nil }
    isPlain =
      first.id == macro.pound.id && macro.trailingClosure?.rightBrace.id == last.id
      && macro.arguments.allSatisfy { $0.label?.text != "as" }
      && !macro.tokens(viewMode: .sourceAccurate).contains { $0.text == "Previewable" }
    head = first.byteSpan.lowerBound..<(isPlain ? macro.macroName : first).byteSpan.upperBound
    headText = isPlain ? "#Preview" : first.text
    tail = last.byteSpan
    tailText = last.text
  }

  /// Both edits lie inside the preview, and so go with it if it is cut.
  func edits(typeName: String, importsSwiftUI: Bool) -> [TextEdit] {
    guard isPlain, importsSwiftUI else {
      return [TextEdit(head, "enum \(typeName) { \(headText)"), TextEdit(tail, "\(tailText) }")]
    }
    let members = [
      "nonisolated static var fileID: Swift.String { #fileID }",
      "nonisolated static var line: Swift.Int { return #line }",
      "nonisolated static var column: Swift.Int { #column }",
      "@_Concurrency.MainActor static func makePreview() -> SwiftUI.Preview { SwiftUI.Preview",
    ]
    return [
      TextEdit(
        head, "struct \(typeName): SwiftUI.PreviewRegistry { \(members.joined(separator: "; "))"),
      TextEdit(tail, "\(tailText) } }"),
    ]
  }
}

extension RewrittenSource {
  var previewExpansions: [TextEdit] {
    let stem = "_Preview" + Fingerprint.of([file])
    return previews.compactMap(\.expansion).enumerated().flatMap { index, expansion in
      expansion.edits(typeName: "\(stem)_\(index)", importsSwiftUI: imports.contains("SwiftUI"))
    }
  }
}
