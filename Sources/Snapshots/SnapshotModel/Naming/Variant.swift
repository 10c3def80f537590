import Foundation
import StillsSupport

/// Conditions under which a preview gets an extra picture, such as `dark+rtl`.
package struct Variant: Hashable, Sendable {
  /// The names of the Dynamic Type sizes, smallest first.
  package static let textSizes: [String] = [
    "xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge",
    "accessibility1", "accessibility2", "accessibility3", "accessibility4", "accessibility5",
  ]

  /// The preview as it is written.
  package static let base: Variant = Variant()

  package var isDark: Bool = false
  package var isRightToLeft: Bool = false
  package var isLandscape: Bool = false
  /// One of `textSizes`.
  package var textSize: String?
  package var locale: String?
  /// Not checked here against the known devices.
  package var device: String?
  package var system: SystemVersion?
  /// The name of some steps in snapshot.json.
  package var steps: String?

  package init() {}

  /// Reads one variant: parts joined by `+`.
  package init(parsing text: String) throws(VariantError) {
    for part in text.split(separator: "+", omittingEmptySubsequences: false) {
      if let reason = add(part.trimmingCharacters(in: .whitespaces)) {
        throw VariantError(text: text, reason: reason)
      }
    }
  }

  /// Reads variants separated by commas, dropping repeats.
  package static func list(parsing text: String) throws(VariantError) -> [Variant] {
    var variants: [Variant] = []
    for item in text.split(separator: ",") where !item.allSatisfy(\.isWhitespace) {
      let variant = try Variant(parsing: String(item))
      if !variants.contains(variant) { variants.append(variant) }
    }
    return variants
  }

  /// The parts in sorted order, as ids have them: `dark+device=iPad-Pro-11`. Empty for `base`.
  package var spelling: String {
    let parts: [String?] = [
      isDark ? "dark" : nil, isRightToLeft ? "rtl" : nil, isLandscape ? "landscape" : nil, textSize,
      locale.map { "locale=\($0)" }, device.map { "device=\(Self.spell(device: $0))" },
      system.map { "ios=\($0.major)" }, steps.map { "steps=\(SnapshotNamer.component($0))" },
    ]
    return parts.compactMap { $0 }.sorted().joined(separator: "+")
  }

  private static func spell(device: String) -> String {
    device.replacingOccurrences(of: " ", with: "-")
  }

  /// Takes in one part, or says what is wrong with it.
  private mutating func add(_ part: String) -> String? {
    let pair = part.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      .map { $0.trimmingCharacters(in: .whitespaces) }
    switch (pair[0], pair.dropFirst().first) {
    case ("dark", nil): isDark = true
    case ("rtl", nil): isRightToLeft = true
    case ("landscape", nil): isLandscape = true
    case (let size, nil) where Self.textSizes.contains(size):
      return Self.set(&textSize, to: size, what: "Dynamic Type size")
    case ("locale", let name?):
      guard Self.isWord(name, allowing: "-_") else { return "'\(name)' is not a locale, as de is" }
      return Self.set(&locale, to: name, what: "locale")
    case ("device", let name?):
      guard Self.isWord(name, allowing: " -_.()") else { return "'\(name)' is not a device's name" }
      return Self.set(&device, to: name, what: "device")
    case ("ios", let number?):
      guard let version = Int(number).flatMap(SystemVersion.init) else {
        return "ios is \(SystemVersion.choices), not '\(number)'"
      }
      return Self.set(&system, to: version, what: "version of iOS")
    default:
      return """
        '\(part)' is none of dark, rtl, landscape, locale=NAME, device=NAME, ios=N or a Dynamic \
        Type size (\(Self.textSizes.joined(separator: ", ")))
        """
    }
    return nil
  }

  private static func set<Value: Equatable>(_ field: inout Value?, to value: Value, what: String)
    -> String?
  {
    guard field == nil || field == value else { return "it names more than one \(what)" }
    field = value
    return nil
  }

  /// Values become part of a file's name, so they are short and hold no separator.
  private static func isWord(_ text: String, allowing others: String) -> Bool {
    (1...48).contains(text.utf8.count) && text.first?.isLetter == true
      && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || others.contains($0)) }
  }
}

/// Says why a text is not a variant.
package struct VariantError: Error, Equatable, CustomStringConvertible {
  package var text: String
  package var reason: String

  package var description: String { "'\(text)' is not a variant: \(reason)." }
}
