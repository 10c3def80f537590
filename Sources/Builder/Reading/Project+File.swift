import Foundation
import StillsSupport
import SwiftSyntax

extension Target {
  func source(for file: URL) -> URL? {
    sources.first { $0.lastPathComponent == file.lastPathComponent && $0.realPath == file.realPath }
  }
}

extension Project {
  func holds(_ file: URL) -> Bool { targets.contains { $0.source(for: file) != nil } }

  /// Leaves only the file's module to be built, and the app, whose bundle every picture may use.
  mutating func narrow(to file: URL, drawing view: String?) throws {
    let appendix = try view.map(Self.preview(of:))
    for (index, target) in targets.enumerated() {
      let source = target.source(for: file)
      targets[index].countsPreviews =
        source != nil || (target.countsPreviews && target.bundle == .main)
      if let source { targets[index].appendices[source] = appendix }
    }
  }

  private static func preview(of expression: String) throws -> [UInt8] {
    let text = Array("\nimport SwiftUI\n#Preview(\"view\") {\n\(expression)\n}\n".utf8)
    let tree = SourceFileSyntax(bytes: text)
    guard !tree.hasError, tree.statements.count == 2 else {
      throw BuildError(
        "--view takes Swift code for a view, such as 'Row(item: .sample)', and '\(expression)' has a "
          + "syntax error.")
    }
    return text
  }
}

extension BuildRequest {
  /// The root of the project that a Swift file lies in; nil if it stands alone.
  ///
  /// A folder that has references or settings wins over a nearer one that only has a project, as an
  /// app does over its local packages.
  static func home(of file: URL) -> URL? {
    var folders: [URL] = []
    for folder in sequence(first: file.parent, next: { $0.path == "/" ? nil : $0.parent }) {
      folders.append(folder)
      if (folder / ".git").exists { break }
    }
    func hasProject(_ folder: URL) -> Bool {
      folder.children.contains(where: ProjectFinder.isDescription)
    }
    let marks =
      ["snapshot.json"] + ["manifest", "audit", "tests"].map { "__Snapshots__/\($0).json" }
    guard let marked = folders.first(where: { folder in marks.contains { (folder / $0).exists } })
    else {
      return folders.first(where: hasProject)
    }
    return marked.path != file.parent.path || hasProject(marked) ? marked : nil
  }
}
