// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsRasterizer

/// A 4×4 matrix that maps row vectors in three dimensions.
public struct CATransform3D: Hashable, Sendable {
  public var m11: CGFloat = 0
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m14: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 0
  public var m23: CGFloat = 0
  public var m24: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 0
  public var m34: CGFloat = 0
  public var m41: CGFloat = 0
  public var m42: CGFloat = 0
  public var m43: CGFloat = 0
  public var m44: CGFloat = 0

  public init() {}

  public init(
    m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat, m21: CGFloat, m22: CGFloat,
    m23: CGFloat, m24: CGFloat, m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat,
    m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
  ) {
    self.init([m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44])
  }

  fileprivate init(_ m: [CGFloat]) {
    m11 = m[0]
    m12 = m[1]
    m13 = m[2]
    m14 = m[3]
    m21 = m[4]
    m22 = m[5]
    m23 = m[6]
    m24 = m[7]
    m31 = m[8]
    m32 = m[9]
    m33 = m[10]
    m34 = m[11]
    m41 = m[12]
    m42 = m[13]
    m43 = m[14]
    m44 = m[15]
  }

  fileprivate var elements: [CGFloat] {
    [m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44]
  }
}

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DIsIdentity(_ map: CATransform3D) -> Bool { map == CATransform3DIdentity }
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

public func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  var map = CATransform3D()
  map.m11 = x
  map.m22 = y
  map.m33 = z
  map.m44 = 1
  return map
}

public func CATransform3DMakeTranslation(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D
{
  var map = CATransform3DIdentity
  map.m41 = x
  map.m42 = y
  map.m43 = z
  return map
}

public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  let squares: [CGFloat] = [x * x, y * y, z * z]
  let length = squares.reduce(0, +).squareRoot()
  guard length > 0 else { return CATransform3DIdentity }
  let axis: [CGFloat] = [x / length, y / length, z / length]
  let sine = CGFloat(ExactMath.sin(angle))
  let cosine = CGFloat(ExactMath.cos(angle))
  var elements = CATransform3DIdentity.elements
  for row in 0..<3 {
    for column in 0..<3 {
      let sign: CGFloat = column == (row + 1) % 3 ? 1 : -1
      let turn: CGFloat = row == column ? cosine : sign * sine * axis[3 - row - column]
      let along: CGFloat = axis[row] * axis[column]
      elements[row * 4 + column] = along * (1 - cosine) + turn
    }
  }
  return CATransform3D(elements)
}

/// The map that applies `first`, then `second`.
public func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
  let a = first.elements
  let b = second.elements
  var product = CATransform3D().elements
  for index in 0..<16 {
    let row = index / 4
    let column = index % 4
    for step in 0..<4 {
      let factor: CGFloat = a[row * 4 + step]
      product[index] += factor * b[step * 4 + column]
    }
  }
  return CATransform3D(product)
}

public func CATransform3DTranslate(_ map: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), map)
}

public func CATransform3DScale(_ map: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeScale(x, y, z), map)
}

public func CATransform3DRotate(
  _ map: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), map)
}

public func CATransform3DMakeAffineTransform(_ affine: CGAffineTransform) -> CATransform3D {
  var map = CATransform3DMakeTranslation(affine.tx, affine.ty, 0)
  map.m11 = affine.a
  map.m12 = affine.b
  map.m21 = affine.c
  map.m22 = affine.d
  return map
}

public func CATransform3DGetAffineTransform(_ map: CATransform3D) -> CGAffineTransform {
  CGAffineTransform(map.m11, map.m12, map.m21, map.m22, map.m41, map.m42)
}
