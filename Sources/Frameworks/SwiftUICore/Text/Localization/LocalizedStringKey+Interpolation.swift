import StillsResources

/// A number that a localized string can hold.
public protocol _FormatSpecifiable: Equatable {
  static var _specifier: String { get }
}

extension _FormatSpecifiable where Self: BinaryInteger {
  public static var _specifier: String {
    (MemoryLayout<Self>.size == 8 ? "%ll" : "%") + (isSigned ? "d" : "u")
  }
}

extension _FormatSpecifiable where Self: BinaryFloatingPoint {
  public static var _specifier: String { MemoryLayout<Self>.size == 8 ? "%lf" : "%f" }
}

extension Int: _FormatSpecifiable {}
extension Int8: _FormatSpecifiable {}
extension Int16: _FormatSpecifiable {}
extension Int32: _FormatSpecifiable {}
extension Int64: _FormatSpecifiable {}
extension UInt: _FormatSpecifiable {}
extension UInt8: _FormatSpecifiable {}
extension UInt16: _FormatSpecifiable {}
extension UInt32: _FormatSpecifiable {}
extension UInt64: _FormatSpecifiable {}
extension Float: _FormatSpecifiable {}
extension Double: _FormatSpecifiable {}
extension CGFloat: _FormatSpecifiable {}

extension LocalizedStringKey {
  /// Builds a key from a string literal with interpolations.
  public struct StringInterpolation: StringInterpolationProtocol {
    private(set) var key: String = ""
    private(set) var arguments: [Argument] = []
    private(set) var pieces: [FormatString.Piece] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {
      pieces.append(.literal(literal))
      key += literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacing("%", with: "%%") : literal
    }

    public mutating func appendInterpolation(_ string: String) {
      append(.value(.text(string)))
    }

    public mutating func appendInterpolation<Number: _FormatSpecifiable>(_ value: Number) {
      appendInterpolation(value, specifier: Number._specifier)
    }

    public mutating func appendInterpolation<Number: _FormatSpecifiable>(
      _ value: Number, specifier: String
    ) {
      let real = (value as? any BinaryFloatingPoint).map { FormatArgument.real(Double($0)) }
      let integer = (value as? any BinaryInteger).flatMap { Int(exactly: $0) }
      append(
        .value(real ?? integer.map(FormatArgument.integer) ?? .text("\(value)")),
        specifier: specifier)
    }

    public mutating func appendInterpolation(_ text: Text) {
      append(.text(text))
    }

    public mutating func appendInterpolation(_ image: Image) {
      append(.text(Text(image)))
    }

    @_disfavoredOverload
    public mutating func appendInterpolation(_ attributedString: AttributedString) {
      append(.text(Text(attributedString)))
    }

    @_disfavoredOverload
    public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
      append(.text(Text(resource)))
    }

    public mutating func appendInterpolation<Format: FormatStyle>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatInput: Equatable, Format.FormatOutput == String {
      append(.text(Text(input, format: format)))
    }

    public mutating func appendInterpolation<Format: FormatStyle>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatInput: Equatable, Format.FormatOutput == AttributedString {
      append(.text(Text(input, format: format)))
    }

    public mutating func appendInterpolation<Subject>(_ subject: Subject, formatter: Formatter?) {
      guard let formatter else { return appendInterpolation(subject) }
      append(.text(Text(subject, formatter: formatter)))
    }

    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      append(.text(Text(date, style: style)))
    }

    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) {
      append(.text(Text(dates)))
    }

    public mutating func appendInterpolation(_ interval: DateInterval) {
      append(.text(Text(interval)))
    }

    public mutating func appendInterpolation(
      timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true,
      showsHours: Bool = true
    ) {
      appendInterpolation(
        Text(
          timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown,
          showsHours: showsHours))
    }

    /// Anything else is described. iOS gives a date in full, in the user's language.
    @_disfavoredOverload
    public mutating func appendInterpolation<Value>(_ value: Value) {
      guard Value.self == Date.self, let date = value as? Date else {
        return append(.value(.text(String(describing: value))))
      }
      appendInterpolation(date, format: Date.FormatStyle(date: .complete, time: .complete))
    }

    private mutating func append(_ argument: Argument, specifier: String = "%@") {
      key += specifier
      pieces.append(.argument(index: arguments.count, specifier: specifier))
      arguments.append(argument)
    }
  }
}
