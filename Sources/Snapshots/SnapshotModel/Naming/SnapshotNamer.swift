import Foundation
import StillsSupport

/// Gives out the ids of snapshots, `<Module>/<Group>/<Name>`, to previews in source order.
package struct SnapshotNamer: Sendable {
  private static let longestComponent: Int = 80

  private var unnamedCounts: [String: Int] = [:]
  /// Each id given out, with its case folded, and the last suffix tried on it.
  private var lastSuffixes: [String: Int] = [:]

  package init() {}

  /// The next preview's id. Every preview of a group must pass through, ignored ones too.
  package mutating func id(in source: PreviewSource, displayName: String?) -> String {
    let group = Self.groupID(of: source)
    if let displayName, !displayName.isEmpty {
      return claim("\(group)/\(Self.component(displayName))")
    }
    let position = unnamedCounts[group, default: 0] + 1
    unnamedCounts[group] = position
    return claim("\(group)/\(position)")
  }

  /// `<Module>/<Group>`: what all of a source's ids start with, and its own if it can't be split.
  package static func groupID(of source: PreviewSource) -> String {
    let group = source.isProvider ? source.group.replacing(".", with: "-") : source.group
    return "\(component(source.module))/\(component(group))"
  }

  package static func id(_ id: String, variant: Variant) -> String {
    variant == .base ? id : "\(id).\(variant.spelling)"
  }

  /// The id of the preview that a variant's id belongs to. Only a variant puts a dot into an id.
  package static func baseID(of id: String) -> String {
    String(id.unicodeScalars.prefix { $0 != "." })
  }

  /// Makes any text safe as one part of a path, keeping different texts different.
  package static func component(_ text: String) -> String {
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    let original = isASCII ? text : text.precomposedStringWithCanonicalMapping
    var kept = String.UnicodeScalarView()
    var length = 0
    var lostSome = original.isEmpty
    var followsLetter = false
    for scalar in original.unicodeScalars {
      followsLetter = isLetterOrDigit(scalar) || (followsLetter && isPartOfLetter(scalar))
      guard followsLetter || scalar == " " || scalar == "-" || scalar == "_" else {
        lostSome = true
        continue
      }
      length += UTF8.width(scalar)
      guard length <= longestComponent else {
        lostSome = true
        break
      }
      kept.append(scalar == " " ? "-" : scalar)
    }
    return lostSome ? "\(String(kept))-\(digest(of: original))" : String(kept)
  }

  private mutating func claim(_ wanted: String) -> String {
    let key = Self.folded(wanted)
    guard var suffix = lastSuffixes[key] else {
      lastSuffixes[key] = 1
      return wanted
    }
    repeat { suffix += 1 } while lastSuffixes["\(key)-\(suffix)"] != nil
    lastSuffixes[key] = suffix
    lastSuffixes["\(key)-\(suffix)"] = 1
    return "\(wanted)-\(suffix)"
  }

  /// Going through upper case joins the letters that have two lower cases, as sigma has.
  private static func folded(_ id: String) -> String {
    id.uppercased().lowercased()
  }

  private static func isLetterOrDigit(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
      .decimalNumber:
      true
    default: false
    }
  }

  /// Vowel signs and accents, without which words in scripts such as Devanagari fall apart.
  private static func isPartOfLetter(_ scalar: Unicode.Scalar) -> Bool {
    let properties = scalar.properties
    return [.nonspacingMark, .spacingMark].contains(properties.generalCategory)
      && !properties.isDefaultIgnorableCodePoint
  }

  private static func digest(of text: String) -> String {
    let bytes = Array(text.utf8)
    let digits = String(Digest.hash64(bytes) >> 40, radix: 16)
    return String(repeating: "0", count: 6 - digits.count) + digits
  }
}
