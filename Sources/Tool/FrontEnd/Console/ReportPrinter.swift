import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// Tells the results to whoever asked: the terminal or `--json`, `--junit`, and GitHub Actions.
package struct ReportPrinter {
  package let console: Console
  package let settings: Settings
  package let command: Subcommand
  /// Nil where the project isn't at hand.
  package var root: URL?
  package var output: URL?
  package var acceptCommand: String?

  package init(
    console: Console, settings: Settings, command: Subcommand, root: URL? = nil, output: URL? = nil
  ) {
    self.console = console
    self.settings = settings
    self.command = command
    self.root = root
    self.output = output
  }

  /// Returns the exit status. `advice` follows the summary, and says what to do next.
  package func print(_ assessment: Assessment, advice: [String] = []) throws -> Int32 {
    let report = assessment.report
    if settings.printsJSON {
      console.errors.print(terminal(for: console.errors).preamble(of: report))
      console.output.write(try report.json())
    } else if command == .list {
      console.errors.print(terminal(for: console.errors).preamble(of: report))
      console.output.print(terminal(for: console.output).listing(of: report))
    } else {
      let isQuiet = assessment.exitStatus == 0 && !settings.isVerbose && assessment.isVerification
      let terminal = terminal(for: console.output)
      console.output.print(
        (command == .render || settings.printsTree ? terminal.pictures(of: report) : [])
          + terminal.summary(of: assessment) + (isQuiet ? [] : advice.map { $0.printable() }))
    }
    if let junit = settings.junit {
      try WritePolicy.junit.write(Array(JUnitReport(assessment).xml.utf8), to: junit.path)
    }
    if console.environment["GITHUB_ACTIONS"] == "true",
      [.verify, .test, .record, .audit, .merge].contains(command) || report.errors != nil
    {
      printForGitHub(GitHubReport(assessment))
    }
    if report.drewNothing, report.errors == nil {
      console.printError(UsageError("Not one preview could be drawn. Each says why in the report."))
    }
    return assessment.exitStatus
  }

  package func terminal(for stream: Console.Stream) -> TerminalReport {
    TerminalReport(
      style: console.style(for: stream), root: root.map(console.path) ?? ".",
      output: output.map(console.path) ?? ".", isVerbose: settings.isVerbose,
      acceptCommand: acceptCommand)
  }

  private func printForGitHub(_ report: GitHubReport) {
    // A merge has no root, and its shards have made their own annotations.
    if let root {
      let context = console.environment["GITHUB_WORKSPACE"].map(URL.init(file:))
      let place = root.realPath.displayPath(from: (context ?? console.workingDirectory).realPath)
      let stream = settings.printsJSON || command == .list ? console.errors : console.output
      stream.print(report.annotations(root: place))
    }
    guard let summary = console.environment["GITHUB_STEP_SUMMARY"] else { return }
    do {
      try AppendingFile(path: summary).append(report.stepSummary)
    } catch {
      console.errors.print("The step summary is left out. \(error)")
    }
  }
}
