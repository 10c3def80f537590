nonisolated package struct FixedSizeModifier: LayoutModifier {
  package let horizontal: Bool
  package let vertical: Bool

  package var keepsPriority: Bool { true }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    child.size(for: offer(for: proposal))
  }

  package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    Placement(child, proposal: offer(for: proposal))
  }
}

nonisolated extension View {
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modifier(FixedSizeModifier(horizontal: horizontal, vertical: vertical))
  }
}
