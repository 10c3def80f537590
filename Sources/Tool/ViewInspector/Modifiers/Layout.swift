import SwiftUI

extension InspectableView {
  public func fixedFrame() throws -> (width: CGFloat, height: CGFloat, alignment: Alignment) {
    try (fixedWidth(), fixedHeight(), fixedAlignment())
  }

  public func fixedWidth() throws -> CGFloat {
    try applied("frame(width:)") { (frame: FixedFrameModifier) in frame.width }
  }

  public func fixedHeight() throws -> CGFloat {
    try applied("frame(height:)") { (frame: FixedFrameModifier) in frame.height }
  }

  public func fixedAlignment() throws -> Alignment {
    try applied("frame(alignment:)") { (frame: FixedFrameModifier) in frame.alignment }
  }

  /// A limit that wasn't given is NaN.
  public func flexFrame() throws -> (
    minWidth: CGFloat, idealWidth: CGFloat, maxWidth: CGFloat, minHeight: CGFloat,
    idealHeight: CGFloat, maxHeight: CGFloat, alignment: Alignment
  ) {
    try applied("frame(minWidth:…)") { (frame: FlexibleFrameModifier) in
      func given(_ limit: CGFloat?) -> CGFloat { limit ?? .nan }
      let width = frame.width
      let height = frame.height
      return (
        given(width.minimum), given(width.ideal), given(width.maximum), given(height.minimum),
        given(height.ideal), given(height.maximum), frame.alignment
      )
    }
  }

  public func fixedSize() throws -> (horizontal: Bool, vertical: Bool) {
    try applied("fixedSize") { (size: FixedSizeModifier) in (size.horizontal, size.vertical) }
  }

  public func layoutPriority() throws -> Double {
    try applied("layoutPriority") { (trait: TraitWritingModifier<LayoutPriorityTrait>) in
      trait.value
    }
  }

  public func zIndex() throws -> Double {
    try applied("zIndex") { (trait: TraitWritingModifier<ZIndexTrait>) in trait.value }
  }

  public func position() throws -> CGPoint {
    try applied("position") { (modifier: PositionModifier) in modifier.position }
  }

  public func offset() throws -> CGSize {
    try applied("offset") { (modifier: OffsetModifier) in modifier.offset }
  }

  public func aspectRatio() throws -> (aspectRatio: CGFloat?, contentMode: ContentMode) {
    try applied("aspectRatio") { (ratio: AspectRatioModifier) in
      (ratio.aspectRatio, ratio.contentMode)
    }
  }

  public func isScaledToFill() throws -> Bool { try aspectRatio() == (nil, .fill) }
  public func isScaledToFit() throws -> Bool { try aspectRatio() == (nil, .fit) }

  public func ignoresSafeArea() throws -> (regions: SafeAreaRegions, edges: Edge.Set) {
    try applied("ignoresSafeArea") { (area: IgnoresSafeAreaModifier) in (area.regions, area.edges) }
  }

  public func edgesIgnoringSafeArea() throws -> Edge.Set { try ignoresSafeArea().edges }

  public func coordinateSpaceName() throws -> String {
    try applied("coordinateSpace") { (space: CoordinateSpaceModifier) in try cast(space.name.base) }
  }
}

extension InspectableView {
  /// Whether each of the edges is padded, by a given length or by the default.
  public func hasPadding(_ edges: Edge.Set = .all) -> Bool {
    peek { step in edges.members.allSatisfy { !step.paddings(at: $0).isEmpty } }
  }

  /// The sum of the view's paddings.
  public func padding() throws -> EdgeInsets {
    try read { step in
      let first: PaddingModifier = try step.applied("padding") { $0 }
      if first.requested == nil, first.edges == .all {
        throw InspectionError.notSupported(
          "Please use `hasPadding(_:)` for inspecting padding without explicit value.")
      }
      return try EdgeInsets(
        top: step.padding(at: .top), leading: step.padding(at: .leading),
        bottom: step.padding(at: .bottom), trailing: step.padding(at: .trailing))
    }
  }

  /// The padding that the edges share.
  public func padding(_ edges: Edge.Set) throws -> CGFloat {
    try read { step in
      guard hasPadding(edges) else { throw step.missing("padding") }
      let lengths = try edges.members.map(step.padding)
      guard let first = lengths.first else {
        throw InspectionError.notSupported("No edge is specified")
      }
      guard lengths.allSatisfy({ $0 == first }) else {
        let names = edges.members.map { "SwiftUI.Edge.\($0)" }.joined(separator: ", ")
        throw InspectionError.notSupported(
          "Insets for edges '[\(names)]' have different values, "
            + "consider calling `padding` individually per edge.")
      }
      return first
    }
  }
}

extension Step {
  fileprivate func paddings(at edge: Edge) -> [PaddingModifier] {
    modifiers.compactMap { $0 as? PaddingModifier }.filter { $0.edges.contains(Edge.Set(edge)) }
  }

  fileprivate func padding(at edge: Edge) throws -> CGFloat {
    try paddings(at: edge).reduce(0) { sum, padding in
      guard let insets = padding.requested else {
        throw InspectionError.notSupported(
          "Undefined inset for '\(edge)' edge. Consider calling `hasPadding(_:)` instead to "
            + "assure a default padding is applied.")
      }
      switch edge {
      case .top: return sum + insets.top
      case .leading: return sum + insets.leading
      case .bottom: return sum + insets.bottom
      case .trailing: return sum + insets.trailing
      }
    }
  }
}

extension Edge.Set {
  fileprivate var members: [Edge] { Edge.allCases.filter { contains(Edge.Set($0)) } }
}
