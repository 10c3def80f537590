import SwiftUI

extension InspectableView {
  /// The child of a type, which for a view of open type is the view itself.
  func child<Next>(_ index: Int? = nil) throws -> InspectableView<Next> {
    let target = Target(Next.self)
    let isOpen = Self.isOpen
    return try follow { try $0.step(to: target, index: index, isOpen: isOpen) }
  }

  private static var isOpen: Bool {
    View.self == ViewType.ClassifiedView.self || View.self == ViewType.ParentView.self
  }
}

/// The type of view that a call asks for.
struct Target: Sendable {
  let kind: String
  let custom: Any.Type?

  init(_ type: any BaseViewType.Type) {
    kind = type.typePrefix
    custom = (type as? any CustomViewType.Type).map { Self.wrapped(by: $0) }
  }

  var name: String { custom.map(TypeName.inError) ?? kind }

  private static func wrapped<Tag: CustomViewType>(by tag: Tag.Type) -> Any.Type { Tag.T.self }
}

extension Step {
  fileprivate func step(to target: Target, index: Int?, isOpen: Bool) throws -> Step {
    if isOpen, held == nil, kind != "TupleView" || index == nil {
      guard index ?? 0 == 0 else {
        throw InspectionError.viewIndexOutOfBounds(index: index ?? 0, count: 1)
      }
      return try checked(as: target, index: index)
    }
    let list = try children()
    if parent == nil, list.count == 1 {
      let root = try child(0, of: list, index: nil)
      if root.isCustom, root.kind != target.kind {
        return try root.step(to: target, index: index, isOpen: false)
      }
    }
    if list.count == 0, node.children.first?.view is _RepresentedView {
      let call = value is any UIViewRepresentable ? "uiView" : "viewController"
      throw InspectionError.notSupported(
        "\(typeName) has no body to inspect. Host it, and use `.actualView().\(call)()`.")
    }
    if index == nil, list.count > 1, !kind.hasPrefix("Navigation") {
      throw InspectionError.notSupported(
        "Unable to extract \(target.name): please specify its index inside parent view")
    }
    return try child(index ?? 0, of: list, index: index).checked(as: target, index: index)
  }

  private func checked(as target: Target, index: Int?) throws -> Step {
    if unwrapped.isAbsent { throw InspectionError.viewNotFound(parent: typeName) }
    if kind == target.kind { return self }
    if kind == "TupleView", let index, let parent {
      throw InspectionError.notSupported(
        "Please insert .tupleView(\(index)) after \(Reflection.name(of: type(of: parent.value))) "
          + "for inspecting its children at index \(index)")
    }
    let calls = [
      parent?.path ?? "", Self.call(to: target.kind, custom: target.custom, index: index),
    ]
    throw InspectionError.inspection(
      path: calls.filter { !$0.isEmpty }.joined(separator: "."),
      factual: TypeName.inError(type(of: value)), expected: target.name)
  }

  /// The step whose children a collection lists: a custom root is entered, as in a chain.
  fileprivate func listed() throws -> (owner: Step, list: ChildList) {
    let list = try children()
    guard parent == nil, list.count == 1, case let root = try child(0, of: list, index: nil),
      root.isCustom
    else { return (self, list) }
    return (root, try root.children())
  }
}

extension InspectableView: Sequence, Collection, BidirectionalCollection, RandomAccessCollection
where View: MultipleViewContent {
  public typealias Element = InspectableView<ViewType.ClassifiedView>
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias Iterator = IndexingIterator<Self>
  public typealias SubSequence = Slice<Self>

  public var startIndex: Int { 0 }

  /// A view whose children can't be built has none; a typed call says why.
  public var endIndex: Int { (try? read { try $0.listed().list.count }) ?? 0 }

  public func index(after index: Int) -> Int { index + 1 }
  public func index(before index: Int) -> Int { index - 1 }

  public subscript(index: Int) -> InspectableView<ViewType.ClassifiedView> {
    let child: InspectableView<ViewType.ClassifiedView>? = try? follow {
      let (owner, list) = try $0.listed()
      return try owner.child(index, of: list, index: index)
    }
    // A subscript can't throw, so the next call does.
    return child ?? .init(peek { $0.absentChild(at: index) })
  }
}

extension Step {
  fileprivate func absentChild(at index: Int) -> Step {
    Step(
      Unwrapped(absentAt: node), value: AbsentView(), call: { _ in "[\(index)]" }, parent: self,
      session: session)
  }
}

private struct AbsentView {}
