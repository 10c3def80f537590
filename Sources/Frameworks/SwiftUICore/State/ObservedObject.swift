/// Renews a node on every `objectWillChange` of one object.
@MainActor
package final class ObjectSubscription {
  private var object: AnyObject?
  private var cancellable: AnyCancellable?

  package init() {}

  package func observe(_ new: some ObservableObject, for node: Node) {
    guard object !== new else { return }
    object = new
    cancellable = new.objectWillChange.sink { @Sendable [weak node] _ in
      MainThread.soon { [node] in node.map { $0.graph.noteChange(in: $0) } }
    }
  }
}

/// An object that belongs to someone else, whose changes renew the view.
@MainActor @preconcurrency @propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject> {
  /// Makes bindings to the object's properties.
  @MainActor @preconcurrency @dynamicMemberLookup
  public struct Wrapper {
    let object: ObjectType

    public subscript<Member>(
      dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Member>
    ) -> Binding<Member> {
      Binding(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
    }
  }

  public var wrappedValue: ObjectType
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  public init(wrappedValue: ObjectType) {
    self.wrappedValue = wrappedValue
  }

  public init(initialValue: ObjectType) {
    wrappedValue = initialValue
  }
}

extension ObservedObject: InstalledProperty {
  package mutating func install(in store: PropertyStore, name: String) {
    store.slot { ObjectSubscription() }.observe(wrappedValue, for: store.node)
  }
}

/// An object that is made once for each identity of the view, and whose changes renew it.
@MainActor @preconcurrency @propertyWrapper
public struct StateObject<ObjectType: ObservableObject> {
  package let origin: StateOrigin = StateOrigin()
  private let make: () -> ObjectType
  private var object: ObjectType?

  public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) {
    make = thunk
  }

  /// Outside a hosted view each read makes a new object, as on iOS.
  public var wrappedValue: ObjectType { object ?? make() }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension StateObject: InstalledProperty, CustomComparable {
  package mutating func install(in store: PropertyStore, name: String) {
    let kept = store.slot(make)
    store.slot { ObjectSubscription() }.observe(kept, for: store.node)
    object = kept
  }

  nonisolated package static func areSame(_ old: Self, _ new: Self) -> Bool { true }
}

/// An object from the environment, whose changes renew the view.
@MainActor @preconcurrency @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject> {
  public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

  private var object: ObjectType?

  public init() {}

  public var wrappedValue: ObjectType {
    guard let object else {
      fatalError(
        "No environment object of type \(ObjectType.self) was found. "
          + "Such a preview crashes in Xcode too. Give one with .environmentObject(_:) on the preview."
      )
    }
    return object
  }

  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

extension EnvironmentObject: InstalledProperty, CustomComparable {
  package mutating func install(in store: PropertyStore, name: String) {
    let subscription = store.slot { ObjectSubscription() }
    object = store.environment[object: ObjectType.self]
    if let object {
      subscription.observe(object, for: store.node)
    } else {
      store.missingObjects.append("\(name): \(ObjectType.self)")
    }
  }

  nonisolated package static func areSame(_ old: Self, _ new: Self) -> Bool { true }
}
