import Foundation

/// A command line, understood.
enum Invocation {
  case run(Arguments)
  case help(Subcommand?)
  case version

  init(_ words: [String], workingDirectory: URL) throws {
    switch words.first {
    case nil: throw UsageError("Name a command.\n\n" + Help.overview)
    case "--version": self = .version
    case "--help", "-h", "help":
      var rest = words.dropFirst()
      self = .help(rest.isEmpty ? nil : try Self.takeCommand(from: &rest))
    default:
      var rest = words[...]
      let command = try Self.takeCommand(from: &rest)
      let asksForHelp = rest.prefix { $0 != "--" }.contains { $0 == "--help" || $0 == "-h" }
      self =
        asksForHelp
        ? .help(command) : .run(try Arguments(command, rest, workingDirectory: workingDirectory))
    }
  }

  private static func takeCommand(from words: inout ArraySlice<String>) throws -> Subcommand {
    let first = words.popFirst() ?? ""
    if let command = Subcommand(rawValue: first) { return command }
    if let second = words.first, let command = Subcommand(rawValue: "\(first) \(second)") {
      words.removeFirst()
      return command
    }
    if first == "fonts", words.first == "--help" || words.first == "-h" { return .pinFonts }
    if first.hasPrefix("-") {
      throw UsageError("Name the command before its options, as in 'snapshot verify \(first)'.")
    }
    let advice = Suggestion.advice(for: first, among: Subcommand.allCases.map(\.rawValue))
    throw UsageError("Unknown command '\(first)'.\(advice) 'snapshot --help' lists the commands.")
  }
}
