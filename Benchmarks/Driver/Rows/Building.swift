import Foundation

/// The waits for the compiler in an app with a missing module: cold, after edits, and from a cache.
enum Building {
  private struct Edit {
    let work: String
    let file: String
    /// The text as it is, and after each round.
    let texts: [String]
    let limit: Double
  }

  /// About 200 files.
  private static let featureCount: Int = 50
  /// The previews that are drawn after an edit.
  private static let filter: [String] = ["--filter", "Main/Row7/"]

  private static let edits: [Edit] = [
    Edit(
      work: "A number in a body", file: "Row7", texts: (10...13).map { ".padding(\($0))" }, limit: 2
    ),
    Edit(
      work: "A value in a `#Preview`", file: "Row7", texts: (3...6).map { "amount: \($0))" },
      limit: 2),
    Edit(
      work: "A new `@State`", file: "Row7",
      texts: (0...3).map { count in
        (0..<count).reversed().map { "@State var flag\($0) = false\n  " }.joined() + "var body"
      }, limit: 5),
    Edit(
      work: "One colour constant", file: "Theme",
      texts: ["teal", "indigo", "orange", "mint"].map { "Color.\($0)" }, limit: 5),
  ]

  static func rows(scratch: String) throws -> [Row] {
    let app = try GeneratedApp(folder: "\(scratch)/app", featureCount: featureCount)
    let cold = try list(app)
    let plain = try PlainCompile.cost(of: app.project)
    let coldRow = Row(
      work: "Cold build of \(app.fileCount) files, against one plain compile of them as cut",
      basis: "\(cold.cpu.duration) and \(plain.cpu.duration) of CPU time",
      figure: cold.cpu / plain.cpu, target: .atMost(1.5))
    return try [coldRow] + edits.map { try row(for: $0, in: app) }
      + [watchRow(app), restoredRow(app)]
  }

  static func growthRows(scratch: String) throws -> [Row] {
    let apps = try [featureCount * 2 / 5, featureCount * 4].map {
      try GeneratedApp(folder: "\(scratch)/app-\($0)", featureCount: $0)
    }
    let costs = try apps.map(list)
    return [
      Row(
        work: "Cold build of \(apps[1].fileCount) files against \(apps[0].fileCount)",
        basis: "\(costs[1].cpu.duration) and \(costs[0].cpu.duration) of CPU time",
        figure: costs[1].cpu / costs[0].cpu, target: .atMost(11))
    ]
  }

  private static func list(_ app: GeneratedApp) throws -> Cost {
    try app.project.run("list", expecting: app.featureCount * 2, "listed")
  }

  private static func row(for edit: Edit, in app: GeneratedApp) throws -> Row {
    let costs = try zip(edit.texts, edit.texts.dropFirst()).map { old, new in
      try app.edit(edit.file, replacing: old, with: new)
      let output = ["--output", "\(app.project.folder)-pictures"]
      return try app.project.run("render", options: filter + output, expecting: 1, "rendered")
    }
    return Row(
      work: "\(edit.work) → one file's picture",
      basis: "elapsed; \(costs.map(\.cpu).median.duration) of CPU time",
      figure: costs.map(\.wall).median, unit: " s", target: .atMost(edit.limit))
  }

  private static func watchRow(_ app: GeneratedApp) throws -> Row {
    try app.project.run("record", options: filter, expecting: 1, "recorded")
    let watch = try WatchSession(app.project, options: filter)
    defer { watch.stop() }
    try watch.awaitVerdict()
    let waits = try (13...15).map { number in
      let start = Stopwatch.seconds(on: CLOCK_MONOTONIC)
      try app.edit("Row7", replacing: ".padding(\(number))", with: ".padding(\(number + 1))")
      guard try watch.awaitVerdict().contains("1 changed") else {
        throw BenchmarkError("`watch` should have found one changed preview.")
      }
      return Stopwatch.seconds(on: CLOCK_MONOTONIC) - start
    }
    return Row(
      work: "A number in a body → new verdict, under `watch`", basis: "elapsed",
      figure: waits.median, unit: " s", target: .atMost(1))
  }

  private static func restoredRow(_ app: GeneratedApp) throws -> Row {
    let folder = "\(app.project.folder)-restored"
    let script = #"mkdir "$2" && tar -C "$1" -cf - . | tar -C "$2" -xmf -"#
    let log = "\(folder).log"
    _ = try Cost(running: ["sh", "-c", script, "sh", app.project.folder, folder], log: log)
    let cost = try Cost(running: [ScratchProject.command, "list", folder], log: log)
    let rounds = try String(contentsOfFile: log, encoding: .utf8).ranges(of: /Compiling|Checking/)
    return Row(
      work: "Rounds of compiling with a cache restored at another path",
      basis: "the run takes \(cost.cpu.duration) of CPU time", figure: Double(rounds.count),
      unit: "", target: .atMost(0))
  }
}
