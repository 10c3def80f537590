import StillsRasterizer

/// The shape of a stroke's ends.
public enum CGLineCap: Int32, Sendable {
  case butt, round, square

  package var cap: Stroke.Cap {
    switch self {
    case .butt: .butt
    case .round: .round
    case .square: .square
    }
  }
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel

  package var join: Stroke.Join {
    switch self {
    case .miter: .miter
    case .round: .round
    case .bevel: .bevel
    }
  }
}

/// Which regions of a path count as inside.
public enum CGPathFillRule: Int, Sendable {
  case winding, evenOdd

  package var fillRule: FillRule { self == .winding ? .nonZero : .evenOdd }
}

/// How a context paints its current path.
public enum CGPathDrawingMode: Int32, Sendable {
  case fill, eoFill, stroke, fillStroke, eoFillStroke
}

/// How carefully a scaled image is filtered.
public enum CGInterpolationQuality: Int32, Sendable {
  case `default`, none, low, high, medium
}

/// How new colour is combined with what is already there.
public enum CGBlendMode: Int32, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn
  case softLight, hardLight, difference, exclusion, hue, saturation, color, luminosity
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destinationOver, destinationIn, destinationOut, destinationAtop
  case xor, plusDarker, plusLighter

  package var operation: BlendOperation { Self.operations[Int(rawValue)] }

  private static let operations: [BlendOperation] = [
    .normal, .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn,
    .softLight, .hardLight, .difference, .exclusion, .hue, .saturation, .color, .luminosity,
    .clear, .copy, .sourceIn, .sourceOut, .sourceAtop,
    .destinationOver, .destinationIn, .destinationOut, .destinationAtop,
    .xor, .plusDarker, .plusLighter,
  ]
}
