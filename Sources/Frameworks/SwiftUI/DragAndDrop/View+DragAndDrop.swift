import UniformTypeIdentifiers

package struct DragModifier: InertModifier {
  package let provider: () -> NSItemProvider?
  package var preview: (any View)?
}

package struct DraggableModifier: InertModifier {
  package let payload: () -> any Transferable
  package var preview: (any View)?
}

package struct DropModifier: InertModifier {
  package let types: [UTType]
  package let isTargeted: Binding<Bool>?
  package let action: ([NSItemProvider], CGPoint) -> Bool
}

package struct DropDelegateModifier: InertModifier {
  package let types: [UTType]
  package let delegate: any DropDelegate
}

package struct DropDestinationModifier<Item: Transferable>: InertModifier {
  package let action: ([Item], CGPoint) -> Bool
  package let isTargeted: (Bool) -> Void
}

/// Whether a drag that rests on a control triggers it.
public enum SpringLoadingBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}

extension EnvironmentValues {
  private struct SpringLoadingBehaviorKey: EnvironmentKey {
    static var defaultValue: SpringLoadingBehavior { .automatic }
  }

  public package(set) var springLoadingBehavior: SpringLoadingBehavior {
    get { self[SpringLoadingBehaviorKey.self] }
    set { self[SpringLoadingBehaviorKey.self] = newValue }
  }

}

extension View {
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View {
    modifier(DragModifier(provider: data))
  }

  public func onDrag<V: View>(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> V)
    -> some View
  { modifier(DragModifier(provider: data, preview: preview())) }

  public func itemProvider(_ action: (() -> NSItemProvider?)?) -> some View {
    modifier(DragModifier(provider: action ?? { nil }))
  }

  public func draggable<T: Transferable>(_ payload: @autoclosure @escaping () -> T) -> some View {
    modifier(DraggableModifier(payload: payload))
  }

  public func draggable<T: Transferable, V: View>(
    _ payload: @autoclosure @escaping () -> T, @ViewBuilder preview: () -> V
  ) -> some View { modifier(DraggableModifier(payload: payload, preview: preview())) }

  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
  ) -> some View { modifier(DropModifier(types: types, isTargeted: isTargeted, action: action)) }

  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View {
    modifier(
      DropModifier(types: types, isTargeted: isTargeted) { providers, _ in action(providers) })
  }

  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View {
    modifier(DropDelegateModifier(types: types, delegate: delegate))
  }

  @_disfavoredOverload
  public func onDrop(
    of types: [String], isTargeted: Binding<Bool>?,
    perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
  ) -> some View {
    onDrop(of: types.map { UTType(importedAs: $0) }, isTargeted: isTargeted, perform: action)
  }

  @_disfavoredOverload
  public func onDrop(
    of types: [String], isTargeted: Binding<Bool>?,
    perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(of: types.map { UTType(importedAs: $0) }, isTargeted: isTargeted, perform: action)
  }

  @_disfavoredOverload
  public func onDrop(of types: [String], delegate: any DropDelegate) -> some View {
    onDrop(of: types.map { UTType(importedAs: $0) }, delegate: delegate)
  }

  public func dropDestination<T: Transferable>(
    for type: T.Type = T.self, action: @escaping ([T], CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View { modifier(DropDestinationModifier(action: action, isTargeted: isTargeted)) }

  public func springLoadingBehavior(_ behavior: SpringLoadingBehavior) -> some View {
    environment(\.springLoadingBehavior, behavior)
  }

}
