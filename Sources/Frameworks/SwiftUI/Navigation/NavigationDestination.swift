/// What the views of a screen offer to push over it.
struct Destinations: PreferenceKey {
  typealias Builder = @MainActor (AnyHashable) -> AnyView?

  /// A screen that is pushed now.
  struct Push {
    let id: AnyHashable
    let view: AnyView
    let dismiss: DismissAction
  }

  var builders: [ObjectIdentifier: Builder] = [:]
  var push: Push?

  static var defaultValue: Destinations { Destinations() }

  static func reduce(value: inout Destinations, nextValue: () -> Destinations) {
    let next = nextValue()
    value.builders.merge(next.builders) { first, _ in first }
    value.push = value.push ?? next.push
  }
}

/// Names the screen for the values of one type.
package struct NavigationDestinationModifier: ViewModifier {
  package let type: Any.Type
  /// Nil for a value of another type.
  package let destination: @MainActor (AnyHashable) -> AnyView?

  package func body(content: Content) -> some View {
    content.transformPreference(Destinations.self) { destinations in
      destinations.builders[ObjectIdentifier(type)] = {
        destination($0).map { AnyView($0.part("navigationDestination.destination")) }
      }
    }
  }
}

/// Pushes a screen while a binding says so.
package struct PresentedDestinationModifier: ViewModifier {
  @Namespace private var identity: Namespace.ID
  package let isPresented: Binding<Bool>
  package let destination: @MainActor () -> AnyView?
  var part: String = "navigationDestination.destination"

  package func body(content: Content) -> some View {
    let push = (isPresented.wrappedValue ? destination() : nil).map { view in
      Destinations.Push(
        id: identity, view: AnyView(view.part(part)),
        dismiss: DismissAction { isPresented.wrappedValue = false })
    }
    content.modifier(PushModifier(push: push))
  }
}

/// Says nothing while nothing is pushed, so that idle links don't disturb their stack.
private struct PushModifier: PreferenceModifier {
  typealias Key = Destinations

  let push: Destinations.Push?

  func transform(_ value: inout Destinations?, of placed: PlacedElement) {
    guard let push, value?.push == nil else { return }
    value = Destinations(builders: value?.builders ?? [:], push: push)
  }
}

extension Binding where Value == Bool {
  /// Whether there is an item. Setting it to false removes the item.
  init<Item>(presenting item: Binding<Item?>) {
    self.init(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
  }
}

extension View {
  public func navigationDestination<Value: Hashable, Screen: View>(
    for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> Screen
  ) -> some View {
    modifier(
      NavigationDestinationModifier(type: data) { value in
        (value.base as? Value).map { AnyView(destination($0)) }
      })
  }

  public func navigationDestination<Screen: View>(
    isPresented: Binding<Bool>, @ViewBuilder destination: () -> Screen
  ) -> some View {
    let screen = AnyView(destination())
    return modifier(PresentedDestinationModifier(isPresented: isPresented) { screen })
  }

  public func navigationDestination<Item: Hashable, Screen: View>(
    item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> Screen
  ) -> some View {
    modifier(
      PresentedDestinationModifier(isPresented: Binding(presenting: item)) {
        item.wrappedValue.map { AnyView(destination($0).id($0)) }
      })
  }
}
