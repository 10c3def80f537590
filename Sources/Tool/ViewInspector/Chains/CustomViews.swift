import SwiftUI

extension InspectableView where View: SingleViewContent {
  /// Continues into the body of one of the user's views. Its generic arguments needn't match.
  public func view<T: SwiftUI.View>(_ type: T.Type) throws -> InspectableView<ViewType.View<T>> {
    try requireCustom(type)
    return try child()
  }
}

extension InspectableView where View: MultipleViewContent {
  public func view<T: SwiftUI.View>(
    _ type: T.Type, _ index: Int
  ) throws -> InspectableView<ViewType.View<T>> {
    try requireCustom(type)
    return try child(index)
  }
}

extension InspectableView where View: CustomViewType {
  /// The view or modifier itself, with its current state and environment.
  public func actualView() throws -> View.T {
    let subject: Any = try read { $0.node.subject }
    guard let typed = subject as? View.T else {
      throw InspectionError.typeMismatch(
        factual: TypeName.qualified(type(of: subject)), expected: TypeName.qualified(View.T.self))
    }
    return typed
  }
}

extension InspectableView {
  /// Continues into the body of a custom modifier. The index counts those of its type.
  public func modifier<T: ViewModifier>(
    _ type: T.Type, _ index: Int? = nil
  ) throws -> InspectableView<ViewType.ViewModifier<T>> {
    let name = TypeName.unbound(type)
    let call = TypeName.short(type)
    return try follow { try $0.attachment(named: name, index: index, call: call) }
  }

  func requireCustom(_ type: Any.Type) throws {
    guard !TypeName.isUsersOwn(type) else { return }
    let name = Reflection.name(of: type)
    throw InspectionError.notSupported(
      "\(name) is one of SwiftUI's views. Use its own call, or .find(ViewType.\(name).self).")
  }
}
