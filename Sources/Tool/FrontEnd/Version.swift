/// The release of Stills.
package enum Version {
  package static let current: String = "0.1.0"

  /// A requirement with fewer parts, such as 0.1, allows every release that starts with it.
  package static func check(required: String) throws {
    let wanted = required.drop { $0 == "v" }.split(separator: ".", omittingEmptySubsequences: false)
    guard current.split(separator: ".").starts(with: wanted) else {
      throw UsageError(
        "This project requires Stills \(required), but this is \(current). Install that version, "
          + "or change \"requiredVersion\" and record again.")
    }
  }
}
