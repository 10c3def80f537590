/// One slot in a container: what a list of views flattens into.
package struct ViewEntry {
  /// Stays the same for as long as the view's identity does.
  package var id: Int
  package var element: Element
  package var traits: ViewTraits = ViewTraits()
}

/// The entries of a node, or the first of them.
package struct EntryList {
  package var entries: [ViewEntry] = []
  /// An estimate of how many entries a limit left out; 0 if the list is whole.
  package var unbuilt: Int = 0

  package init() {}

  @MainActor package init(_ element: Element) {
    entries = [ViewEntry(id: element.node.serial, element: element)]
  }

  package var count: Int { entries.count }

  package mutating func append(_ other: EntryList) {
    entries.append(contentsOf: other.entries)
    unbuilt += other.unbuilt
  }

  package mutating func editTraits(_ edit: (inout ViewTraits) -> Void) {
    for index in entries.indices { edit(&entries[index].traits) }
  }
}
