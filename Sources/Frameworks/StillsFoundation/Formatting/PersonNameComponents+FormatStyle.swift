import Foundation

extension PersonNameComponents {
  /// Writes a name with the given name first.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum Style: Codable, Sendable {
      case short, medium, long, abbreviated
    }

    public var style: Style
    public var locale: Locale

    public init(style: Style = .medium, locale: Locale = .current) {
      self.style = style
      self.locale = locale
    }

    public func format(_ name: PersonNameComponents) -> String {
      let parts: [String?] =
        switch style {
        case .short: [name.nickname ?? name.givenName ?? name.familyName]
        case .medium, .abbreviated: [name.givenName, name.familyName]
        case .long:
          [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
        }
      let words = parts.compactMap { $0 }.filter { !$0.isEmpty }
      return style == .abbreviated
        ? String(words.compactMap(\.first)) : words.joined(separator: " ")
    }
  }

  public func formatted() -> String { FormatStyle().format(self) }

  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput
  where S.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  public static func name(style: Self.Style) -> Self { Self(style: style) }
}
