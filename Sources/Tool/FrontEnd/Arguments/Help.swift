/// The text of `--help`, made from the tables of commands and options.
enum Help {
  private static let width: Int = 80

  private static let pathNote: String = """
    PATH is a Package.swift, an .xcodeproj or .xcworkspace, XcodeGen's project.yml, a manifest of \
    Tuist, a folder or one Swift file, and defaults to the current folder. \
    A file in a project means its previews, built with its module. The project's folder is the \
    root, where snapshot.json may hold options.
    """

  static var overview: String {
    [
      "Snapshot tests from the SwiftUI previews of an iOS project, on Linux.",
      "Usage: snapshot COMMAND [PATH] [OPTIONS]",
      "Commands:\n" + table(Subcommand.allCases.map { ($0.rawValue, $0.summary) }),
      paragraph(pathNote),
      paragraph(
        """
        Exits 0 when all is well, 1 when a snapshot needs attention, and 2 when the command can't \
        run. 'snapshot COMMAND --help' lists a command's options; 'snapshot --version' prints the \
        version.
        """),
    ].joined(separator: "\n\n")
  }

  static func text(for command: Subcommand) -> String {
    var sections = [
      paragraph("\(command.summary). \(command.discussion)"),
      "Usage: \(command.usage)\(command.options.isEmpty ? "" : " [OPTIONS]")",
    ]
    if command.takesProject { sections.append(paragraph(pathNote)) }
    if !command.options.isEmpty {
      sections.append("Options:\n" + table(command.options.map { ($0.usage, $0.help) }))
    }
    return sections.joined(separator: "\n\n")
  }

  private static func table(_ rows: [(term: String, meaning: String)]) -> String {
    let indent = (rows.map(\.term.count).max() ?? 0) + 4
    return rows.map { term, meaning in
      let gap = String(repeating: " ", count: indent - 2 - term.count)
      return "  " + term + gap + paragraph(meaning, indent: indent)
    }.joined(separator: "\n")
  }

  private static func paragraph(_ text: String, indent: Int = 0) -> String {
    var lines: [String] = []
    for word in text.split(separator: " ") {
      if let last = lines.last, indent + last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
    return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
  }
}
