/// One child of a custom layout.
public struct LayoutSubview: Equatable, @unchecked Sendable {
  /// Where the layout put the child in the current pass. Only touched on the main thread.
  final class Slot {
    var placement: Placement?
  }

  let entry: ViewEntry
  let slot: Slot = Slot()

  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    entry.traits[LayoutValueTrait<Key>.self]
  }

  public var containerValues: ContainerValues { ContainerValues(traits: entry.traits) }
  public var priority: Double { MainThread.assumed { entry.priority } }
  public var spacing: ViewSpacing { MainThread.assumed { entry.element.spacing } }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    MainThread.assumed { entry.element.size(for: proposal) }
  }

  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    MainThread.assumed { entry.element.dimensions(for: proposal) }
  }

  public func place(
    at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize
  ) {
    let size = sizeThatFits(proposal)
    let origin = CGPoint(
      x: position.x - size.width * anchor.x, y: position.y - size.height * anchor.y)
    slot.placement = Placement(entry.element, proposal: proposal, at: origin)
  }

  public static func == (a: Self, b: Self) -> Bool { a.entry.id == b.entry.id }
}

/// The children of a custom layout.
public struct LayoutSubviews: RandomAccessCollection, Equatable, Sendable {
  public typealias SubSequence = LayoutSubviews

  let subviews: ArraySlice<LayoutSubview>
  public var layoutDirection: LayoutDirection

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> LayoutSubview { subviews[index] }

  public subscript(bounds: Range<Int>) -> LayoutSubviews {
    LayoutSubviews(subviews: subviews[bounds], layoutDirection: layoutDirection)
  }

  @_disfavoredOverload
  public subscript<Indices: Sequence<Int>>(indices: Indices) -> LayoutSubviews {
    LayoutSubviews(subviews: indices.map { subviews[$0] }[...], layoutDirection: layoutDirection)
  }
}
