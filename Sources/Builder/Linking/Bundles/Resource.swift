import Foundation
import StillsSupport

/// A file or folder that goes into a bundle as it is.
struct Resource {
  /// Folders that Xcode treats as one file.
  private static let wrapperExtensions: Set<String> = [
    "xcassets", "bundle", "xcdatamodeld", "xcdatamodel", "scnassets", "atlas", "docc", "icon",
    "xcodeproj", "xcworkspace", "playground", "framework", "xcframework", "rkassets", "mlpackage",
    "app", "xcresult", "xcarchive",
  ]
  /// What never reaches an app's bundle unless it is asked for.
  private static let codeExtensions: Set<String> = [
    "swift", "h", "m", "mm", "c", "cpp", "hpp", "metal", "entitlements", "xcconfig", "modulemap",
    "docc", "xcodeproj", "xcworkspace", "playground", "framework", "xcframework", "a", "xctestplan",
    "app", "xcresult", "xcarchive",
  ]

  var source: URL
  /// Relative to the bundle.
  var destination: String

  /// Placed at the top of the bundle, or in its language's folder.
  init(flattening source: URL) {
    self.source = source
    let language =
      source.parent.pathExtension == "lproj" ? source.parent.lastPathComponent + "/" : ""
    destination = language + source.lastPathComponent
  }

  static func isWrapper(_ url: URL) -> Bool {
    wrapperExtensions.contains(url.pathExtension)
  }

  static func isCode(_ url: URL) -> Bool {
    codeExtensions.contains(url.pathExtension) || url.lastPathComponent == "Info.plist"
  }

  /// The files in a folder, with each asset catalog and the like as one.
  static func files(in folder: URL) -> [URL] {
    isWrapper(folder) ? [folder].filter(\.exists) : folder.descendants { !isWrapper($0) }
  }
}
