import SwiftUI

extension InspectableView where View == ViewType.Shape {
  public func path(in rect: CGRect) throws -> Path { try shapes()[0].path(in: rect) }

  public func inset() throws -> CGFloat {
    let amount = try shapes().compactMap { ($0 as? any AnyInsetShape)?.amount }.first
    return try require(amount, "inset", of: baseName())
  }

  public func offset() throws -> CGSize {
    try operation("offset") { if case .offset(let size) = $0 { size } else { nil } }
  }

  public func size() throws -> CGSize {
    try operation("size") { if case .size(let size) = $0 { size } else { nil } }
  }

  public func scale() throws -> (x: CGFloat, y: CGFloat, anchor: UnitPoint) {
    try operation("scale") {
      if case .scale(let size, let anchor) = $0 { (size.width, size.height, anchor) } else { nil }
    }
  }

  public func rotation() throws -> (angle: Angle, anchor: UnitPoint) {
    try operation("rotation") {
      if case .rotation(let angle, let anchor) = $0 { (angle, anchor) } else { nil }
    }
  }

  public func transform() throws -> CGAffineTransform {
    try operation("transform") { if case .transform(let matrix) = $0 { matrix } else { nil } }
  }

  public func trim() throws -> (from: CGFloat, to: CGFloat) {
    try operation("trim") { if case .trim(let from, let to) = $0 { (from, to) } else { nil } }
  }

  public func strokeStyle() throws -> StrokeStyle {
    for layer in try layers() {
      switch layer.kind {
      case .stroke(let style), .border(let style, _): return style
      case .fill: continue
      }
    }
    return try operation("stroke") { if case .stroke(let style) = $0 { style } else { nil } }
  }

  /// The style of the first fill or stroke.
  public func fillShapeStyle<Style: ShapeStyle>(_ style: Style.Type) throws -> Style {
    try cast(require(layers().first, "fill", of: baseName()).style)
  }

  public func fillStyle() throws -> FillStyle {
    let layer = try require(layers().first, "fill", of: baseName())
    return if case .fill(let style) = layer.kind { style } else { FillStyle() }
  }

  private func layers() throws -> [_ShapeLayer] {
    try read { ($0.value as? any ShapeView)?._layers ?? [] }
  }

  /// The shape, and then each that it was derived from.
  private func shapes() throws -> [any Shape] {
    try read { step in
      let shape: any Shape = try (step.value as? any ShapeView)?.shape ?? cast(step.value)
      return Array(sequence(first: shape) { ($0 as? any DerivedShape)?.base })
    }
  }

  private func baseName() throws -> String {
    try shapes().last.map { TypeName.short(type(of: $0)) } ?? "Shape"
  }

  private func operation<Value>(_ name: String, _ read: (ShapeOperation) -> Value?) throws -> Value
  {
    let operations = try shapes().compactMap { ($0 as? any AnyDerivedShape)?.operation }
    return try require(operations.compactMap(read).first, name, of: baseName())
  }
}

private protocol AnyDerivedShape {
  var operation: ShapeOperation { get }
}

extension _DerivedShape: AnyDerivedShape {}

private protocol AnyInsetShape {
  var amount: CGFloat { get }
}

extension _InsetShape: AnyInsetShape {}
