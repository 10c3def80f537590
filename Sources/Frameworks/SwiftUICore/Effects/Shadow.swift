import StillsRasterizer

nonisolated package struct ShadowModifier: PaintModifier {
  package let color: Color
  package let radius: CGFloat
  package let offset: CGSize

  @MainActor package func paint(
    _ items: [DisplayItem], of placed: PlacedElement, with painter: Painter
  )
    -> [DisplayItem]
  {
    let shadow = Shadow(color: color.rgba(in: placed.environment), radius: radius, offset: offset)
    guard shadow.color.alpha > 0 else { return items }
    return items.mapPieces { piece in
      if case .backdrop = piece { piece } else { .group(.shadow(shadow), [piece]) }
    }
  }
}

extension Shadow {
  /// The factor is a fit to iOS's pictures.
  package init(color: RGBA, radius: CGFloat, offset: CGSize) {
    self.init(
      color: color, sigma: 0.92 * max(0, radius), offset: Point(x: offset.width, y: offset.height))
  }
}

nonisolated package struct BlurModifier: PaintModifier {
  package let radius: CGFloat
  package let isOpaque: Bool

  package func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    radius > 0 ? [.group(.blur(sigma: radius, opaque: isOpaque), items)] : items
  }
}

nonisolated extension View {
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some View {
    modifier(ShadowModifier(color: color, radius: radius, offset: CGSize(width: x, height: y)))
  }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    modifier(BlurModifier(radius: radius, isOpaque: opaque))
  }
}
