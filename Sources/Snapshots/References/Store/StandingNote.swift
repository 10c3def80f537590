import StillsSupport

/// How a notice or a warning is remembered as one that a team has seen.
package enum StandingNote {
  /// It leaves out lines, so that code may move, and is a digest, so that it holds no one's paths.
  package static func key(of text: String) -> String {
    String(Digest.hex64(text.replacing(#/\.swift:\d+(:\d+)?/#, with: ".swift")).prefix(12))
  }

  /// The keys that stand after a run. Only one that `seesAll` can tell that an old note is gone.
  package static func keys(of notes: [String], after old: Set<String>, seesAll: Bool) -> Set<String>
  {
    Set(Set(notes).map(key)).union(seesAll ? [] : old)
  }
}
