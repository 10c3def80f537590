import Foundation
import StillsRasterizer
import StillsSVG
import StillsSupport
import StillsTypesetter
import Synchronization

/// The Bootstrap Icons files from which symbols are drawn, each read when first needed.
package final class IconSet: Sendable {
  package struct NotInstalled: Error, Equatable, CustomStringConvertible {
    package let folder: String

    package var description: String {
      "The icons that stand in for SF Symbols are not in \(folder). Install them with "
        + "`apt-get install bootstrap-icons`."
    }
  }

  private struct Key: Hashable {
    var name: String
    var weight: Int
  }

  private struct State {
    var pinnedFolder: String?
    var symbols: [Key: SymbolGlyph] = [:]
  }

  package static let shared: IconSet = {
    let icons = IconSet()
    icons.usePinnedFolder(PinnedFonts.nearest)
    return icons
  }()

  private let systemFolder: String
  private let state: Mutex<State> = Mutex(State())

  /// Takes the folder under which Debian keeps `bootstrap-icons` and `doc`.
  package init(systemFolder: String = "/usr/share") {
    self.systemFolder = systemFolder
  }

  package var licensePath: String { "\(systemFolder)/doc/bootstrap-icons/copyright" }

  /// Prefers the icons in this folder, which holds copies under their own file names.
  package func usePinnedFolder(_ path: String?) {
    state.withLock { $0 = State(pinnedFolder: path) }
  }

  package func symbol(named name: String, weight: Int = 400) -> SymbolGlyph {
    let key = Key(name: name, weight: min(max(weight, 100), 900))
    if let known = state.withLock({ $0.symbols[key] }) { return known }
    let symbol = SymbolGlyph(name: name, weight: key.weight, icons: self)
    state.withLock { $0.symbols[key] = symbol }
    return symbol
  }

  /// The paths of all the files that any symbol can be drawn from, in order of name.
  package func files() -> [String] {
    let icons = Set(Recipe.all.values.flatMap { Recipe($0).icons })
    return icons.flatMap { [$0, "\($0)-fill"] }.sorted().compactMap(path(of:))
  }

  /// A digest of the names and contents of `files()`, wherever they lie.
  package func digest() -> Digest {
    var bytes: [UInt8] = []
    for path in files() {
      bytes += (path.split(separator: "/").last ?? "").utf8
      bytes += FileManager.default.contents(atPath: path) ?? Data()
    }
    return Digest(bytes)
  }

  package func checkInstalled() throws(NotInstalled) {
    if path(of: "heart") == nil { throw NotInstalled(folder: installedFolder) }
  }

  /// An icon's fills, on its grid of 16 by 16.
  func artwork(of icon: String) -> Artwork? {
    guard let path = path(of: icon), let data = FileManager.default.contents(atPath: path),
      let image = try? SVGImage(data: Array(data))
    else { return nil }
    let fills = image.items.filter { if case .fill = $0 { true } else { false } }
    return fills.isEmpty ? nil : Artwork(items: fills)
  }

  private var installedFolder: String { "\(systemFolder)/bootstrap-icons/svg" }

  private func path(of icon: String) -> String? {
    [state.withLock { $0.pinnedFolder }, installedFolder].compactMap { $0 }
      .map { "\($0)/\(icon).svg" }.first(where: FileManager.default.fileExists(atPath:))
  }
}
