import StillsRasterizer

nonisolated package struct RightToLeftFlipModifier: PaintModifier {
  package let isEnabled: Bool

  @MainActor package func paint(
    _ items: [DisplayItem], of placed: PlacedElement, with painter: Painter
  )
    -> [DisplayItem]
  {
    guard isEnabled, placed.environment.layoutDirection == .rightToLeft else { return items }
    let frame = painter.snapped(placed.frame)
    return [.group(.transform(Transform(a: -1, tx: frame.minX + frame.maxX)), items)]
  }
}

nonisolated extension View {
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    modifier(RightToLeftFlipModifier(isEnabled: enabled))
  }
}
