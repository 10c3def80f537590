import Synchronization

/// A type that says itself whether a new value can stand in for an old one.
package protocol CustomComparable {
  static func areSame(_ old: Self, _ new: Self) -> Bool
}

/// Compares values of any type, to skip work whose inputs are unchanged.
///
/// Objects compare by identity, `Equatable` values by `==`, and other structs field by field.
/// What can't be compared, such as a closure, counts as changed.
package enum ValueComparison {
  private typealias Compare = (UnsafeRawPointer, UnsafeRawPointer) -> Bool

  private struct Plan: @unchecked Sendable {
    let compare: Compare
  }

  private static let plans: Mutex<[ObjectIdentifier: Plan]> = Mutex([:])

  package static func areSame<Value>(_ old: Value, _ new: Value) -> Bool {
    let compare = plan(for: Value.self)
    return withUnsafePointer(to: old) { old in withUnsafePointer(to: new) { compare(old, $0) } }
  }

  package static func areSame(erased old: Any, _ new: Any) -> Bool {
    func compare<Value>(_ old: Value) -> Bool { (new as? Value).map { areSame(old, $0) } ?? false }
    return type(of: old) == type(of: new) && _openExistential(old, do: compare)
  }

  private static func plan(for type: Any.Type) -> Compare {
    if let known = plans.withLock({ $0[ObjectIdentifier(type)] }) { return known.compare }
    func open<Value>(_ type: Value.Type) -> Plan { Plan(compare: makePlan(type)) }
    let made = _openExistential(type, do: open)
    plans.withLock { $0[ObjectIdentifier(type)] = made }
    return made.compare
  }

  private static func makePlan<Value>(_ type: Value.Type) -> Compare {
    if let custom = type as? any CustomComparable.Type { return customPlan(custom) }
    if type is AnyClass { return bytewisePlan(type) }
    if let equatable = type as? any Equatable.Type { return equatablePlan(equatable) }
    if let fields = Reflection.fields(of: type) {
      guard fields.allSatisfy(\.isStrong) else { return { _, _ in false } }
      let parts = fields.map { (offset: $0.offset, compare: plan(for: $0.type)) }
      return { old, new in parts.allSatisfy { $0.compare(old + $0.offset, new + $0.offset) } }
    }
    return _isPOD(type) ? bytewisePlan(type) : { _, _ in false }
  }

  private static func customPlan<Value: CustomComparable>(_ type: Value.Type) -> Compare {
    { Value.areSame($0.assumingMemoryBound(to: type).pointee, $1.load(as: type)) }
  }

  private static func equatablePlan<Value: Equatable>(_ type: Value.Type) -> Compare {
    { $0.assumingMemoryBound(to: type).pointee == $1.assumingMemoryBound(to: type).pointee }
  }

  private static func bytewisePlan<Value>(_ type: Value.Type) -> Compare {
    { memcmp($0, $1, MemoryLayout<Value>.size) == 0 }
  }
}

extension Optional: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    guard let oldValue = old, let newValue = new else { return (old == nil) == (new == nil) }
    return ValueComparison.areSame(oldValue, newValue)
  }
}

extension Array: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    guard old.count == new.count else { return false }
    let sharesStorage = old.withUnsafeBufferPointer { old in
      new.withUnsafeBufferPointer { $0.baseAddress == old.baseAddress }
    }
    return sharesStorage || old.elementsEqual(new, by: ValueComparison.areSame)
  }
}
