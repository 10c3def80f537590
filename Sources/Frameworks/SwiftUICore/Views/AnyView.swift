/// A view whose type is hidden. Its identity lasts while the hidden type stays the same.
public struct AnyView {
  /// A class, so that a copy is known to be unchanged even if the view holds closures.
  private final class Storage {
    let view: any View

    init(_ view: any View) {
      self.view = view
    }
  }

  private let storage: Storage

  package var content: any View { storage.view }

  public init<V: View>(_ view: V) {
    storage = Storage(view)
  }

  public init<V: View>(erasing view: V) {
    self.init(view)
  }

  public init?(_fromValue value: Any) {
    guard let view = value as? any View else { return nil }
    storage = Storage(view)
  }
}

extension AnyView: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList {
    node.child { content }.entries(limit: limit)
  }

  package func isSame(as other: AnyView) -> Bool { storage === other.storage }
}

extension AnyView: CustomComparable {
  package static func areSame(_ old: AnyView, _ new: AnyView) -> Bool {
    old.storage === new.storage || ValueComparison.areSame(erased: old.content, new.content)
  }
}
