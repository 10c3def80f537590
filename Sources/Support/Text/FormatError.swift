/// Why a file can't be used, worded to follow its name and a colon.
package struct FormatError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
