import StillsRasterizer

/// A shadow that a style casts outwards or inwards.
public struct ShadowStyle: Equatable, Sendable {
  fileprivate let color: Color
  fileprivate let radius: CGFloat
  fileprivate let offset: CGSize
  fileprivate let isInner: Bool

  public static func drop(
    color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: false)
  }

  public static func inner(
    color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: true)
  }
}

private struct AdjustedStyle<Base: ShapeStyle>: PrimitiveShapeStyle {
  enum Adjustment: Equatable {
    case opacity(Double)
    case blend(BlendMode)
    case shadow(ShadowStyle)
    case bounds(CGRect)
  }

  let base: Base
  let adjustment: Adjustment

  func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    var ink = base.ink(in: environment, bounds: bounds)
    switch adjustment {
    case .opacity(let factor): return ink.opacity(min(1, max(0, factor)))
    case .bounds(let rect):
      return base.ink(in: environment, bounds: rect.offsetBy(dx: bounds.minX, dy: bounds.minY))
    case .blend(let mode): ink.effects.append(.blend(mode.operation))
    case .shadow(let style):
      let color = style.color.rgba(in: environment)
      let shadow = Shadow(color: color, radius: style.radius, offset: style.offset)
      ink.effects.append(style.isInner ? .innerShadow(shadow) : .shadow(shadow))
    }
    return ink
  }
}

extension ShapeStyle {
  public func opacity(_ opacity: Double) -> some ShapeStyle {
    AdjustedStyle(base: self, adjustment: .opacity(opacity))
  }

  public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    AdjustedStyle(base: self, adjustment: .blend(mode))
  }

  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    AdjustedStyle(base: self, adjustment: .shadow(style))
  }

  public func `in`(_ rect: CGRect) -> some ShapeStyle {
    AdjustedStyle(base: self, adjustment: .bounds(rect))
  }
}

extension ShapeStyle where Self == AnyShapeStyle {
  public static func opacity(_ opacity: Double) -> some ShapeStyle {
    ForegroundStyle().opacity(opacity)
  }
  public static func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    ForegroundStyle().blendMode(mode)
  }
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    ForegroundStyle().shadow(style)
  }
}
