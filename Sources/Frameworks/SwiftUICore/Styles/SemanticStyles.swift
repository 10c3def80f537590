import StillsLook
import StillsRasterizer

/// The foreground at one of its levels of prominence.
public struct HierarchicalShapeStyle: PrimitiveShapeStyle, Hashable {
  package let level: Int

  public static let primary: HierarchicalShapeStyle = Self(level: 0)
  public static let secondary: HierarchicalShapeStyle = Self(level: 1)
  public static let tertiary: HierarchicalShapeStyle = Self(level: 2)
  public static let quaternary: HierarchicalShapeStyle = Self(level: 3)
  public static let quinary: HierarchicalShapeStyle = Self(level: 4)

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    environment.foregroundInk(level: level, bounds: bounds)
  }

  static func label(_ level: Int, in environment: EnvironmentValues) -> Ink {
    let colors: [SystemColor] = [
      .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .quaternaryFill,
    ]
    return Ink(color: Color(system: colors[min(level, 4)]).rgba(in: environment))
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: Self { Self(level: 0) }
  public static var secondary: Self { Self(level: 1) }
  public static var tertiary: Self { Self(level: 2) }
  public static var quaternary: Self { Self(level: 3) }
  public static var quinary: Self { Self(level: 4) }
}

/// A style with colours of its own for the lower levels.
private protocol LeveledStyle: PrimitiveShapeStyle {
  var levels: [SystemColor] { get }
}

extension ShapeStyle {
  func ink(level: Int, in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    guard level > 0 else { return ink(in: environment, bounds: bounds) }
    let base: any ShapeStyle = (self as? AnyShapeStyle)?.base ?? self
    if let levels = (base as? any LeveledStyle)?.levels {
      return Ink(color: Color(system: levels[min(level, levels.count - 1)]).rgba(in: environment))
    }
    if base as? Color == .primary { return HierarchicalShapeStyle.label(level, in: environment) }
    return ink(in: environment, bounds: bounds).opacity([1, 0.5, 0.25, 0.18, 0.1][min(level, 4)])
  }

  public var secondary: some ShapeStyle { LevelOfStyle(base: self, level: 1) }
  public var tertiary: some ShapeStyle { LevelOfStyle(base: self, level: 2) }
  public var quaternary: some ShapeStyle { LevelOfStyle(base: self, level: 3) }
  public var quinary: some ShapeStyle { LevelOfStyle(base: self, level: 4) }
}

private struct LevelOfStyle<Base: ShapeStyle>: PrimitiveShapeStyle {
  let base: Base
  let level: Int

  func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    base.ink(level: level, in: environment, bounds: bounds)
  }
}

public struct ForegroundStyle: PrimitiveShapeStyle {
  public init() {}

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    environment.foregroundInk(bounds: bounds)
  }
}

public struct BackgroundStyle: LeveledStyle {
  public init() {}

  fileprivate var levels: [SystemColor] {
    [.background, .secondaryBackground, .tertiaryBackground]
  }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    var outer = environment
    outer.backgroundStyle = nil
    return (environment.backgroundStyle ?? AnyShapeStyle(Color(system: .background)))
      .ink(in: outer, bounds: bounds)
  }
}

public struct TintShapeStyle: PrimitiveShapeStyle {
  public init() {}

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    var outer = environment
    outer.tint = nil
    return (environment.tint ?? AnyShapeStyle(Color.accentColor)).ink(in: outer, bounds: bounds)
  }
}

/// One of the system's named styles, such as the separator's.
public struct SystemShapeStyle: LeveledStyle {
  fileprivate let levels: [SystemColor]

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    Ink(color: Color(system: levels[0]).rgba(in: environment))
  }
}

public typealias FillShapeStyle = SystemShapeStyle
public typealias SeparatorShapeStyle = SystemShapeStyle
public typealias LinkShapeStyle = SystemShapeStyle
public typealias PlaceholderTextShapeStyle = SystemShapeStyle
public typealias SelectionShapeStyle = SystemShapeStyle
public typealias WindowBackgroundShapeStyle = SystemShapeStyle

extension ShapeStyle where Self == ForegroundStyle {
  public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
  public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: Self { Self() }
}

extension ShapeStyle where Self == SystemShapeStyle {
  public static var fill: Self {
    Self(levels: [.fill, .secondaryFill, .tertiaryFill, .quaternaryFill])
  }
  public static var separator: Self { Self(levels: [.separator]) }
  public static var link: Self { Self(levels: [.link]) }
  public static var placeholder: Self { Self(levels: [.placeholderText]) }
  public static var selection: Self { Self(levels: [.gray4]) }
  public static var windowBackground: Self { Self(levels: [.background]) }
}
