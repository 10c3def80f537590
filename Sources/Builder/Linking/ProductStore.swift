import Foundation
import StillsSupport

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
    let seal = product / ".seal"
    // Where the kernel can't confine previews, one may have written to the bundle.
    if (try? seal.contents()) != Self.state(of: product) {
      product.remove()
      let partial = folder / "partial"
      partial.remove()
      try partial.createFolder()
      try make(partial)
      try FileManager.default.moveItem(at: partial, to: product)
      try seal.update(to: Self.state(of: product))
    }
    if let lease = FileLock(product, shared: true, waits: true) { leases.append(lease) }
    return product
  }

  private static func state(of product: URL) -> Data {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: product.path)) ?? []
    let entries = paths.filter { $0 != ".seal" }.sorted().map { "\($0) \((product / $0).digest)" }
    return Data(Fingerprint.of(entries).utf8)
  }

  func removeUnused() {
    for product in folder.children where FileLock(product, waits: false) != nil { product.remove() }
  }
}
