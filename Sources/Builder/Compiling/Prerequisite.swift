/// Something other than Swift for iOS that Swift is compiled against: C code, or a macro.
struct Prerequisite: Codable {
  /// Of everything that went in.
  var fingerprint: String = ""
  /// For the compiler of every module that reaches it.
  var flags: [String] = []
  /// For the compiler of the target's own Swift.
  var ownFlags: [String] = []
  var objects: [String] = []
  var libraries: [String] = []
  /// Whether Swift can import it.
  var isModule: Bool = false
  /// Whether declarations had to be left out, so that a name that can't be found may be one.
  var isPartial: Bool = false
  var notice: String?

  func withPaths(_ change: (String) -> String) -> Prerequisite {
    var changed = self
    changed.flags = flags.map(change)
    changed.ownFlags = ownFlags.map(change)
    changed.objects = objects.map(change)
    return changed
  }
}
