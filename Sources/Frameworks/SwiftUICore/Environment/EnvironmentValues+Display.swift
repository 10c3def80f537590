public enum ColorScheme: CaseIterable, Hashable, Sendable {
  case light, dark
}

public enum ColorSchemeContrast: CaseIterable, Hashable, Sendable {
  case standard, increased
}

public enum LayoutDirection: CaseIterable, Hashable, Sendable {
  case leftToRight, rightToLeft
}

public enum UserInterfaceSizeClass: Hashable, Sendable {
  case compact, regular
}

public enum Visibility: CaseIterable, Hashable, Sendable {
  case automatic, visible, hidden
}

/// The facts about the screen, kept under one key because most elements read some of them.
private struct Display: EnvironmentKey, Equatable {
  static let defaultValue: Display = Display()

  var scale: CGFloat = 3
  var contrast: ColorSchemeContrast = .standard
  var horizontalSizeClass: UserInterfaceSizeClass? = .compact
  var verticalSizeClass: UserInterfaceSizeClass? = .regular
}

private struct ColorSchemeKey: EnvironmentKey {
  static let defaultValue: ColorScheme = .light
}

private struct IsElevatedKey: EnvironmentKey {
  static let defaultValue: Bool = false
}

private struct LayoutDirectionKey: EnvironmentKey {
  static let defaultValue: LayoutDirection = .leftToRight
}

private struct LocaleKey: EnvironmentKey {
  static let defaultValue: Locale = Locale(identifier: "en_US")
}

private struct TimeZoneKey: EnvironmentKey {
  static let defaultValue: TimeZone = .gmt
}

private struct CalendarKey: EnvironmentKey {
  static let defaultValue: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.locale = LocaleKey.defaultValue
    calendar.timeZone = TimeZoneKey.defaultValue
    return calendar
  }()
}

extension EnvironmentValues {
  public var colorScheme: ColorScheme {
    get { self[ColorSchemeKey.self] }
    set { self[ColorSchemeKey.self] = newValue }
  }

  /// Whether the view is in a sheet or popover, where dark backgrounds are lighter.
  package var isElevated: Bool {
    get { self[IsElevatedKey.self] }
    set { self[IsElevatedKey.self] = newValue }
  }

  public var colorSchemeContrast: ColorSchemeContrast { _colorSchemeContrast }

  public var _colorSchemeContrast: ColorSchemeContrast {
    get { self[Display.self].contrast }
    set { self[Display.self].contrast = newValue }
  }

  public var layoutDirection: LayoutDirection {
    get { self[LayoutDirectionKey.self] }
    set { self[LayoutDirectionKey.self] = newValue }
  }

  public var displayScale: CGFloat {
    get { self[Display.self].scale }
    set { self[Display.self].scale = newValue }
  }

  public var pixelLength: CGFloat { 1 / displayScale }

  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[Display.self].horizontalSizeClass }
    set { self[Display.self].horizontalSizeClass = newValue }
  }

  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[Display.self].verticalSizeClass }
    set { self[Display.self].verticalSizeClass = newValue }
  }

  public var locale: Locale {
    get { self[LocaleKey.self] }
    set { self[LocaleKey.self] = newValue }
  }

  public var calendar: Calendar {
    get { self[CalendarKey.self] }
    set { self[CalendarKey.self] = newValue }
  }

  public var timeZone: TimeZone {
    get { self[TimeZoneKey.self] }
    set { self[TimeZoneKey.self] = newValue }
  }

  /// The margin keeps a length that is whole but for rounding error from gaining a pixel.
  package func roundedUpToPixel(_ length: CGFloat) -> CGFloat {
    (length * displayScale - 1e-6).rounded(.up) / displayScale + 0
  }
}

/// The colour scheme that a view asks of the whole screen.
public struct PreferredColorSchemeKey: PreferenceKey {
  public static var defaultValue: ColorScheme? { nil }

  public static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
    value = value ?? nextValue()
  }
}

nonisolated extension View {
  public func colorScheme(_ colorScheme: ColorScheme) -> some View {
    environment(\.colorScheme, colorScheme)
  }

  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    preference(key: PreferredColorSchemeKey.self, value: colorScheme)
  }
}
