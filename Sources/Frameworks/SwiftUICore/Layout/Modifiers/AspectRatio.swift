public enum ContentMode: CaseIterable, Hashable, Sendable {
  case fit, fill
}

nonisolated package struct AspectRatioModifier: LayoutModifier {
  package let aspectRatio: CGFloat?
  package let contentMode: ContentMode

  @MainActor private func offer(for proposal: ProposedViewSize, child: Element) -> ProposedViewSize
  {
    guard proposal != .unspecified else { return proposal }
    let ratio = aspectRatio ?? idealRatio(of: child)
    guard ratio > 0, ratio.isFinite else { return proposal }
    let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
    let width = (contentMode == .fit ? widths.min() : widths.max()) ?? 0
    return ProposedViewSize(width: width, height: width / ratio)
  }

  @MainActor private func idealRatio(of child: Element) -> CGFloat {
    let ideal = child.size(for: .unspecified)
    return ideal.width == ideal.height ? 1 : ideal.width / ideal.height
  }

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    child.size(for: offer(for: proposal, child: child))
  }

  @MainActor package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    Placement(child, proposal: offer(for: proposal, child: child))
  }
}

nonisolated extension View {
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modifier(AspectRatioModifier(aspectRatio: aspectRatio, contentMode: contentMode))
  }

  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}
