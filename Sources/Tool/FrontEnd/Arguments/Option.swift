import Foundation

/// One setting: its flag, its key in snapshot.json, its help and how its value is read.
struct Option: Sendable {
  enum Kind: Sendable {
    case flag
    case number
    case text
    case path
    /// May be given several times; an array in snapshot.json.
    case list
  }

  /// Where else than on the command line an option may stand.
  enum Reach: Sendable {
    case commandLine
    case project
    /// In snapshot.json, and in its overrides too.
    case preview
  }

  /// The flag, without its dashes.
  let name: String
  let key: String
  let placeholder: String
  let kind: Kind
  let reach: Reach
  let commands: Set<Subcommand>
  let help: String
  /// Stores a value, which is "true" or "false" for a flag.
  let store: @Sendable (inout Settings, OptionValue) throws -> Void

  init(
    _ name: String, _ placeholder: String = "", key: String? = nil, kind: Kind, reach: Reach,
    commands: Set<Subcommand>, help: String,
    store: @escaping @Sendable (inout Settings, OptionValue) throws -> Void
  ) {
    let words = name.split(separator: "-")
    let camelCase = words.prefix(1).joined() + words.dropFirst().map(\.capitalized).joined()
    self.name = name
    self.key = key ?? camelCase
    self.placeholder = placeholder
    self.kind = kind
    self.reach = reach
    self.commands = commands
    self.help = help
    self.store = store
  }

  var flag: String { "--" + name }
  var usage: String { placeholder.isEmpty ? flag : "\(flag) \(placeholder)" }
}
