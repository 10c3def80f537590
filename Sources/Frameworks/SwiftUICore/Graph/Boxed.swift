/// Keeps a large value behind one pointer, with value semantics.
///
/// The compiler copies a view field by field in every body that holds it, so the size of `Text`
/// and its like decides how long a user's project takes to compile.
@propertyWrapper
package indirect enum Boxed<Value> {
  case value(Value)

  package init(wrappedValue: Value) {
    self = .value(wrappedValue)
  }

  package var wrappedValue: Value {
    get {
      switch self {
      case .value(let value): value
      }
    }
    set { self = .value(newValue) }
  }
}

extension Boxed: Equatable where Value: Equatable {}
extension Boxed: Sendable where Value: Sendable {}
