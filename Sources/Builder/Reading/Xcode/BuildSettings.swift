import Foundation
import StillsSupport

/// Xcode's build settings for a debug build on the iOS simulator, laid over each other.
struct BuildSettings {
  /// Settings can refer to each other in circles, or double at every step.
  private static let referenceLimit: Int = 200
  private static let lengthLimit: Int = 1 << 16
  private static let includeLimit: Int = 100

  private var values: [String: String] = [:]
  var configuration: String = "Debug"

  subscript(name: String) -> String? {
    values[name].map(expand).flatMap { $0.isEmpty ? nil : $0 }
  }

  var names: [String] { values.keys.sorted() }

  func words(_ name: String) -> [String] {
    (self[name] ?? "").split(whereSeparator: \.isWhitespace).map { $0.filter { $0 != "\"" } }
  }

  /// `key` may carry conditions: `NAME[sdk=iphone*][config=Debug]`.
  mutating func set(_ key: String, to value: String) {
    let parts = key.split { "[],".contains($0) }.map { $0.trimmingCharacters(in: .whitespaces) }
    guard let name = parts.first, parts.dropFirst().allSatisfy(holds) else { return }
    var value = value
    if value.contains("$") {
      for reference in ["$(inherited)", "${inherited}", "$(\(name))"] {
        value = String(
          value.replacing(reference, with: values[name] ?? "").prefix(Self.lengthLimit))
      }
    }
    values[name] = value
  }

  mutating func apply(_ table: [String: PropertyList]) {
    // Sorting puts a setting with conditions after the plain one that it overrides.
    for (key, value) in table.sorted(by: { $0.key < $1.key }) {
      set(key, to: value.strings.joined(separator: " "))
    }
  }

  /// Applies an `.xcconfig` file and those it includes, and returns them all.
  mutating func apply(xcconfig file: URL) -> [URL] {
    var read: [URL] = []
    func apply(_ file: URL) {
      guard read.count < Self.includeLimit, let data = try? file.contents() else { return }
      read.append(file)
      for raw in String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline) {
        let line = (raw.components(separatedBy: "//").first ?? "")
          .trimmingCharacters(in: .whitespaces.union(["\u{FEFF}", ";"]))
        if line.hasPrefix("#include"), let path = line.split(separator: "\"").dropFirst().first {
          apply(file.parent.resolving(String(path)))
        } else if let sign = Self.assignmentSign(in: line) {
          set(
            String(line[..<sign]).trimmingCharacters(in: .whitespaces),
            to: line[sign...].dropFirst().trimmingCharacters(in: .whitespaces))
        }
      }
    }
    apply(file)
    return read
  }

  /// Replaces each `$(NAME)` and `${NAME}`, the innermost first.
  func expand(_ text: String) -> String {
    var text = text
    for _ in 0..<Self.referenceLimit {
      guard text.utf8.count < Self.lengthLimit,
        let dollar = text.indices.last(where: { index in
          text[index] == "$" && ["(", "{"].contains(text[index...].dropFirst().first)
        }), let end = text[dollar...].firstIndex(where: { $0 == ")" || $0 == "}" })
      else { break }
      let parts = text[dollar..<end].dropFirst(2).split(separator: ":")
      var value = values[String(parts.first ?? "")] ?? ""
      // Of the operators only this one is needed: a module's name is made an identifier anyway.
      if value.isEmpty, let fallback = parts.first(where: { $0.hasPrefix("default=") }) {
        value = String(fallback.dropFirst("default=".count))
      }
      text.replaceSubrange(dollar...end, with: value)
    }
    return text
  }

  private func holds(_ condition: String) -> Bool {
    let sides = condition.split(separator: "=").map(String.init)
    guard sides.count == 2 else { return false }
    let facts = [
      "sdk": "iphonesimulator18.0", "arch": "arm64", "config": configuration, "variant": "normal",
    ]
    return facts[sides[0]].map { fnmatch(sides[1], $0, 0) == 0 } ?? false
  }

  /// The first `=` that is not part of a condition.
  private static func assignmentSign(in line: String) -> String.Index? {
    var isInCondition = false
    return line.firstIndex { character in
      if character == "[" || character == "]" { isInCondition = character == "[" }
      return character == "=" && !isInCondition
    }
  }
}
