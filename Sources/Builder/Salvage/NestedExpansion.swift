import Foundation
import StillsSupport
import SwiftSyntax

/// Code from a macro that another macro wrote. For an error in it the compiler names no place in
/// the module's files, but the code's file is named after the declaration.
struct NestedExpansion {
  private let words: Set<String>

  init?(path: String) {
    let name = URL(file: path).deletingPathExtension().lastPathComponent
    guard name.hasPrefix("@__swiftmacro_"), let text = name.demangled else { return nil }
    words = Set(text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
  }

  /// The error, at the innermost declaration that the name fits.
  func placing(_ error: CompilerMessage, among files: [SalvagedFile]) -> CompilerMessage? {
    let candidates = files.filter { $0.parts.contains { !words.isDisjoint(with: $0.names) } }
      .flatMap { file in
        file.sites.filter {
          $0.kind == .declaration && file.cuts[$0.id] == nil
            && words.contains($0.owner.declaredName)
            && words.isSuperset(of: $0.owner.scope)
        }.map { (file: file, owner: $0.owner) }
      }
    let innermost = candidates.max {
      Array($0.owner.ancestors).count < Array($1.owner.ancestors).count
    }
    guard let (file, owner) = innermost else { return nil }
    var placed = error
    placed.path = file.path
    placed.line = file.lines.line(at: owner.byteSpan.lowerBound)
    placed.column = 1 + owner.byteSpan.lowerBound - file.lines.offset(line: placed.line, column: 1)
    placed.isInExpansion = true
    return placed
  }
}
