import Foundation
import StillsBuilder
import StillsSnapshotModel
import StillsSupport

/// Narrows a run to the previews of the Swift file that is its `PATH`.
extension CommandContext {
  /// Those that have a say in the file's ids: its own, and others in groups of the same name.
  func previews(bearingOnFile all: [DeclaredPreview]) -> [DeclaredPreview] {
    guard request.file != nil, !request.isLoneFile else { return all }
    func group(_ preview: DeclaredPreview) -> String {
      SnapshotNamer.groupID(of: preview.source).lowercased()
    }
    let groups = Set(all.filter { isChosenFile($0.declaration?.file) }.map(group))
    return all.filter { groups.contains(group($0)) }
  }

  /// The file's own, or only the one that `--view` has put at its end.
  func items(inFile all: [Plan.Item]) -> [Plan.Item] {
    guard request.file != nil else { return all }
    let own = all.filter { request.isLoneFile || isChosenFile($0.declaration?.file) }
    guard request.view != nil else { return own }
    let last = own.compactMap(\.declaration?.line).max()
    return own.filter { $0.declaration?.line == last }
  }

  /// The file doesn't hold the expression, so its lines would point nowhere.
  func checkView(in project: BuiltProject) throws {
    guard let view = request.view, let file = request.file,
      let start = project.previews.filter({ isChosenFile($0.file) }).map(\.line).max(),
      let error = project.errors.first(where: { isChosenFile($0.file) && $0.line >= start })
    else { return }
    throw UsageError(
      "--view '\(view)' doesn't compile at the end of \(console.path(of: file)): \(error.message). "
        + "Give an expression that would be the body of a #Preview there.")
  }

  func isChosenFile(_ path: String?) -> Bool {
    guard let file = request.file, let path, path.hasSuffix(file.lastPathComponent) else {
      return false
    }
    return URL(path: path, from: root).resolved == file.resolved
  }
}
