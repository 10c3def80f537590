/// The look of a picker. As on iOS, only the built-in styles conform.
public protocol PickerStyle {
  var _look: _PickerLook { get }
}

/// Tells the picker styles apart. Not for use outside Stills.
public enum _PickerLook: Sendable {
  case automatic, menu, segmented, wheel, inline, navigationLink, palette
}

public struct DefaultPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .automatic }
}

public struct MenuPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .menu }
}

public struct SegmentedPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .segmented }
}

public struct WheelPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .wheel }
}

public struct InlinePickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .inline }
}

public struct NavigationLinkPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .navigationLink }
}

public struct PalettePickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerLook { .palette }
}

extension PickerStyle where Self == DefaultPickerStyle {
  public static var automatic: Self { Self() }
}

extension PickerStyle where Self == MenuPickerStyle {
  public static var menu: Self { Self() }
}

extension PickerStyle where Self == SegmentedPickerStyle {
  public static var segmented: Self { Self() }
}

extension PickerStyle where Self == WheelPickerStyle {
  public static var wheel: Self { Self() }
}

extension PickerStyle where Self == InlinePickerStyle {
  public static var inline: Self { Self() }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
  public static var navigationLink: Self { Self() }
}

extension PickerStyle where Self == PalettePickerStyle {
  public static var palette: Self { Self() }
}

private struct PickerLookKey: EnvironmentKey {
  static let defaultValue: _PickerLook = .automatic
}

extension EnvironmentValues {
  var pickerLook: _PickerLook {
    get { self[PickerLookKey.self] }
    set { self[PickerLookKey.self] = newValue }
  }
}

package struct PickerStyleModifier: EnvironmentModifier {
  package let style: any PickerStyle

  package func apply(to environment: inout EnvironmentValues) {
    environment.pickerLook = style._look
  }
}

extension View {
  public func pickerStyle<Style: PickerStyle>(_ style: Style) -> some View {
    modifier(PickerStyleModifier(style: style))
  }
}
