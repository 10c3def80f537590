/// The shape that `containerShape(_:)` names, or a rectangle.
public struct ContainerRelativeShape: _BasicShape {
  /// `path(in:)` gets no environment, so the painter hands the shape over this way.
  @TaskLocal static var container: (any InsettableShape)?

  public init() {}

  public func _path(in rect: CGRect, inset: CGFloat) -> Path {
    guard let shape = Self.container else { return Path(rect) }
    return Self.$container.withValue(nil) {
      shape.inset(by: inset).path(in: rect.outset(by: EdgeInsets(.all, inset)))
    }
  }
}

extension Shape where Self == ContainerRelativeShape {
  public static var containerRelative: Self { Self() }
}

private struct ContainerShapeKey: EnvironmentKey {
  static let defaultValue: (any InsettableShape)? = nil
}

extension EnvironmentValues {
  var containerShape: (any InsettableShape)? {
    get { self[ContainerShapeKey.self] }
    set { self[ContainerShapeKey.self] = newValue }
  }
}

nonisolated extension View {
  public func containerShape<Outline: InsettableShape>(_ shape: Outline) -> some View {
    environment(\.containerShape, shape)
  }
}
