/// The look of a picker. As on iOS, only the built-in styles conform.
public protocol PickerStyle {
  var _look: _PickerKind { get }
}

/// Tells the picker styles apart. Not for use outside Stills.
public enum _PickerKind: Sendable {
  case automatic, menu, segmented, wheel, inline, navigationLink, palette
}

public struct DefaultPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .automatic }
}

public struct MenuPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .menu }
}

public struct SegmentedPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .segmented }
}

public struct WheelPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .wheel }
}

public struct InlinePickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .inline }
}

public struct NavigationLinkPickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .navigationLink }
}

public struct PalettePickerStyle: PickerStyle {
  public init() {}
  public var _look: _PickerKind { .palette }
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
  static let defaultValue: _PickerKind = .automatic
}

extension EnvironmentValues {
  var pickerLook: _PickerKind {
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
