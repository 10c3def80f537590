/// One of the two branches of an `if` or `switch`.
public struct _ConditionalContent<TrueContent, FalseContent> {
  package enum Storage {
    case trueContent(TrueContent)
    case falseContent(FalseContent)
  }

  package let storage: Storage

  package init(storage: Storage) {
    self.storage = storage
  }
}

extension _ConditionalContent: View, _PrimitiveView, PrimitiveView
where TrueContent: View, FalseContent: View {
  public typealias Body = Never

  package func entries(in node: Node, limit: Int) -> EntryList {
    let child =
      switch storage {
      case .trueContent(let view): node.child(key: true) { view }
      case .falseContent(let view): node.child(key: false) { view }
      }
    node.finishChildren(count: 1)
    return child.entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool {
    ViewType.isUnit(TrueContent.self, content: content)
      && ViewType.isUnit(FalseContent.self, content: content)
  }
}

extension _ConditionalContent: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    switch (old.storage, new.storage) {
    case (.trueContent(let old), .trueContent(let new)): ValueComparison.areSame(old, new)
    case (.falseContent(let old), .falseContent(let new)): ValueComparison.areSame(old, new)
    default: false
    }
  }
}

extension Optional: View, _PrimitiveView, PrimitiveView where Wrapped: View {
  public typealias Body = Never

  package func entries(in node: Node, limit: Int) -> EntryList {
    guard let view = self else {
      node.finishChildren(count: 0)
      return node.gathering(EntryList())
    }
    return node.child { view }.entries(limit: limit)
  }
}
