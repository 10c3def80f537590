import Foundation

/// Keeps libraries and bundles under the fingerprint of their contents.
///
/// A product never changes, and is deleted only when no run holds it. So one run can go on drawing
/// while another builds a newer state of the project.
struct ProductStore {
  private let folder: URL
  private(set) var leases: [FileLock] = []

  init(in folder: URL) {
    self.folder = folder / "products"
  }

  /// The product's folder, which `make` fills if it is new.
  mutating func product(_ fingerprint: String, make: (URL) throws -> Void) throws -> URL {
    let product = folder / fingerprint
    if !product.exists {
      let partial = folder / "partial"
      partial.remove()
      try partial.createFolder()
      try make(partial)
      try FileManager.default.moveItem(at: partial, to: product)
    }
    if let lease = FileLock(product, shared: true, waits: true) { leases.append(lease) }
    return product
  }

  func removeUnused() {
    for product in folder.children where FileLock(product, waits: false) != nil { product.remove() }
  }
}
