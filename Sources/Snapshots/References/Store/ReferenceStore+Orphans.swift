import Foundation
import StillsRasterizer
import StillsSupport

extension ReferenceStore {
  /// The ids of the PNG files below a module's or a group's folder, sorted.
  package func ids(under prefix: String) -> [String] {
    files(under: prefix).filter { $0.hasSuffix(".png") }.map { String($0.dropLast(4)) }
      .filter { (try? Self.validate($0)) != nil }.sorted()
  }

  /// The references in the given modules that nothing owns.
  ///
  /// A preview's id owns its variants, and `<Module>/<Group>` owns everything below it.
  package func orphans(inModules modules: Set<String>, owners: Set<String>) -> [String] {
    let owners = Set(owners.map(Self.withoutVariant))
    return modules.sorted().flatMap(ids(under:)).filter { id in
      !owners.contains(Self.withoutVariant(id)) && !owners.contains(FileStorage.folder(of: id))
    }
  }

  /// For each missing id, given with its `Bitmap.digest`, an orphan with the same pixels.
  ///
  /// No orphan is used twice. Among equals, one that kept its name or its group goes first.
  package func renames(of missing: [String: Digest], among orphans: [String]) -> [String: String] {
    guard !missing.isEmpty else { return [:] }
    var candidates: [Digest: [String]] = [:]
    for orphan in orphans.sorted() {
      guard let bitmap = try? reference(for: orphan)?.decode() else { continue }
      candidates[bitmap.digest, default: []].append(orphan)
    }
    var renames: [String: String] = [:]
    let keptParts: [(String) -> String] = [Self.name, FileStorage.folder, { _ in "" }]
    for part in keptParts {
      for (id, digest) in missing.sorted(by: { $0.key < $1.key }) where renames[id] == nil {
        if let index = candidates[digest]?.firstIndex(where: { part($0) == part(id) }) {
          renames[id] = candidates[digest]?.remove(at: index)
        }
      }
    }
    return renames
  }

  /// Deletes a picture that Stills wrote, and the folders that this empties.
  ///
  /// Returns false, having deleted nothing, for any other file.
  package func prune(_ id: String) throws -> Bool {
    let path = try path(for: id)
    guard (try? PictureFile.read(at: path))?.isWrittenByStills == true else { return false }
    guard unlink(path) == 0 || errno == ENOENT else {
      throw FileStorage.Failure(action: "delete", path: path, code: errno)
    }
    var folder = FileStorage.folder(of: id)
    while folder != ".", rmdir("\(directory)/\(folder)") == 0 {
      folder = FileStorage.folder(of: folder)
    }
    return true
  }

  /// Deletes the half-written temporary files that a killed run left behind.
  package func removeAbandonedWrites() {
    let hidden = files(under: ".").filter { Self.name(of: $0).hasPrefix(".") }
    for folder in Set(hidden.map(FileStorage.folder)) {
      FileStorage.removeAbandonedWrites(in: "\(directory)/\(folder)")
    }
  }

  /// Links to folders are not followed, so nothing outside the store is ever listed.
  private func files(under prefix: String) -> [String] {
    let paths = try? FileManager.default.subpathsOfDirectory(atPath: "\(directory)/\(prefix)")
    return (paths ?? []).map { "\(prefix)/\($0)" }
  }

  private static func name(of id: String) -> String {
    String(Substring(id.utf8.split(separator: UInt8(ascii: "/")).last ?? id[...].utf8))
  }

  private static func withoutVariant(_ id: String) -> String {
    let base = name(of: id).utf8.prefix { $0 != UInt8(ascii: ".") }
    return "\(FileStorage.folder(of: id))/\(Substring(base))"
  }
}
