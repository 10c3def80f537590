import Foundation
import StillsSnapshotModel
import StillsSupport

/// Reads snapshot.json. Its options go through the same table, and the same checks, as flags.
package struct ConfigurationFile {
  package static let name: String = "snapshot.json"

  private static let ownKeys: [String] = [
    "project", "sources", "exclude", "fonts", "requiredVersion", "useSourceTolerances", "overrides",
  ]

  package let root: URL

  package init(root: URL) {
    self.root = root
  }

  /// The file's settings, or the defaults if the root has no such file.
  package func read() throws -> Settings {
    let file = root / Self.name
    guard file.exists else { return Settings() }
    guard let data = FileManager.default.contents(atPath: file.path) else {
      throw UsageError("\(file.path) can't be read. Check that it is a file, and its permissions.")
    }
    do {
      return try settings(from: data)
    } catch let error as UsageError {
      throw UsageError("\(file.path): \(error)")
    }
  }

  package func settings(from data: Data) throws -> Settings {
    var settings = Settings()
    let members = try object(parse(data), label: "The file")
    // First, since another version may know keys that this one doesn't.
    if let required = members["requiredVersion"] {
      try Version.check(required: text(required, label: "\"requiredVersion\""))
    }
    for (key, value) in members.sorted(by: { $0.key < $1.key }) {
      let label = "\"\(key)\""
      switch key {
      case "requiredVersion", "$schema": break
      case _ where !value.exists && Self.ownKeys.contains(key): break
      case "project": settings.project = try text(value, label: label)
      case "sources": settings.sources = try texts(value, label: label)
      case "exclude": settings.exclude = try texts(value, label: label)
      case "fonts": settings.fonts = try texts(value, label: label).flatMap(fontFiles)
      case "useSourceTolerances": settings.usesSourceTolerances = try flag(value, label: label)
      case "overrides": settings.overrides = try overrides(value)
      default:
        let allowed = Option.all.filter { $0.reach != .commandLine }
        try store(value, for: option(key, among: allowed, or: Self.ownKeys), in: &settings)
      }
    }
    return settings
  }

  private func parse(_ data: Data) throws -> Document {
    do {
      return try Document(json: data)
    } catch let error as FormatError {
      throw UsageError(
        "\(error.description.prefix(1).uppercased())\(error.description.dropFirst()).")
    }
  }

  private func overrides(_ value: Document) throws -> [Settings.Override] {
    guard case .array(let items) = value else {
      throw mismatch(value, "\"overrides\"", "an array of objects")
    }
    return try items.enumerated().map { index, item in
      do {
        return try override(object(item, label: "It"))
      } catch let error as UsageError {
        throw UsageError("override \(index + 1): \(error)")
      }
    }
  }

  private func override(_ members: [String: Document]) throws -> Settings.Override {
    var settings = Settings()
    for (key, value) in members.sorted(by: { $0.key < $1.key }) {
      switch key {
      case "match": break
      case "steps": settings.preview.steps = try steps(value)
      case "ignore": settings.preview.isIgnored = try flag(value, label: "\"ignore\"")
      default:
        let allowed = Option.all.filter { $0.reach == .preview }
        try store(
          value, for: option(key, among: allowed, or: ["match", "ignore", "steps"]), in: &settings)
      }
    }
    guard let match = members["match"] else {
      throw UsageError("It needs \"match\", a glob of ids such as \"Main/Card/*\".")
    }
    return Settings.Override(
      match: Glob(try text(match, label: "\"match\"")), options: settings.preview)
  }

  private func steps(_ value: Document) throws -> [String: [Step]] {
    guard value.exists else { return [:] }
    guard case .object = value else {
      throw mismatch(value, "\"steps\"", #"an object such as {"added": ["tap \"Add\""]}"#)
    }
    let names = Dictionary(grouping: value.keys) { SnapshotNamer.component($0).lowercased() }
    if let twins = names.values.first(where: { Set($0).count > 1 })?.sorted() {
      throw UsageError(
        "The steps \"\(twins[0])\" and \"\(twins[1])\" would share a file. Rename one.")
    }
    return try value.keys.reduce(into: [:]) { steps, name in
      let label = "the steps \"\(name)\""
      steps[name] = try texts(value[name], label: label).map {
        try OptionValue(text: $0, label: "In " + label, base: root).step()
      }
    }
  }

  private func option(_ key: String, among allowed: [Option], or others: [String]) throws -> Option
  {
    if let option = allowed.first(where: { $0.key == key }) { return option }
    if key == "steps" { throw UsageError("\"steps\" can't be set here. Give it in an override.") }
    if let option = Option.all.first(where: { $0.key == key }) {
      let place = option.reach == .project ? "at the top of the file" : "as \(option.flag)"
      throw UsageError("\"\(key)\" can't be set here. Give it \(place).")
    }
    let keys = allowed.map(\.key) + others
    let advice = Suggestion.advice(for: key, among: keys)
    throw UsageError(
      "Unknown key \"\(key)\"."
        + (advice.isEmpty ? " The keys are: \(keys.sorted().joined(separator: ", "))." : advice))
  }

  private func store(_ value: Document, for option: Option, in settings: inout Settings) throws {
    guard value.exists else { return }
    let label = "\"\(option.key)\""
    let values: [String] =
      switch option.kind {
      case .flag: [String(try flag(value, label: label))]
      case .number: [try number(value, label: label)]
      case .text, .path: [try text(value, label: label)]
      case .list: try texts(value, label: label)
      }
    // An override's empty list takes the project's variants away.
    if option.key == "variants" { settings.preview.variants = [] }
    for text in values {
      try option.store(&settings, OptionValue(text: text, label: label, base: root))
    }
  }

  private func fontFiles(at path: String) throws -> [URL] {
    let files = URL(path: path, from: root).descendants().filter {
      ["ttf", "otf", "ttc", "otc"].contains($0.pathExtension.lowercased())
    }
    guard !files.isEmpty else {
      throw UsageError(
        "\"fonts\" names \(path), where there is no .ttf or .otf file. Paths start at the root.")
    }
    return files
  }

  private func object(_ value: Document, label: String) throws -> [String: Document] {
    guard case .object = value else { throw mismatch(value, label, "an object") }
    return Dictionary(value.keys.map { ($0, value[$0]) }) { first, _ in first }
  }

  private func flag(_ value: Document, label: String) throws -> Bool {
    guard case .flag(let isOn) = value else { throw mismatch(value, label, "true or false") }
    return isOn
  }

  private func number(_ value: Document, label: String) throws -> String {
    guard case .number(let number) = value else { throw mismatch(value, label, "a number") }
    return Int(exactly: number).map(String.init) ?? String(number)
  }

  private func text(_ value: Document, label: String) throws -> String {
    guard case .string(let text) = value else { throw mismatch(value, label, "a string") }
    return text
  }

  private func texts(_ value: Document, label: String) throws -> [String] {
    guard case .array(let items) = value else {
      throw mismatch(value, label, "an array of strings")
    }
    return try items.map { try text($0, label: "Each of \(label)") }
  }

  private func mismatch(_ value: Document, _ label: String, _ expected: String) -> UsageError {
    UsageError("\(label) must be \(expected), not \(value.kindName).")
  }
}

extension Document {
  fileprivate var kindName: String {
    switch self {
    case .nothing: "null"
    case .flag(let value): "\(value)"
    case .number: "a number"
    case .string(let text): "the string \"\(text)\""
    case .array: "an array"
    case .object: "an object"
    }
  }
}
