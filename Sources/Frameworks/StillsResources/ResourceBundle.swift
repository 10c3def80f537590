import Foundation
import StillsSupport
import Synchronization

/// A folder of resources as they lie in a project, uncompiled: catalogs, strings, fonts and files.
package final class ResourceBundle: Sendable {
  package let folder: URL

  let catalog: Cache<URL, AssetCatalog> = Cache()
  let colors: Cache<AssetRequest, AdaptiveColor?> = Cache()
  let images: Cache<AssetRequest, AssetImage?> = Cache(capacity: 64)
  let tables: Cache<URL, StringTable?> = Cache()
  let tableSources: Cache<TableRequest, [TableRequest.Source]> = Cache()
  private let infoLists: Cache<URL, [String: String]> = Cache()
  private let listings: Cache<URL, [String]> = Cache()

  private static let bundles: Cache<String, ResourceBundle> = Cache()
  private static let currentMain: Mutex<ResourceBundle> = Mutex(shared(for: .main))

  package init(folder: URL) { self.folder = folder }

  /// The app's resources, which are those of `Bundle.main` until this is set.
  package static var main: ResourceBundle {
    get { currentMain.withLock { $0 } }
    set { currentMain.withLock { $0 = newValue } }
  }

  package static func of(_ bundle: Bundle?) -> ResourceBundle {
    guard let bundle, bundle !== Bundle.main, bundle.bundlePath != Bundle.main.bundlePath else {
      return main
    }
    return shared(for: bundle)
  }

  private static func shared(for bundle: Bundle) -> ResourceBundle {
    bundles.value(for: bundle.bundlePath) { _ in ResourceBundle(folder: bundle.bundleURL) }
  }

  /// The paths of the fonts that the bundle carries, at its top or in a folder there.
  package var fontFiles: [String] {
    let folders = entries(of: folder).filter { !$0.contains(".") }.map(folder.child)
    return ([folder] + folders).flatMap { folder in
      entries(of: folder).filter { ["ttf", "otf", "ttc"].contains($0.fileExtension) }
        .map { folder.child($0).path }
    }
  }

  /// A string of the bundle's Info.plist.
  func info(_ key: String) -> String? {
    guard let file = file(named: "Info.plist", in: folder) else { return nil }
    let strings = infoLists.value(for: file) {
      reading("property list", "Info.plist", warnings: &$0) { _ in
        let list = try Document(propertyList: file.contents())
        return list.keys.reduce(into: [:]) { $0[$1] = list[$1].string }
      } ?? [:]
    }
    return strings[key].flatMap { $0.isEmpty ? nil : $0 }
  }

  /// The names in a folder, sorted so that nothing depends on the file system's order.
  func entries(of folder: URL) -> [String] {
    listings.value(for: folder) { _ in folder.sortedEntries }
  }

  /// The file with a name in a folder, however either spells its accents.
  func file(named name: String, in folder: URL) -> URL? {
    entries(of: folder).first { $0 == name }.map(folder.child)
  }
}
