nonisolated package struct FixedFrameModifier: LayoutModifier {
  package let width: CGFloat?
  package let height: CGFloat?
  package let alignment: Alignment

  /// iOS ignores a length that isn't finite.
  private var lengths: ProposedViewSize {
    ProposedViewSize(
      width: width.flatMap { $0.isFinite ? max(0, $0) : nil },
      height: height.flatMap { $0.isFinite ? max(0, $0) : nil })
  }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    let lengths = lengths
    return ProposedViewSize(
      width: lengths.width ?? proposal.width, height: lengths.height ?? proposal.height)
  }

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let lengths = lengths
    if let width = lengths.width, let height = lengths.height {
      return CGSize(width: width, height: height)
    }
    return lengths.replacingUnspecifiedDimensions(by: child.size(for: offer(for: proposal)))
  }

  @MainActor package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    Placement(child, proposal: offer(for: proposal), alignment: alignment, in: .init(size: size))
  }

  @MainActor package func spacing(of child: Element) -> ViewSpacing {
    child.spacing(inFrameSettingWidth: width != nil, height: height != nil)
  }
}

nonisolated package struct FlexibleFrameModifier: LayoutModifier {
  /// The limits on one axis.
  package struct Limits {
    package let minimum: CGFloat?
    package let ideal: CGFloat?
    package let maximum: CGFloat?

    var isSet: Bool { minimum != nil || ideal != nil || maximum != nil }

    private func clamped(_ length: CGFloat) -> CGFloat {
      max(min(length, maximum ?? .infinity), max(0, minimum ?? 0))
    }

    func offer(for proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamped) }

    func length(for proposal: CGFloat?, child: @autoclosure () -> CGFloat) -> CGFloat {
      guard let offer = offer(for: proposal) else { return clamped(child()) }
      switch (minimum, maximum) {
      case _ where proposal == nil, (_?, _?): return offer
      case (_?, nil): return clamped(min(offer, child()))
      case (nil, _?): return clamped(max(offer, child()))
      case (nil, nil): return child()
      }
    }

    func finalOffer(for proposal: CGFloat?, length: CGFloat) -> CGFloat? {
      let isFree = length > minimum ?? -.infinity && length < maximum ?? .infinity
      return proposal == nil && ideal == nil && isFree ? nil : length
    }
  }

  package let width: Limits
  package let height: Limits
  package let alignment: Alignment

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let offer = ProposedViewSize(
      width: width.offer(for: proposal.width), height: height.offer(for: proposal.height))
    return CGSize(
      width: width.length(for: proposal.width, child: child.size(for: offer).width),
      height: height.length(for: proposal.height, child: child.size(for: offer).height))
  }

  @MainActor package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    let offer = ProposedViewSize(
      width: width.finalOffer(for: proposal.width, length: size.width),
      height: height.finalOffer(for: proposal.height, length: size.height))
    return Placement(child, proposal: offer, alignment: alignment, in: .init(size: size))
  }

  @MainActor package func spacing(of child: Element) -> ViewSpacing {
    child.spacing(inFrameSettingWidth: width.isSet, height: height.isSet)
  }
}

extension Element {
  /// A frame's edges are no longer text's, but a spacer in a frame still wants no gaps.
  fileprivate func spacing(inFrameSettingWidth width: Bool, height: Bool) -> ViewSpacing {
    guard priority != -.infinity else { return spacing }
    return spacing.resetting(width ? .horizontal : []).resetting(height ? .vertical : [])
  }
}

nonisolated extension View {
  public func frame(
    width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    modifier(FixedFrameModifier(width: width, height: height, alignment: alignment))
  }

  public func frame() -> some View { self }

  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil,
    minHeight: CGFloat? = nil, idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
    alignment: Alignment = .center
  ) -> some View {
    modifier(
      FlexibleFrameModifier(
        width: .init(minimum: minWidth, ideal: idealWidth, maximum: maxWidth),
        height: .init(minimum: minHeight, ideal: idealHeight, maximum: maxHeight),
        alignment: alignment))
  }
}
