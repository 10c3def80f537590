import Foundation

/// Whether a logged value may be read by others. Nothing is hidden here, as under a debugger.
public enum OSLogPrivacy: Sendable {
  public enum Mask: Sendable {
    case hash, none
  }

  case auto, `public`, `private`, sensitive

  public static func auto(mask: Mask) -> Self { .auto }
  public static func `private`(mask: Mask) -> Self { .private }
  public static func sensitive(mask: Mask) -> Self { .sensitive }
}

/// The column that a logged value is padded to.
public struct OSLogStringAlignment: Sendable {
  /// Negative when the padding follows the value.
  let columns: Int

  public static let none: Self = Self(columns: 0)
  public static func left(columns: Int) -> Self { Self(columns: -columns) }
  public static func right(columns: Int) -> Self { Self(columns: columns) }
}

/// How a logged integer is written.
public struct OSLogIntegerFormatting: Sendable {
  let radix: Int

  public static let decimal: Self = Self(radix: 10)
  public static let hex: Self = Self(radix: 16)
  public static let octal: Self = Self(radix: 8)
}

/// How a logged floating-point number is written.
public struct OSLogFloatFormatting: Sendable {
  let specifier: String

  public static let fixed: Self = Self(specifier: "%f")
  public static let exponential: Self = Self(specifier: "%e")
  public static let hybrid: Self = Self(specifier: "%g")
  public static func fixed(precision: Int) -> Self { Self(specifier: "%.\(precision)f") }
  public static func exponential(precision: Int) -> Self { Self(specifier: "%.\(precision)e") }
}

/// How a logged Boolean is written.
public enum OSLogBoolFormat: Sendable {
  case truth, answer
}

/// Builds the text of a log message.
public struct OSLogInterpolation: StringInterpolationProtocol {
  var text: String = ""

  public init(literalCapacity: Int, interpolationCount: Int) {}

  public mutating func appendLiteral(_ literal: String) { text += literal }

  public mutating func appendInterpolation<T>(
    _ value: T, align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto
  ) {
    let description = String(describing: value)
    let padding = String(repeating: " ", count: max(0, abs(align.columns) - description.count))
    text += align.columns < 0 ? description + padding : padding + description
  }

  public mutating func appendInterpolation(
    _ value: some BinaryInteger, format: OSLogIntegerFormatting,
    align: OSLogStringAlignment = .none,
    privacy: OSLogPrivacy = .auto
  ) {
    appendInterpolation(String(value, radix: format.radix), align: align)
  }

  public mutating func appendInterpolation(
    _ value: some BinaryFloatingPoint, format: OSLogFloatFormatting,
    align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto
  ) {
    appendInterpolation(String(format: format.specifier, Double(value)), align: align)
  }

  public mutating func appendInterpolation(
    _ value: Bool, format: OSLogBoolFormat, privacy: OSLogPrivacy = .auto
  ) {
    text += format == .truth ? String(value) : value ? "YES" : "NO"
  }
}

/// The text of a log message.
public struct OSLogMessage: ExpressibleByStringInterpolation {
  package let text: String

  public init(stringLiteral value: String) { text = value }
  public init(stringInterpolation: OSLogInterpolation) { text = stringInterpolation.text }
}
