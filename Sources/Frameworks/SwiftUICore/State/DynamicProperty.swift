/// A stored property of a view that is filled in before the view's body runs.
public protocol DynamicProperty {
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A dynamic property that the engine fills in itself. Others are searched for these.
package protocol InstalledProperty: DynamicProperty {
  @MainActor mutating func install(in store: PropertyStore, name: String)
}

/// Lets a value that isn't a view, such as a style, have dynamic properties of its own.
@propertyWrapper
package struct Dynamic<Value>: InstalledProperty {
  package var wrappedValue: Value

  package init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  package mutating func install(in store: PropertyStore, name: String) {
    guard let plan = PropertyPlan.of(Value.self) else { return }
    withUnsafeMutablePointer(to: &wrappedValue) { plan.install(at: $0, in: store) }
  }
}

/// Where a type's dynamic properties lie, and how each is filled in.
@MainActor
struct PropertyPlan {
  private typealias Step = @MainActor (UnsafeMutableRawPointer, PropertyStore) -> Void

  private let steps: [(offset: Int, step: Step)]
  private static var known: [ObjectIdentifier: PropertyPlan?] = [:]

  /// Nil for a type with no dynamic properties.
  static func of(_ type: Any.Type) -> PropertyPlan? {
    if let plan = known[ObjectIdentifier(type)] { return plan }
    let steps = (Reflection.fields(of: type) ?? []).compactMap { field in
      step(for: field).map { (offset: field.offset, step: $0) }
    }
    let plan = steps.isEmpty ? nil : PropertyPlan(steps: steps)
    known[ObjectIdentifier(type)] = .some(plan)
    return plan
  }

  func install(at base: UnsafeMutableRawPointer, in store: PropertyStore) {
    for (offset, step) in steps { step(base + offset, store) }
  }

  private static func step(for field: Reflection.Field) -> Step? {
    guard let type = field.type as? any DynamicProperty.Type else { return nil }
    guard let installed = type as? any InstalledProperty.Type else { return nestedStep(type) }
    return installingStep(installed, name: String(field.name.drop { $0 == "_" }))
  }

  private static func installingStep<Property: InstalledProperty>(
    _ type: Property.Type, name: String
  ) -> Step {
    { $0.assumingMemoryBound(to: type).pointee.install(in: $1, name: name) }
  }

  private static func nestedStep<Property: DynamicProperty>(_ type: Property.Type) -> Step {
    let plan = of(type)
    return { address, store in
      plan?.install(at: address, in: store)
      address.assumingMemoryBound(to: type).pointee.update()
    }
  }
}

/// What a view's dynamic properties keep for as long as the view's identity lasts.
@MainActor
package final class PropertyStore {
  package unowned let node: Node
  /// As "property: Type".
  package var missingObjects: [String] = []
  let environmentReads: EnvironmentReads = EnvironmentReads()
  private(set) var installedView: (any View)?

  private var slots: [AnyObject] = []
  private var nextSlot: Int = 0

  init(node: Node) {
    self.node = node
  }

  package var environment: EnvironmentValues {
    var environment = node.environment
    environment.reads = environmentReads
    return environment
  }

  /// The next property's storage. Properties are always visited in the same order.
  package func slot<Storage: AnyObject>(_ make: () -> Storage) -> Storage {
    if nextSlot == slots.count { slots.append(make()) }
    nextSlot += 1
    return unsafeDowncast(slots[nextSlot - 1], to: Storage.self)
  }

  func install<V: View>(_ plan: PropertyPlan, in view: inout V) {
    nextSlot = 0
    missingObjects = []
    withUnsafeMutablePointer(to: &view) { plan.install(at: $0, in: self) }
    installedView = view
  }
}
