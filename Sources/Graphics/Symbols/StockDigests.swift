import StillsSupport
import StillsTypesetter

/// Digests of the stock fonts and icons, by which a reference tells that it was drawn with others.
package struct StockDigests {
  package static let iconPackage: String = "bootstrap-icons"

  /// One for each Debian package, as a manifest keeps them.
  package let byPackage: [String: String]
  /// One for all, as a reference with no manifest keeps it.
  package let whole: String

  package init() throws {
    let fonts = try FontLibrary.shared.files().map { (file: $0, digest: try $0.digest()) }
    let icons = IconSet.shared.digest()
    var digests = Dictionary(grouping: fonts, by: \.file.package).mapValues { fonts in
      Digest(fonts.map { $0.file.name + $0.digest.hex }.joined()).hex
    }
    digests[Self.iconPackage] = icons.hex
    byPackage = digests
    whole = Digest((fonts.map(\.digest) + [icons]).flatMap(\.bytes)).hex
  }
}
