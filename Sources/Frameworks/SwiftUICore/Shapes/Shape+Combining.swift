import StillsRasterizer

extension Path {
  public func union(_ other: Path, eoFill: Bool = false) -> Path {
    Path(area(eoFill).combined(with: other.area(eoFill)) { $0 || $1 })
  }

  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    Path(area(eoFill).combined(with: other.area(eoFill)) { $0 && $1 })
  }

  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    Path(area(eoFill).combined(with: other.area(eoFill)) { $0 && !$1 })
  }

  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    Path(area(eoFill).combined(with: other.area(eoFill)) { $0 != $1 })
  }

  public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
    Path(Polygon(vectorPath, rule: .nonZero, isArea: false).line(inside: true, other.area(eoFill)))
  }

  public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
    Path(Polygon(vectorPath, rule: .nonZero, isArea: false).line(inside: false, other.area(eoFill)))
  }

  public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

  private func area(_ eoFill: Bool) -> Polygon {
    Polygon(vectorPath, rule: eoFill ? .evenOdd : .nonZero)
  }
}

/// Two shapes in one frame, made into one. The first decides the size.
private struct CombinedShape<First: Shape, Second: Shape>: DerivedShape {
  let first: First
  let second: Second
  let combine: @Sendable (Path, Path) -> Path

  var base: any Shape { first }

  func path(in rect: CGRect) -> Path { combine(first.path(in: rect), second.path(in: rect)) }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { first.sizeThatFits(proposal) }
}

extension Shape {
  public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.union($1, eoFill: eoFill) }
  }

  public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.intersection($1, eoFill: eoFill) }
  }

  public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.subtracting($1, eoFill: eoFill) }
  }

  public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.symmetricDifference($1, eoFill: eoFill) }
  }

  public func lineIntersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.lineIntersection($1, eoFill: eoFill) }
  }

  public func lineSubtraction(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    CombinedShape(first: self, second: other) { $0.lineSubtraction($1, eoFill: eoFill) }
  }
}
