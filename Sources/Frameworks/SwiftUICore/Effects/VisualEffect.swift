import StillsRasterizer

/// Changes to how a view is painted, which leave its layout alone.
public protocol VisualEffect: Sendable, Animatable {
  /// Not for use outside Stills.
  var _steps: [_VisualEffectStep] { get }
}

/// One effect, with its arguments as numbers so that two can be blended. Not for use outside Stills.
public struct _VisualEffectStep: Sendable {
  fileprivate var amounts: [Double]
  fileprivate let modifier: @MainActor @Sendable ([Double]) -> any PaintModifier
}

/// What a list of effects starts from.
public struct EmptyVisualEffect: VisualEffect {
  public fileprivate(set) var _steps: [_VisualEffectStep] = []

  public init() {}
}

extension VisualEffect {
  package func adding(
    _ amounts: [Double], _ modifier: @escaping @MainActor @Sendable ([Double]) -> any PaintModifier
  ) -> EmptyVisualEffect {
    var effect = EmptyVisualEffect()
    effect._steps = _steps + [_VisualEffectStep(amounts: amounts, modifier: modifier)]
    return effect
  }

  /// Effects of one type have the same steps.
  func blended(with other: Self, by share: Double) -> EmptyVisualEffect {
    var effect = EmptyVisualEffect()
    effect._steps = zip(_steps, other._steps).map { from, to in
      var step = share < 1 ? from : to
      step.amounts = zip(from.amounts, to.amounts).map {
        $0.interpolated(towards: $1, amount: share)
      }
      return step
    }
    return effect
  }

  public func opacity(_ opacity: Double) -> some VisualEffect {
    adding([opacity]) { OpacityModifier(opacity: $0[0]) }
  }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
    adding([radius]) { BlurModifier(radius: $0[0], isOpaque: opaque) }
  }

  public func blendMode(_ blendMode: BlendMode) -> some VisualEffect {
    adding([]) { _ in BlendModeModifier(mode: blendMode) }
  }

  public func brightness(_ amount: Double) -> some VisualEffect {
    adding([amount]) { ColorFilterModifier(filter: .brightness($0[0])) }
  }

  public func contrast(_ amount: Double) -> some VisualEffect {
    adding([amount]) { ColorFilterModifier(filter: .contrast($0[0])) }
  }

  public func saturation(_ amount: Double) -> some VisualEffect {
    adding([amount]) { ColorFilterModifier(filter: .saturation($0[0])) }
  }

  public func grayscale(_ amount: Double) -> some VisualEffect {
    adding([amount]) { ColorFilterModifier(filter: .grayscale($0[0])) }
  }

  public func hueRotation(_ angle: Angle) -> some VisualEffect {
    adding([angle.radians]) { ColorFilterModifier(filter: .hueRotation(.radians($0[0]))) }
  }

  public func offset(_ offset: CGSize) -> some VisualEffect {
    self.offset(x: offset.width, y: offset.height)
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect {
    transformEffect(CGAffineTransform(translationX: x, y: y))
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)
    -> some VisualEffect
  {
    adding([x, y, anchor.x, anchor.y]) {
      ScaleModifier(
        scale: CGSize(width: $0[0], height: $0[1]), anchor: UnitPoint(x: $0[2], y: $0[3]))
    }
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
    adding([angle.radians, anchor.x, anchor.y]) {
      RotationModifier(angle: .radians($0[0]), anchor: UnitPoint(x: $0[1], y: $0[2]))
    }
  }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
    anchorZ: CGFloat = 0, perspective: CGFloat = 1
  ) -> some VisualEffect {
    adding([angle.radians, axis.x, axis.y, axis.z]) {
      Rotation3DModifier(
        angle: .radians($0[0]), axis: (CGFloat($0[1]), CGFloat($0[2]), CGFloat($0[3])),
        anchor: anchor, anchorZ: anchorZ, perspective: perspective)
    }
  }

  public func transformEffect(_ map: CGAffineTransform) -> some VisualEffect {
    adding([map.a, map.b, map.c, map.d, map.tx, map.ty]) {
      let map = CGAffineTransform(a: $0[0], b: $0[1], c: $0[2], d: $0[3], tx: $0[4], ty: $0[5])
      return CustomTransformModifier { _ in ProjectionTransform(map) }
    }
  }

  public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
    adding([]) { _ in CustomTransformModifier { _ in transform } }
  }
}

nonisolated package struct VisualEffectModifier: PaintModifier {
  package let effect: (GeometryProxy) -> any VisualEffect

  @MainActor package func paint(
    _ items: [DisplayItem], of placed: PlacedElement, with painter: Painter
  )
    -> [DisplayItem]
  {
    effect(GeometryProxy(placed))._steps.reduce(items) { items, step in
      let modifier = step.modifier(step.amounts)
      return modifier.hidesContent ? [] : modifier.paint(items, of: placed, with: painter)
    }
  }
}

nonisolated extension View {
  public func visualEffect(
    _ effect: @escaping @Sendable (EmptyVisualEffect, GeometryProxy) -> some VisualEffect
  ) -> some View {
    modifier(VisualEffectModifier { effect(EmptyVisualEffect(), $0) })
  }
}
