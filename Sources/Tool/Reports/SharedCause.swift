import StillsReferences
import StillsSupport

/// One edit, and the snapshots that it alone has changed.
package struct SharedCause {
  let text: String
  let ids: [String]

  /// What `accept --cause` takes in place of the words, which hold the user's text.
  package static func code(of cause: String) -> String { String(Digest.hex64(cause).prefix(8)) }

  var title: String { "\(text) in \(counted(ids.count, "snapshot"))" }

  func acceptCommand(_ command: String) -> String { "\(command) --cause \(Self.code(of: text))" }
}
