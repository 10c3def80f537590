/// What `snapshot` can be asked to do, with the words that describe it in the help.
package enum Subcommand: String, CaseIterable, Sendable {
  case record, verify, test, list, render, audit, accept, review, watch, merge, compare, doctor
  case pinFonts = "fonts pin"
  case completions

  /// The arguments that follow a command's name.
  struct Operands: Sendable {
    let usage: String
    let count: ClosedRange<Int>
  }

  var operands: Operands {
    switch self {
    case .merge: Operands(usage: "DIR...", count: 1...Int.max)
    case .compare: Operands(usage: "A.png B.png", count: 2...2)
    case .completions: Operands(usage: "SHELL", count: 1...1)
    default: Operands(usage: "[PATH]", count: 0...1)
    }
  }

  var takesProject: Bool { operands.count.lowerBound == 0 }

  var requiresOutput: Bool { self == .merge }

  var usage: String {
    "snapshot \(rawValue) \(operands.usage)\(requiresOutput ? " --output DIR" : "")"
  }

  var summary: String {
    switch self {
    case .record: "Write the references that are missing or have changed"
    case .verify: "Compare every preview with its reference"
    case .test: "Run the project's unit tests"
    case .list: "Print each snapshot's id, file and line"
    case .render: "Write each preview's picture, with no references involved"
    case .audit: "Check every preview for what is hard to see, read or use"
    case .accept: "Take the last verify's pictures as the references"
    case .review: "Go through the last verify's changes: accept, reject or skip"
    case .watch: "Verify again on every save"
    case .merge: "Join the outputs of several shards into one"
    case .compare: "Compare two PNG files"
    case .doctor: "Check the toolchain, libraries and fonts"
    case .pinFonts: "Copy the fonts and icons in use into the project"
    case .completions: "Print the completion script for bash, zsh or fish"
    }
  }

  var discussion: String {
    switch self {
    case .record:
      "Files that already match are not touched. Orphans are deleted only with --prune."
    case .verify:
      """
      Never writes a reference. The output folder gets report.html, report.json, accept.sh, and \
      the actual, reference and diff pictures of what is changed or missing.
      """
    case .test:
      """
      Runs XCTest and Swift Testing, each test in a process of its own. Pictures are compared with \
      the .stills.png files beside the simulator's references. The output folder is as for verify.
      """
    case .list: "Builds the project and finds its previews, but draws nothing."
    case .render:
      """
      Writes <id>.png for each snapshot and prints its path, and report.html as a gallery. With a \
      Swift file as PATH, it draws only that file's previews.
      """
    case .audit:
      """
      The rules are contrast, target, label, truncated, overlap, clipped, fixed-type and \
      untranslated. Only findings that --accept hasn't stored exit 1.
      """
    case .accept:
      """
      Compiles nothing. An entry whose reference has changed since it was verified is refused.
      """
    case .review:
      """
      Shows pictures inline in kitty, Ghostty, iTerm2 and WezTerm, and their paths elsewhere. A \
      rejected change is left out of a later accept; a skipped one is kept.
      """
    case .watch: "Rebuilds only what changed and keeps report.html current. Stop it with Ctrl-C."
    case .merge: "Exits as verify would have, or with 2 if a shard is missing."
    case .compare: "Exits 0 if B equals A within the tolerance, and 1 if not."
    case .doctor: "Exits 1 if something needs mending, and says how."
    case .pinFonts:
      "Commit the copy, with its licences, and any distribution draws the same pixels."
    case .completions: "For example, in ~/.bashrc: source <(snapshot completions bash)"
    }
  }

  var options: [Option] { Option.all.filter { $0.commands.contains(self) } }
}
