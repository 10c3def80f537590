extension Option {
  /// Every option, in the order of the help.
  static let all: [Option] = selecting + folders + drawing + acting + comparing + running + writing

  private static let draws: Set<Subcommand> = [.record, .verify, .render, .audit, .watch]
  private static let builds: Set<Subcommand> = draws.union([.list])
  private static let runs: Set<Subcommand> = builds.union([.test])
  private static let accepts: Set<Subcommand> = [.accept, .review]
  private static let compares: Set<Subcommand> = [.record, .verify, .watch, .compare]
  private static let reports: Set<Subcommand> = runs.union([.accept, .merge, .compare])

  private static let selecting: [Option] = [
    Option(
      "filter", "PATTERN", kind: .list, reach: .commandLine, commands: runs.union(accepts),
      help: "Only ids that contain it or match it as a glob, or the previews at a path; repeatable"
    ) { settings, value in
      settings.filter.patterns.append(try value.nonEmpty())
      settings.filter.workingDirectory = value.base
    },
    Option(
      "cause", "CODE", kind: .list, reach: .commandLine, commands: accepts,
      help: "Only the changes with this cause, by the code or the words that verify printed"
    ) { $0.causes.append(try $1.nonEmpty()) },
    Option(
      "target", "NAME", key: "targets", kind: .list, reach: .project, commands: runs,
      help: """
        Repeatable (default: the iOS app and its local packages, or a package's libraries; for \
        test, every unit test target)
        """
    ) { $0.targets.append(try $1.nonEmpty()) },
    Option(
      "shard", "I/N", kind: .text, reach: .commandLine, commands: runs,
      help: "Only part I of N, counted from 1"
    ) { settings, value in
      guard let shard = Shard(value.text) else {
        throw value.invalid("I/N with I from 1 to N, such as 2/3")
      }
      settings.shard = shard
    },
  ]

  private static let folders: [Option] = [
    Option(
      "references", "DIR", kind: .path, reach: .project,
      commands: accepts.union([.record, .verify, .test, .list, .audit, .watch, .doctor]),
      help: "Where the references are (default: __Snapshots__ in the root)"
    ) { $0.references = try $1.path() },
    Option(
      "output", "DIR", kind: .path, reach: .project,
      commands: accepts.union([.verify, .test, .watch, .render, .audit, .merge]),
      help: """
        The folder of the report and its pictures (default: .stills/output in the root; for render \
        .stills/rendered, for audit .stills/audit)
        """
    ) { $0.output = try $1.path() },
    Option(
      "from", "DIR", kind: .path, reach: .commandLine, commands: accepts,
      help: "An output folder from elsewhere, such as a CI artifact"
    ) { $0.output = try $1.path() },
  ]

  private static let drawing: [Option] = [
    Option(
      "ios", "N", kind: .number, reach: .project, commands: runs,
      help: "Draw as iOS 18 or 26 (default: that of the references, or else 26)"
    ) { $0.system = try $1.system() },
    Option(
      "device", "NAME", kind: .text, reach: .preview, commands: builds,
      help: "For previews that name no device (default: iPhone 16)"
    ) { $0.preview.device = try $1.deviceName() },
    Option(
      "scale", "N", kind: .number, reach: .preview, commands: builds,
      help: "Pixels per point (default: the device's)"
    ) { $0.preview.scale = try $1.number(in: 0.25...8) },
    Option(
      "variants", "LIST", kind: .list, reach: .preview, commands: builds,
      help: """
        Extra pictures per preview, comma-separated: dark, rtl, landscape, a Dynamic Type size \
        (accessibility3), locale=de, device=NAME, ios=18; + joins several in one
        """
    ) { $0.preview.variants = ($0.preview.variants ?? []) + (try $1.variants()) },
    Option(
      "date", "ISO8601", kind: .text, reach: .preview, commands: runs,
      help: "The frozen clock (default: 2025-01-15T09:41:00Z)"
    ) { $0.preview.date = try $1.date() },
    Option(
      "delay", "SECONDS", kind: .number, reach: .preview, commands: builds,
      help: "How far the clock is advanced before the picture (default: 0)"
    ) { $0.preview.delay = try $1.number(in: 0...86400) },
    Option(
      "expand-scroll-views", kind: .flag, reach: .preview, commands: builds,
      help: "Grow the first scroll view or list to its content"
    ) { $0.preview.expandsScrollViews = $1.isOn },
    Option(
      "crop", kind: .flag, reach: .preview, commands: builds,
      help: "Trim each picture to its content, with a small margin"
    ) { $0.preview.crops = $1.isOn },
  ]

  private static let acting: [Option] = [
    Option(
      "view", "CODE", kind: .text, reach: .commandLine, commands: [.render, .audit],
      help: "Draw this expression in the scope of the Swift file that is PATH"
    ) { $0.view = try $1.nonEmpty() },
    Option(
      "step", "STEP", kind: .list, reach: .commandLine, commands: [.render, .audit],
      help: """
        Act before the picture; repeatable: tap "Add", type "text" into "Name", clear "Name", \
        toggle "Wi-Fi", select "Blue" in "Colour", scroll to "Total", swipe "Milk" left, \
        press "Photo", back, wait 2
        """
    ) { $0.steps.append(try $1.step()) },
    Option(
      "tree", kind: .flag, reach: .commandLine, commands: [.render, .audit],
      help: "Outline what is on each screen"
    ) { $0.printsTree = $1.isOn },
  ]

  private static let comparing: [Option] = [
    Option(
      "tolerance", "N", kind: .number, reach: .preview, commands: compares,
      help: "A pixel is equal if no channel differs by more than N of 255 (default: 0)"
    ) { $0.preview.tolerance = try $1.integer(in: 0...255) },
    Option(
      "perceptual", "D", kind: .number, reach: .preview, commands: compares,
      help: "Or if its CIE94 ΔE is at most D (default: off)"
    ) { $0.preview.perceptual = try $1.number(in: 0...100) },
    Option(
      "max-pixels", "N", kind: .number, reach: .preview, commands: compares,
      help: "Unequal pixels allowed (default: 0)"
    ) { $0.preview.maxPixels = try $1.integer(in: 0...Int.max) },
    Option(
      "max-ratio", "R", kind: .number, reach: .preview, commands: compares,
      help: "The same as a share of all pixels, from 0 to 1; with both, the smaller counts"
    ) { $0.preview.maxRatio = try $1.number(in: 0...1) },
  ]

  private static let running: [Option] = [
    Option(
      "jobs", "N", kind: .number, reach: .project, commands: runs,
      help: "Previews or tests run at once (default: the number of cores)"
    ) { $0.jobs = try $1.integer(in: 1...256) },
    Option(
      "timeout", "SECONDS", kind: .number, reach: .preview, commands: runs,
      help: "The time that one preview or test may take (default: 10)"
    ) { $0.preview.timeout = try $1.number(in: 0.01...86400) },
    Option(
      "repeat", "N", kind: .number, reach: .project, commands: draws,
      help: "Draw N times; a preview that varies fails (default: 1)"
    ) { $0.repeatCount = try $1.integer(in: 1...10000) },
    Option(
      "strict", kind: .flag, reach: .project, commands: runs.union([.merge]),
      help: "Exit 1 on any warning or unsupported preview"
    ) { $0.isStrict = $1.isOn },
    Option(
      "watch", kind: .flag, reach: .commandLine, commands: [.test],
      help: "Run again on every save"
    ) { $0.watches = $1.isOn },
  ]

  private static let writing: [Option] = [
    Option(
      "record", "MODE", kind: .text, reach: .commandLine, commands: [.test],
      help:
        "Which references to write: all, failed, missing or never (default: missing; in CI never)"
    ) { settings, value in
      guard ["all", "failed", "missing", "never"].contains(value.text) else {
        throw value.invalid("all, failed, missing or never")
      }
      settings.recordMode = value.text
    },
    Option(
      "prune", kind: .flag, reach: .commandLine, commands: accepts.union([.record]),
      help: "Delete the references that no preview owns"
    ) { $0.prunes = $1.isOn },
    Option(
      "allow-gaps", kind: .flag, reach: .commandLine, commands: accepts.union([.record]),
      help: "Take pictures in which code was newly cut; record also lists errors as known"
    ) { $0.allowsGaps = $1.isOn },
    Option(
      "accept", kind: .flag, reach: .commandLine, commands: [.audit],
      help: "Store today's findings beside the references, so that only new ones fail"
    ) { $0.acceptsFindings = $1.isOn },
    Option(
      "verbose", kind: .flag, reach: .project, commands: reports,
      help: "Also print standing notes, accepted findings, and each change of a shared cause"
    ) { $0.isVerbose = $1.isOn },
    Option(
      "diff", "FILE", kind: .path, reach: .commandLine, commands: [.compare],
      help: "Write a picture of the differences"
    ) { $0.diff = try $1.path() },
    Option(
      "json", kind: .flag, reach: .project, commands: reports,
      help: "Print the report as JSON on standard output"
    ) { $0.printsJSON = $1.isOn },
    Option(
      "junit", "FILE", kind: .path, reach: .project, commands: reports,
      help: "Write the report as JUnit XML"
    ) { $0.junit = try $1.path() },
  ]
}
