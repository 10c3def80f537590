/// The names by which previews know their folders: the same in every run and every checkout.
package enum PreviewPaths {
  /// The worker's working folder.
  package static let home: String = "/proc/self/cwd"
  /// The folder that holds the main bundle, which a worker has open under this number.
  package static let bundleDescriptor: Int32 = 200
  /// The same for the top of the project's repository.
  package static let checkoutDescriptor: Int32 = 201

  package static func folder(_ descriptor: Int32) -> String { "/proc/self/fd/\(descriptor)" }
}
