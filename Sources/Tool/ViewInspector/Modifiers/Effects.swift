import SwiftUI

extension InspectableView {
  public func opacity() throws -> Double {
    try applied("opacity") { (modifier: OpacityModifier) in modifier.opacity }
  }

  public func blur() throws -> (radius: CGFloat, isOpaque: Bool) {
    try applied("blur") { (blur: BlurModifier) in (blur.radius, blur.isOpaque) }
  }

  public func shadow() throws -> (color: Color, radius: CGFloat, offset: CGSize) {
    try applied("shadow") { (shadow: ShadowModifier) in (shadow.color, shadow.radius, shadow.offset)
    }
  }

  public func blendMode() throws -> BlendMode {
    try applied("blendMode") { (modifier: BlendModeModifier) in modifier.mode }
  }

  public func clipShape<Outline: Shape>(_ shape: Outline.Type) throws -> Outline {
    try cast(applied("clipShape") { (clip: ClipModifier) -> (any Shape)? in clip.shape })
  }

  public func clipStyle() throws -> FillStyle {
    try applied("clipStyle") { (clip: ClipModifier) in clip.style }
  }

  public func cornerRadius() throws -> CGFloat {
    try applied("cornerRadius") { (clip: ClipModifier) in
      (clip.shape as? RoundedRectangle)?.cornerSize.width
    }
  }
}

extension InspectableView {
  public func brightness() throws -> Double {
    try colorFilter("brightness") { if case .brightness(let amount) = $0 { amount } else { nil } }
  }

  public func contrast() throws -> Double {
    try colorFilter("contrast") { if case .contrast(let amount) = $0 { amount } else { nil } }
  }

  public func saturation() throws -> Double {
    try colorFilter("saturation") { if case .saturation(let amount) = $0 { amount } else { nil } }
  }

  public func grayscale() throws -> Double {
    try colorFilter("grayscale") { if case .grayscale(let amount) = $0 { amount } else { nil } }
  }

  public func hueRotation() throws -> Angle {
    try colorFilter("hueRotation") { if case .hueRotation(let angle) = $0 { angle } else { nil } }
  }

  public func colorMultiply() throws -> Color {
    try colorFilter("colorMultiply") { if case .multiply(let color) = $0 { color } else { nil } }
  }

  /// Throws if the view doesn't have the effect.
  public func colorInvert() throws {
    try colorFilter("colorInvert") { $0 == .invert(1) ? () : nil }
  }

  /// Throws if the view doesn't have the effect.
  public func luminanceToAlpha() throws {
    try colorFilter("luminanceToAlpha") { $0 == .luminanceToAlpha ? () : nil }
  }

  private func colorFilter<Value>(_ name: String, _ read: @Sendable (ColorFilter) -> Value?) throws
    -> Value
  {
    try applied(name) { (modifier: ColorFilterModifier) in read(modifier.filter) }
  }
}

extension InspectableView {
  /// The arguments of `rotation3DEffect`.
  public struct Rotation3D: Sendable {
    public typealias Axis = (x: CGFloat, y: CGFloat, z: CGFloat)

    public let angle: Angle
    public let axis: Axis
    public let anchor: UnitPoint
    public let anchorZ: CGFloat
    public let perspective: CGFloat
  }

  public func rotation() throws -> (angle: Angle, anchor: UnitPoint) {
    try applied("rotationEffect") { (turn: RotationModifier) in (turn.angle, turn.anchor) }
  }

  public func rotation3D() throws -> Rotation3D {
    try applied("rotation3DEffect") { (turn: Rotation3DModifier) in
      Rotation3D(
        angle: turn.angle, axis: turn.axis, anchor: turn.anchor, anchorZ: turn.anchorZ,
        perspective: turn.perspective)
    }
  }

  public func scaleEffect() throws -> CGSize {
    try applied("scaleEffect") { (modifier: ScaleModifier) in modifier.scale }
  }

  public func scaleEffectAnchor() throws -> UnitPoint {
    try applied("scaleEffect") { (modifier: ScaleModifier) in modifier.anchor }
  }

  public func projectionTransform() throws -> ProjectionTransform { try matrix("projectionEffect") }

  public func transformEffect() throws -> CGAffineTransform {
    let matrix = try matrix("transformEffect")
    return CGAffineTransform(
      a: matrix.m11, b: matrix.m12, c: matrix.m21, d: matrix.m22, tx: matrix.m31, ty: matrix.m32)
  }

  private func matrix(_ name: String) throws -> ProjectionTransform {
    try applied(name) { (modifier: CustomTransformModifier) in modifier.transform(.zero) }
  }
}
