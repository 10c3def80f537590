/// Core Text's font is bridged to UIKit's.
public typealias CTFont = UIFont

extension EdgeInsets {
  @_disfavoredOverload
  public init(_ insets: NSDirectionalEdgeInsets) {
    self.init(
      top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }
}

extension NSDirectionalEdgeInsets {
  public init(_ insets: EdgeInsets) {
    self.init(
      top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }
}

extension ColorScheme {
  public init?(_ trait: UIUserInterfaceStyle) {
    guard trait != .unspecified else { return nil }
    self = trait == .light ? .light : .dark
  }
}

extension UIUserInterfaceStyle {
  public init(_ value: ColorScheme) {
    self = value == .light ? .light : .dark
  }
}

extension UserInterfaceSizeClass {
  public init?(_ trait: UIUserInterfaceSizeClass) {
    guard trait != .unspecified else { return nil }
    self = trait == .compact ? .compact : .regular
  }
}

extension UIUserInterfaceSizeClass {
  public init(_ value: UserInterfaceSizeClass?) {
    self = value == nil ? .unspecified : value == .compact ? .compact : .regular
  }
}

extension LayoutDirection {
  public init?(_ trait: UITraitEnvironmentLayoutDirection) {
    guard trait != .unspecified else { return nil }
    self = trait == .leftToRight ? .leftToRight : .rightToLeft
  }
}

extension UITraitEnvironmentLayoutDirection {
  public init(_ value: LayoutDirection) {
    self = value == .leftToRight ? .leftToRight : .rightToLeft
  }
}

extension ColorSchemeContrast {
  public init?(_ trait: UIAccessibilityContrast) {
    guard trait != .unspecified else { return nil }
    self = trait == .normal ? .standard : .increased
  }
}

extension UIAccessibilityContrast {
  public init(_ value: ColorSchemeContrast) {
    self = value == .standard ? .normal : .high
  }
}

extension LegibilityWeight {
  public init?(_ trait: UILegibilityWeight) {
    guard trait != .unspecified else { return nil }
    self = trait == .regular ? .regular : .bold
  }
}

extension UILegibilityWeight {
  public init(_ value: LegibilityWeight?) {
    self = value == nil ? .unspecified : value == .regular ? .regular : .bold
  }
}
