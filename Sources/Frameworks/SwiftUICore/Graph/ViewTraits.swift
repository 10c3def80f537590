/// Names a value that a view hands to its container.
public protocol _ViewTraitKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

/// The values that an entry hands to its container. They go no further up.
package struct ViewTraits {
  private var values: [(key: ObjectIdentifier, value: Any)] = []

  package init() {}

  package subscript<Trait: _ViewTraitKey>(key: Trait.Type) -> Trait.Value {
    get { value(for: key) ?? key.defaultValue }
    set {
      values.removeAll { $0.key == ObjectIdentifier(key) }
      values.append((ObjectIdentifier(key), newValue as Any))
    }
  }

  package func value<Trait: _ViewTraitKey>(for key: Trait.Type) -> Trait.Value? {
    guard let found = values.first(where: { $0.key == ObjectIdentifier(key) }) else { return nil }
    return (found.value as! Trait.Value)
  }

  /// Modifiers write with this, so that the one nearest to the view wins.
  package mutating func setIfAbsent<Trait: _ViewTraitKey>(_ key: Trait.Type, _ value: Trait.Value) {
    if !contains(ObjectIdentifier(key)) { values.append((ObjectIdentifier(key), value as Any)) }
  }

  package mutating func fill(from outer: ViewTraits) {
    for trait in outer.values where !contains(trait.key) { values.append(trait) }
  }

  /// Whether one is an unedited copy of the other.
  func isSame(as other: ViewTraits) -> Bool {
    values.withUnsafeBufferPointer { mine in
      other.values.withUnsafeBufferPointer { $0.baseAddress == mine.baseAddress }
    }
  }

  private func contains(_ key: ObjectIdentifier) -> Bool { values.contains { $0.key == key } }
}

/// The value given by `id(_:)` or `ForEach`.
package struct ExplicitIDTrait: _ViewTraitKey {
  package static var defaultValue: AnyHashable? { nil }
}

/// The place of a variadic child's element in the data of its `ForEach`.
package struct RowOffsetTrait: _ViewTraitKey {
  package static var defaultValue: Int? { nil }
}

nonisolated package struct TraitWritingModifier<Trait: _ViewTraitKey>: TraitModifier {
  package let value: Trait.Value

  package func apply(to traits: inout ViewTraits) { traits.setIfAbsent(Trait.self, value) }
}

nonisolated extension View {
  public func _trait<Trait: _ViewTraitKey>(_ key: Trait.Type, _ value: Trait.Value) -> some View {
    modifier(TraitWritingModifier<Trait>(value: value))
  }
}
