import Foundation
import StillsSupport

/// Where each named asset of a bundle's catalogs lies.
struct AssetCatalog: Sendable {
  /// The kinds of asset, by their folders' extensions.
  enum Kind: String, Sendable {
    case color = "colorset"
    case image = "imageset"
    case symbol = "symbolset"
    case data = "dataset"
  }

  private var folders: [Kind: [String: URL]] = [:]

  private static let maximumDepth: Int = 32

  /// Where two catalogs hold one name, the first wins.
  init(catalogs: [URL], warnings: inout [String]) {
    var visited: Set<String> = []
    for catalog in catalogs { add(catalog, prefix: "", depth: 0, &visited, &warnings) }
  }

  func folder(of kind: Kind, named name: String) -> URL? { folders[kind]?[name] }

  private mutating func add(
    _ group: URL, prefix: String, depth: Int, _ visited: inout Set<String>,
    _ warnings: inout [String]
  ) {
    guard visited.insert(group.resolvingSymlinksInPath().path).inserted else { return }
    guard depth <= Self.maximumDepth else {
      let name = group.lastPathComponent
      return warnings.append(
        "The asset folder \"\(name)\" is over \(Self.maximumDepth) levels deep and is left out")
    }
    let entries = group.sortedEntries
    var prefix = prefix
    if depth > 0, entries.contains("Contents.json") {
      do {
        let isNamespace = try group.assetContents()["properties"]["provides-namespace"].isTrue
        if isNamespace { prefix += group.lastPathComponent + "/" }
      } catch {
        warnings.append("The asset folder \"\(group.lastPathComponent)\" can't be read: \(error)")
      }
    }
    for entry in entries where entry != "Contents.json" && !entry.hasPrefix(".") {
      if let kind = Kind(rawValue: entry.fileExtension) {
        let name = prefix + entry.fileStem
        if folders[kind]?[name] == nil { folders[kind, default: [:]][name] = group.child(entry) }
      } else if !entry.fileExtension.hasSuffix("iconset") {
        add(group.child(entry), prefix: prefix, depth: depth + 1, &visited, &warnings)
      }
    }
  }
}

extension URL {
  /// The description of the asset or group in this folder.
  func assetContents() throws -> Document { try Document(json: child("Contents.json").contents()) }

  /// The file that an entry of an asset's description names.
  func assetFile(named name: String) throws -> URL {
    // Catalogs are made on file systems that ignore case.
    let entries = sortedEntries
    let match =
      entries.first { $0 == name } ?? entries.first { $0.lowercased() == name.lowercased() }
    guard let match else { throw FormatError("the file \(name) is missing") }
    return child(match)
  }
}
