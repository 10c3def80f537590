/// The order of an open menu's items.
public struct MenuOrder: Hashable, Sendable {
  private let name: String

  public static let automatic: Self = Self(name: "automatic")
  public static let priority: Self = Self(name: "priority")
  public static let fixed: Self = Self(name: "fixed")
}

/// Whether a menu closes when one of its items is chosen.
public struct MenuActionDismissBehavior: Hashable, Sendable {
  private let name: String

  public static let automatic: Self = Self(name: "automatic")
  public static let enabled: Self = Self(name: "enabled")
  public static let disabled: Self = Self(name: "disabled")
}

/// How a palette in an open menu marks its selection.
public struct PaletteSelectionEffect: Equatable, Sendable {
  private var variant: SymbolVariants?
  private var isCustom: Bool = false

  public static let automatic: Self = Self()
  public static let custom: Self = Self(isCustom: true)
  public static func symbolVariant(_ variant: SymbolVariants) -> Self { Self(variant: variant) }
}

private struct MenuOrderKey: EnvironmentKey {
  static let defaultValue: MenuOrder = .automatic
}

private struct MenuIndicatorKey: EnvironmentKey {
  static let defaultValue: Visibility = .automatic
}

extension EnvironmentValues {
  public var menuOrder: MenuOrder {
    get { self[MenuOrderKey.self] }
    set { self[MenuOrderKey.self] = newValue }
  }

  public var menuIndicatorVisibility: Visibility {
    get { self[MenuIndicatorKey.self] }
    set { self[MenuIndicatorKey.self] = newValue }
  }
}

package struct MenuActionDismissModifier: InertModifier {
  package let behavior: MenuActionDismissBehavior
}

package struct PaletteSelectionEffectModifier: InertModifier {
  package let effect: PaletteSelectionEffect
}

extension View {
  public func menuOrder(_ order: MenuOrder) -> some View { environment(\.menuOrder, order) }

  public func menuIndicator(_ visibility: Visibility) -> some View {
    environment(\.menuIndicatorVisibility, visibility)
  }

  public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
    modifier(MenuActionDismissModifier(behavior: behavior))
  }

  public func paletteSelectionEffect(_ effect: PaletteSelectionEffect) -> some View {
    modifier(PaletteSelectionEffectModifier(effect: effect))
  }
}
