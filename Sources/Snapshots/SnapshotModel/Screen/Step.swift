import Foundation

/// Something that a user does before the picture is taken, such as `tap "Add"`.
package struct Step: Hashable, Sendable, CustomStringConvertible {
  /// A label, an identifier or a text.
  package struct Target: Hashable, Sendable {
    package var name: String
    /// Which of several that have the name, from 1.
    package var number: Int?

    package init(_ name: String, number: Int? = nil) {
      self.name = name
      self.number = number
    }
  }

  package enum Direction: String, Sendable {
    case left, right, up, down
  }

  package enum Action: Hashable, Sendable {
    case tap(Target)
    case press(Target)
    case toggle(Target)
    case type(String, into: Target)
    case clear(Target)
    case select(Target, in: Target?)
    case scroll(to: Target)
    /// With no direction, as a row is swiped for its trailing actions.
    case swipe(Target, Direction?)
    case back
    case wait(Double)
  }

  private static let longest: Int = 10_000
  private static let longestWait: Double = 86400
  private static let forms: [String: String] = [
    "tap": #"tap "Add""#, "press": #"press "Photo""#, "toggle": #"toggle "Wi-Fi""#,
    "type": #"type "text" into "Name""#, "clear": #"clear "Name""#,
    "select": #"select "Blue" in "Colour""#, "scroll": #"scroll to "Total""#,
    "swipe": #"swipe "Milk" left"#, "back": "back", "wait": "wait 2",
  ]

  package let action: Action
  /// As it was written.
  package let description: String

  package init(parsing text: String) throws(StepError) {
    guard text.utf8.count <= Self.longest else {
      throw StepError(text: text.prefix(40) + "…", reason: "it is past the limit of 10,000 bytes")
    }
    description = text.trimmingCharacters(in: .whitespacesAndNewlines)
    var words = try StepWords(description)
    guard let verb = words.take(oneOf: Array(Self.forms.keys)), let form = Self.forms[verb] else {
      let all = Self.forms.values.sorted().joined(separator: ", ")
      throw StepError(text: description, reason: "the steps are \(all)")
    }
    guard let action = Self.action(verb, &words), words.isEmpty else {
      throw StepError(text: description, reason: "write it as \(form)")
    }
    self.action = action
  }

  private static func action(_ verb: String, _ words: inout StepWords) -> Action? {
    switch verb {
    case "tap": return words.takeTarget().map(Action.tap)
    case "press": return words.takeTarget().map(Action.press)
    case "toggle": return words.takeTarget().map(Action.toggle)
    case "clear": return words.takeTarget().map(Action.clear)
    case "type":
      guard let text = words.takeText(), words.take(oneOf: ["into", "in"]) != nil else {
        return nil
      }
      return words.takeTarget().map { .type(text, into: $0) }
    case "select":
      guard let option = words.takeTarget() else { return nil }
      guard words.take(oneOf: ["in", "from"]) != nil else { return .select(option, in: nil) }
      return words.takeTarget().map { .select(option, in: $0) }
    case "scroll":
      return words.take(oneOf: ["to"]) == nil ? nil : words.takeTarget().map(Action.scroll)
    case "swipe":
      let directions = ["left", "right", "up", "down"]
      let early = words.take(oneOf: directions)
      _ = words.take(oneOf: ["on"])
      guard let target = words.takeTarget() else { return nil }
      return .swipe(target, (early ?? words.take(oneOf: directions)).flatMap(Direction.init))
    case "wait":
      let seconds = words.takeText().flatMap { Double($0.hasSuffix("s") ? $0.dropLast() : $0[...]) }
      _ = words.take(oneOf: ["s", "second", "seconds"])
      return seconds.flatMap { (0...longestWait).contains($0) ? .wait($0) : nil }
    default: return .back
    }
  }
}

/// Says why a text is not a step.
package struct StepError: Error, Equatable, CustomStringConvertible {
  package var text: String
  package var reason: String

  package var description: String { "'\(text)' is not a step: \(reason)." }
}

extension Step: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(description)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    guard let step = try? Step(parsing: reader.read()) else { throw .damaged }
    self = step
  }
}
