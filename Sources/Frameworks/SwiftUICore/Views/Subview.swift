/// One entry of a flattened list of views, which can be placed anywhere, or not at all.
public struct Subview: Identifiable {
  public struct ID: Hashable, Sendable {
    package let serial: Int
  }

  package var entry: ViewEntry

  public var id: ID { ID(serial: entry.id) }
  public var containerValues: ContainerValues { ContainerValues(traits: entry.traits) }

  public subscript<Trait: _ViewTraitKey>(key: Trait.Type) -> Trait.Value {
    get { entry.traits[key] }
    set { entry.traits[key] = newValue }
  }
}

extension Subview: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList {
    let child = node.child(key: entry.id) { entry.template }
    node.finishChildren(count: 1)
    var list = child.entries()
    list.editTraits { $0.fill(from: entry.traits) }
    return list
  }

  package func isSame(as other: Subview) -> Bool { Self.areSame(self, other) }
}

extension Subview: CustomComparable {
  package static func areSame(_ old: Subview, _ new: Subview) -> Bool {
    old.entry.element === new.entry.element && old.entry.traits.isSame(as: new.entry.traits)
  }
}

/// The entries that a list of views flattens into.
public struct SubviewsCollection: RandomAccessCollection {
  package let entries: ArraySlice<ViewEntry>

  package init(_ entries: ArraySlice<ViewEntry>) {
    self.entries = entries
  }

  public var startIndex: Int { entries.startIndex }
  public var endIndex: Int { entries.endIndex }

  public subscript(index: Int) -> Subview { Subview(entry: entries[index]) }

  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
    SubviewsCollection(entries[bounds])
  }
}

public typealias SubviewsCollectionSlice = SubviewsCollection

extension SubviewsCollection: View {
  public var body: some View { ForEach(self) { $0 } }
}

extension Group {
  public init<Base: View, Result: View>(
    subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
  ) where Content == GroupElementsOfContent<Base, Result> {
    self.init(content: GroupElementsOfContent(base: view, transform: transform))
  }
}

/// What a closure makes of a view's subviews.
public struct GroupElementsOfContent<Subviews: View, Content: View> {
  let base: Subviews
  let transform: (SubviewsCollection) -> Content
}

extension GroupElementsOfContent: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList {
    node.transformingEntries(of: { base }, mode: node.mode) { entries in
      node.tracking { transform(SubviewsCollection(entries[...])) }
    }.entries(limit: limit)
  }
}

extension ForEach where Content: View {
  /// The subviews are known only once the view is in the graph, so the one element is their source.
  public init<Base: View, Row: View>(
    subviews view: Base, @ViewBuilder content: @escaping (Subview) -> Row
  )
  where
    Data == Range<Int>, ID == Int,
    Content == GroupElementsOfContent<Base, ForEach<SubviewsCollection, Subview.ID, Row>>
  {
    self.init(0..<1) { _ in
      GroupElementsOfContent(base: view) {
        ForEach<SubviewsCollection, Subview.ID, Row>($0, content: content)
      }
    }
  }
}
