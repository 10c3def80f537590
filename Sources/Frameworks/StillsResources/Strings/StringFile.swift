import Foundation

/// The files that hold an app's translations.
package enum StringFile {
  /// Why a file of strings can't be read whole. Nil if it can, or if it is of another kind.
  package static func fault(in file: URL) -> String? {
    do {
      switch file.lastPathComponent.fileExtension {
      case "xcstrings": _ = try StringTable(catalog: file.contents())
      case "strings", "stringsdict":
        let data = try file.contents()
        // A compiled table is valid, and warns where a picture needs it.
        if !data.starts(with: "bplist".utf8) { _ = try StringTable(propertyList: data) }
      default: break
      }
      return nil
    } catch {
      return "\(error)"
    }
  }
}
