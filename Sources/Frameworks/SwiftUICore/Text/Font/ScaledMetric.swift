/// A length that grows and shrinks with Dynamic Type.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  @Environment(\.dynamicTypeSize) private var size: DynamicTypeSize
  @Environment(\.displayScale) private var displayScale: CGFloat
  private let value: Value
  private let textStyle: Font.TextStyle

  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {
    value = wrappedValue
    self.textStyle = textStyle
  }

  public init(wrappedValue: Value) {
    self.init(wrappedValue: wrappedValue, relativeTo: .body)
  }

  public var wrappedValue: Value {
    Value((CGFloat(value) * textStyle.scale(at: size) * displayScale).rounded() / displayScale)
  }
}

extension ScaledMetric: Sendable where Value: Sendable {}
