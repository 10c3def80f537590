import Foundation
import StillsProjectBuilder
import StillsReferences
import StillsReports

/// accept.sh: what `accept --prune` does, for a machine that has only a POSIX shell.
struct AcceptScript {
  private let references: String
  /// A file that tells the project's root from other folders while there are no references yet.
  private let landmark: String
  private var steps: [String] = []

  /// Nil for a report that involved no references.
  init?(report: Report, output: OutputFolder) throws {
    guard let references = report.references else { return nil }
    self.references = references
    landmark = report.snapshots.lazy.compactMap(\.file).first ?? references
    steps = report.snapshots.compactMap { Self.step(for: $0, in: output) }
    if try output.manifestChange() != nil { steps.append("put manifest.json") }
  }

  func write(to output: OutputFolder) throws {
    let path = (output.url / OutputFolder.scriptName).path
    try FileStorage.write(Array(text.utf8), to: path)
    chmod(path, 0o755)
  }

  private static func step(for result: SnapshotResult, in output: OutputFolder) -> String? {
    let name = "\(result.id).png".shellQuoted
    let copy = result.referenceCopy.flatMap { try? output.picture($0) }
    if result.status == .orphaned {
      return copy?.isWrittenByStills == true ? "delete \(name)" : "keep \(name)"
    }
    guard let actual = result.actual else { return nil }
    let objection = copy?.objection(toGaps: (try? output.picture(actual))?.notes?.gaps ?? [])
    return "\(objection == nil ? "put" : "put_with_gaps") \(name)"
  }

  private var text: String {
    #"""
    #!/bin/sh
    # Takes this folder's pictures as the references: adds, replaces and deletes. Needs no Stills.
    # Usage, in the project's root:  sh accept.sh [--allow-gaps] [ROOT]
    set -eu
    here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
    references=\#(references.shellQuoted)
    landmark=\#(landmark.shellQuoted)
    status=0
    allow_gaps=no
    root=
    for argument in "$@"; do
      case $argument in
        --allow-gaps) allow_gaps=yes ;;
        -*) echo "Usage: sh accept.sh [--allow-gaps] [ROOT]" >&2; exit 2 ;;
        *) root=$argument ;;
      esac
    done
    if [ -n "$root" ]; then
      cd -- "$root" || exit 2
    elif [ ! -d "./$references" ] && [ ! -e "./$landmark" ]; then
      echo "This is not the project's root. Run the script there, or name the root after it." >&2
      exit 2
    fi

    refuse() { printf 'refused  %s: %s\n' "$1" "$2" >&2; status=1; }

    # Whether a reference is still what it was when it was verified.
    unchanged() {
      if [ -e "$here/reference/$1" ]; then
        cmp -s "$here/reference/$1" "./$references/$1"
      else
        [ ! -e "./$references/$1" ]
      fi
    }

    put() {
      target=./$references/$1
      if cmp -s "$here/actual/$1" "$target"; then return; fi
      if [ ! -f "$here/actual/$1" ]; then refuse "$1" "its picture is missing"; return; fi
      if ! unchanged "$1"; then refuse "$1" "the reference has changed since"; return; fi
      mkdir -p "${target%/*}"
      cp "$here/actual/$1" "${target%/*}/.stills-writing-$$-0"
      mv -f "${target%/*}/.stills-writing-$$-0" "$target"
      printf 'recorded %s\n' "$1"
    }

    put_with_gaps() {
      if [ "$allow_gaps" = yes ]; then put "$1"; else refuse "$1" "code is newly cut; give --allow-gaps"; fi
    }

    delete() {
      target=./$references/$1
      if [ ! -e "$target" ]; then return; fi
      if ! unchanged "$1"; then refuse "$1" "the reference has changed since"; return; fi
      rm -f "$target"
      rmdir "${target%/*}" 2>/dev/null || true
      printf 'pruned   %s\n' "$1"
    }

    keep() { printf 'kept     %s: an orphan that Stills did not write\n' "$1"; }

    \#(steps.joined(separator: "\n"))
    exit "$status"

    """#
  }
}
