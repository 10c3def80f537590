import StillsRasterizer

/// A map of the plane that may have perspective.
public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1

  public init() {}

  public init(_ map: CGAffineTransform) {
    m11 = map.a
    m12 = map.b
    m21 = map.c
    m22 = map.d
    m31 = map.tx
    m32 = map.ty
  }

  public init(_ map: CATransform3D) {
    rows = [
      [map.m11, map.m12, map.m14], [map.m21, map.m22, map.m24], [map.m41, map.m42, map.m44],
    ]
  }

  private init(_ entry: (_ row: Int, _ column: Int) -> CGFloat) {
    rows = (0..<3).map { row in (0..<3).map { entry(row, $0) } }
  }

  private var rows: [[CGFloat]] {
    get { [[m11, m12, m13], [m21, m22, m23], [m31, m32, m33]] }
    set {
      m11 = newValue[0][0]
      m12 = newValue[0][1]
      m13 = newValue[0][2]
      m21 = newValue[1][0]
      m22 = newValue[1][1]
      m23 = newValue[1][2]
      m31 = newValue[2][0]
      m32 = newValue[2][1]
      m33 = newValue[2][2]
    }
  }

  public var isIdentity: Bool { self == ProjectionTransform() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  public func concatenating(_ next: ProjectionTransform) -> ProjectionTransform {
    let left = rows
    let right = next.rows
    return ProjectionTransform { row, column in
      (0..<3).reduce(0) { $0 + left[row][$1] * right[$1][column] }
    }
  }

  public mutating func invert() -> Bool {
    let old = rows
    func cofactor(_ row: Int, _ column: Int) -> CGFloat {
      let upper = old[(row + 1) % 3]
      let lower = old[(row + 2) % 3]
      let left = (column + 1) % 3
      let right = (column + 2) % 3
      return upper[left] * lower[right] - upper[right] * lower[left]
    }
    let determinant: CGFloat = (0..<3).reduce(0) { $0 + old[0][$1] * cofactor(0, $1) }
    guard determinant != 0 else { return false }
    self = ProjectionTransform { cofactor($1, $0) / determinant }
    return true
  }

  public func inverted() -> ProjectionTransform {
    var result = self
    _ = result.invert()
    return result
  }

  /// The same map, with its origin at a point.
  package func about(_ point: CGPoint) -> ProjectionTransform {
    ProjectionTransform(CGAffineTransform(translationX: -point.x, y: -point.y)).concatenating(self)
      .concatenating(ProjectionTransform(CGAffineTransform(translationX: point.x, y: point.y)))
  }

  package var effect: Effect {
    let affine = Transform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32)
    return isAffine
      ? .transform(affine) : .projection(Projection(affine: affine, px: m13, py: m23, pw: m33))
  }
}

extension CGPoint {
  public func applying(_ map: ProjectionTransform) -> CGPoint {
    let depth = map.m13 * x + map.m23 * y + map.m33
    let across = map.m11 * x + map.m21 * y + map.m31
    let down = map.m12 * x + map.m22 * y + map.m32
    return CGPoint(x: across / depth, y: down / depth)
  }
}
