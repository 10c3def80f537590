import StillsRasterizer

/// How a view's colours combine with what lies under it.
public enum BlendMode: CaseIterable, Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn
  case softLight, hardLight, difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter

  /// The rasterizer lists the same modes first, in the same order.
  package var operation: BlendOperation {
    zip(Self.allCases, BlendOperation.allCases).first { $0.0 == self }?.1 ?? .normal
  }
}

nonisolated package struct BlendModeModifier: PaintModifier {
  package let mode: BlendMode

  package func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    mode == .normal ? items : items.map { .group(.blend(mode.operation), [$0]) }
  }
}

nonisolated extension View {
  public func blendMode(_ blendMode: BlendMode) -> some View {
    modifier(BlendModeModifier(mode: blendMode))
  }
}
