/// Elementary functions built from the operations that IEEE 754 rounds exactly.
///
/// The system's maths library differs in the last bit between versions and CPUs, which would move
/// pixels. These are accurate to about 1e-15 and the same everywhere.
package enum ExactMath {
  // Constants in two parts, the first with trailing zeros so that its multiples are exact.
  private static let halfPiHigh: Double = 1.570_796_326_734_125_614_17
  private static let halfPiLow: Double = 6.077_100_506_506_192_249_32e-11
  private static let logTwoHigh: Double = 6.931_471_803_691_238_164_90e-1
  private static let logTwoLow: Double = 1.908_214_929_270_587_700_02e-10

  package static func sin(_ angle: Double) -> Double { sine(angle, quarterTurns: 0) }
  package static func cos(_ angle: Double) -> Double { sine(angle, quarterTurns: 1) }
  package static func tan(_ angle: Double) -> Double { sin(angle) / cos(angle) }

  package static func atan2(_ y: Double, _ x: Double) -> Double {
    if x.isNaN || y.isNaN { return .nan }
    let run = abs(x)
    let rise = abs(y)
    var angle: Double
    if rise == 0 {
      angle = 0
    } else if rise == run {
      angle = .pi / 4
    } else {
      angle = rise < run ? arctangent(rise / run) : .pi / 2 - arctangent(run / rise)
    }
    if x.sign == .minus { angle = .pi - angle }
    return y.sign == .minus ? -angle : angle
  }

  package static func exp(_ x: Double) -> Double {
    if x.isNaN { return .nan }
    if abs(x) > 750 { return x > 0 ? .infinity : 0 }
    let doublings = (x / (logTwoHigh + logTwoLow)).rounded()
    let rest = x - doublings * logTwoHigh - doublings * logTwoLow
    var sum: Double = 1
    for term in (1...14).reversed() { sum = 1 + sum * rest / Double(term) }
    return Double(sign: .plus, exponent: Int(doublings), significand: sum)
  }

  package static func log(_ x: Double) -> Double {
    guard x > 0 else { return x == 0 ? -.infinity : .nan }
    if x.isInfinite { return x }
    var significand = x.significand
    var exponent = Double(x.exponent)
    if significand > 1.414 {
      significand = significand / 2
      exponent = exponent + 1
    }
    let ratio = (significand - 1) / (significand + 1)
    let square = ratio * ratio
    var sum: Double = 0
    for term in (0...11).reversed() { sum = 1 / Double(2 * term + 1) + square * sum }
    let fraction = 2 * ratio * sum + exponent * logTwoLow
    return fraction + exponent * logTwoHigh
  }

  package static func pow(_ base: Double, _ exponent: Double) -> Double {
    if exponent == 0 || base == 1 { return 1 }
    let isWhole = exponent == exponent.rounded()
    if isWhole, abs(exponent) <= 16 {
      var product: Double = 1
      for _ in 0..<Int(abs(exponent)) { product *= base }
      return exponent < 0 ? 1 / product : product
    }
    if base < 0, !isWhole { return .nan }
    let magnitude = exp(exponent * log(abs(base)))
    let isOdd = abs(exponent.remainder(dividingBy: 2)) == 1
    return base < 0 && isOdd ? -magnitude : magnitude
  }

  package static func cbrt(_ x: Double) -> Double {
    guard x.isFinite, x != 0 else { return x }
    var root = exp(log(abs(x)) / 3)
    root -= (root - abs(x) / (root * root)) / 3
    return x < 0 ? -root : root
  }

  private static func sine(_ angle: Double, quarterTurns: Int) -> Double {
    guard angle.isFinite else { return .nan }
    let angle = abs(angle) < 1e6 ? angle : angle.remainder(dividingBy: 2 * .pi)
    let quarters = (angle / (.pi / 2)).rounded()
    let rest = angle - quarters * halfPiHigh - quarters * halfPiLow
    let quadrant = (Int(quarters) + quarterTurns) & 3
    let square = rest * rest
    let oddness = 1 - quadrant & 1
    var sum: Double = 1
    for term in (1...9).reversed() {
      let power = 2 * term + oddness
      sum = 1 - sum * square / Double(power * (power - 1))
    }
    if oddness == 1 { sum *= rest }
    return quadrant < 2 ? sum : -sum
  }

  /// For ratios from 0 to 1. Halving the angle twice makes the series converge quickly.
  private static func arctangent(_ ratio: Double) -> Double {
    var x = ratio
    for _ in 0..<2 { x /= 1 + (1 + x * x).squareRoot() }
    let square = x * x
    var sum: Double = 0
    for term in (0...11).reversed() { sum = 1 / Double(2 * term + 1) - square * sum }
    return 4 * x * sum
  }
}
