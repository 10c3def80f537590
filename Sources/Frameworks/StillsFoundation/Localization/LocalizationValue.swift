import Foundation
import StillsResources
import StillsSupport

extension String {
  /// A key into the string tables, with the values that were interpolated into it.
  public struct LocalizationValue: ExpressibleByStringInterpolation, Equatable, Sendable {
    package let key: String
    package let arguments: [FormatArgument]

    public init(_ value: String) {
      key = value
      arguments = []
    }

    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) {
      key = stringInterpolation.key
      arguments = stringInterpolation.arguments
    }

    /// Spells each interpolation as the format specifier that Xcode puts in the tables.
    public struct StringInterpolation: StringInterpolationProtocol {
      var key: String = ""
      var arguments: [FormatArgument] = []

      public init(literalCapacity: Int, interpolationCount: Int) {}

      public mutating func appendLiteral(_ literal: String) {
        key += literal.replacingOccurrences(of: "%", with: "%%")
      }

      public mutating func appendInterpolation(_ string: String) { append(.text(string), as: "%@") }

      public mutating func appendInterpolation<T: BinaryInteger>(
        _ value: T, specifier: String? = nil
      ) {
        let natural = (value.bitWidth == 64 ? "%ll" : "%") + (T.isSigned ? "d" : "u")
        append(.integer(Int(clamping: value)), as: specifier ?? natural)
      }

      public mutating func appendInterpolation<T: BinaryFloatingPoint>(
        _ value: T, specifier: String? = nil
      ) {
        append(.real(Double(value)), as: specifier ?? (value is Float ? "%f" : "%lf"))
      }

      public mutating func appendInterpolation<F: FormatStyle>(_ value: F.FormatInput, format: F)
      where F.FormatOutput: StringProtocol {
        appendInterpolation(String(format.format(value)))
      }

      public mutating func appendInterpolation(_ string: AttributedString) {
        appendInterpolation(String(string.characters))
      }

      @_disfavoredOverload
      public mutating func appendInterpolation<T>(_ value: T) {
        let resource = (value as? any CustomLocalizedStringResourceConvertible)?
          .localizedStringResource
        appendInterpolation(resource.map { String(localized: $0) } ?? String(describing: value))
      }

      private mutating func append(_ argument: FormatArgument, as specifier: String) {
        key += specifier
        arguments.append(argument)
      }
    }

    func resolved(key tableKey: String? = nil, table: String?, bundle: Bundle?, locale: Locale)
      -> String
    {
      let format =
        ResourceBundle.of(bundle).localizedFormat(
          forKey: tableKey ?? key, table: table, localeIdentifier: locale.identifier,
          arguments: arguments) ?? key
      return arguments.isEmpty
        ? format : FormatString(format).string(with: arguments, locale: locale)
    }
  }

  public init(
    localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self = value.resolved(table: table, bundle: bundle, locale: locale.onDevice)
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale = .current, comment: StaticString? = nil
  ) {
    self = defaultValue.resolved(
      key: key.description, table: table, bundle: bundle, locale: locale.onDevice)
  }

  @_disfavoredOverload
  public init(localized resource: LocalizedStringResource) {
    self = resource.resolved(locale: resource.locale.onDevice)
  }
}

extension AttributedString {
  public init(
    localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale? = nil, comment: StaticString? = nil
  ) {
    let locale = (locale ?? .current).onDevice
    let markdown = value.resolved(table: table, bundle: bundle, locale: locale)
    self.init(inlineMarkdown: Inflection.applied(to: markdown, locale: locale))
  }

  @_disfavoredOverload
  public init(localized resource: LocalizedStringResource) {
    self.init(
      inlineMarkdown: Inflection.applied(
        to: String(localized: resource), locale: resource.locale.onDevice))
  }
}

extension Locale {
  /// `current` is fixed, so it stands for the locale of the picture that is being drawn.
  fileprivate var onDevice: Locale {
    self == .current ? Locale(identifier: Traits.current.localeIdentifier) : self
  }
}
