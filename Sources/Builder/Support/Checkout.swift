import Foundation
import StillsSnapshotModel
import StillsSupport

/// The top of the repository that holds a project, or else the project's root.
///
/// Nothing that is kept between runs may depend on its place, since CI restores a cache anywhere.
struct Checkout {
  /// The name of the checkout in a worker, wherever it is.
  static let alias: String = PreviewPaths.folder(PreviewPaths.checkoutDescriptor)

  let url: URL

  init(around root: URL) {
    let folders = sequence(first: root) { $0.path == "/" ? nil : $0.parent }
    url = folders.first { ($0 / ".git").exists } ?? root
  }

  /// The path that compilers are given for a file, and build into its code.
  func portablePath(of file: URL) -> String {
    let path = file.path
    let own = url.path
    return path.hasPrefix(own + "/") ? Self.alias + path.dropFirst(own.count) : path
  }

  /// The text with the alias for each path into the checkout.
  func portable(_ text: String) -> String {
    Self.replacing(url.path, with: Self.alias, in: text)
  }

  /// Undoes `portable`.
  func local(_ text: String) -> String {
    Self.replacing(Self.alias, with: url.path, in: text)
  }

  /// The paths of those Swift files whose code asks where it is, and so is wrong anywhere else.
  /// A `StaticString` is for messages.
  static func places(askedForBy files: [URL]) -> [String] {
    files.filter { file in
      guard file.pathExtension == "swift", file.mentions(["#file"]) else { return false }
      let text = String(decoding: (try? file.contents()) ?? Data(), as: UTF8.self)
      return text.replacing("StaticString = #file", with: "").contains(#/#file(Path)?\b/#)
    }.map(\.path)
  }

  /// Only where a path starts, which may be right after a flag such as `-I`.
  private static func replacing(_ old: String, with new: String, in text: String) -> String {
    let pieces = text.components(separatedBy: old)
    var result = pieces[0]
    for piece in pieces.dropFirst() {
      let word = result.reversed().prefix { !" \"=#".contains($0) }
      let isWhole = !word.contains("/") && (piece.first.map("/\" ".contains) ?? true)
      result += (isWhole ? new : old) + piece
    }
    return result
  }
}
