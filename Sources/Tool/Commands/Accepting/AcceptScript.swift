import Foundation
import StillsReferences
import StillsReports
import StillsSupport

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
    steps = report.snapshots.compactMap { Self.put($0, of: report, in: output) }
    if try output.manifestChange() != nil { steps.append("put_manifest") }
    steps.append(#"if [ "$status" = 0 ]; then written=yes; else written=no; fi"#)
    steps += report.snapshots.filter { $0.status == .orphaned }.map {
      Self.delete($0, of: report, in: output)
    }
    if report.errors != nil { steps.append("refuse . 'the project has errors; see the report'") }
  }

  func write(to output: OutputFolder) throws {
    let path = (output.url / OutputFolder.scriptName).path
    try FileStorage.write(Array(text.utf8), to: path)
    chmod(path, 0o755)
  }

  private static func put(_ result: SnapshotResult, of report: Report, in output: OutputFolder)
    -> String?
  {
    guard let actual = result.actual else { return nil }
    let name = "\(result.id).png".shellQuoted
    if report.errors != nil, result.status == .changed {
      return "refuse \(name) 'the project has errors'"
    }
    let copy = result.referenceCopy.flatMap { try? output.picture($0) }
    let objection = copy?.objection(toCuts: (try? output.picture(actual))?.notes?.cuts ?? [])
    return "\(objection == nil ? "put" : "put_with_gaps") \(name)"
  }

  private static func delete(_ result: SnapshotResult, of report: Report, in output: OutputFolder)
    -> String
  {
    let name = "\(result.id).png".shellQuoted
    let copy = result.referenceCopy.flatMap { try? output.picture($0) }
    let rejected = report.snapshots.first { $0.renamedFrom == result.id && $0.actual == nil }
    let obstacle =
      copy?.isWrittenByStills == true
      ? Pruning(report: report).obstacle(to: result.id) ?? rejected.map { "\($0.id) was rejected" }
      : "an orphan that Stills did not write"
    return obstacle.map { "keep \(name) \($0.shellQuoted)" } ?? "delete \(name)"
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

    # The backslash keeps a name from giving a command to a CI runner.
    say() { printf '%-8s %s\n' "$1" "$2" | sed 's/\(##[A-Za-z]*\)\[/\1\\[/g'; }
    refuse() { say refused "$1: $2" >&2; status=1; }
    keep() { say kept "$1: $2"; }
    flush() { sync "$1" 2>/dev/null || sync; }

    if [ -d "./$references" ]; then
      find "./$references" -type f -name '.stills-writing-*' -exec rm -f {} +
    fi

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
      draft=${target%/*}/.stills-writing-$$-0
      if mkdir -p "${target%/*}" && cp "$here/actual/$1" "$draft" && flush "$draft" &&
        mv -f "$draft" "$target"; then
        say recorded "$1"
      else
        rm -f "$draft"
        refuse "$1" "it can't be written"
      fi
    }

    put_with_gaps() {
      if [ "$allow_gaps" = yes ]; then put "$1"; else refuse "$1" "code is newly cut; give --allow-gaps"; fi
    }

    # Its notes may be about what was refused, so they stay new until that is settled.
    put_manifest() {
      if [ "$status" = 0 ] || [ ! -e "./$references/manifest.json" ]; then
        put manifest.json
      else
        keep manifest.json "not every picture was written"
      fi
    }

    delete() {
      target=./$references/$1
      if [ ! -e "$target" ]; then return; fi
      if [ "$written" = no ]; then keep "$1" "not every picture was written"; return; fi
      if ! unchanged "$1"; then refuse "$1" "the reference has changed since"; return; fi
      rm -f "$target"
      rmdir "${target%/*}" 2>/dev/null || true
      say pruned "$1"
    }


    \#(steps.joined(separator: "\n"))
    exit "$status"

    """#
  }
}
