import StillsLook

/// A bar with round ends, tinted from its leading edge.
struct Track: View {
  let fraction: Double
  var thickness: CGFloat = Look.current.control.trackThickness
  var color: Color = Color(system: .fill)

  var body: some View {
    Capsule().fill(color)
      .overlay { LeadingPart(fraction: fraction).fill(.tint) }
      .frame(height: thickness)
  }
}

private struct LeadingPart: Shape {
  let fraction: Double

  func path(in rect: CGRect) -> Path {
    guard fraction > 0 else { return Path() }
    var part = rect
    part.size.width = min(rect.width, max(rect.height, rect.width * fraction))
    return Capsule().path(in: part)
  }
}

extension ClosedRange<Double> {
  init<Value: BinaryFloatingPoint>(converting range: ClosedRange<Value>) {
    self = Double(range.lowerBound)...Double(range.upperBound)
  }

  /// How far along a value lies, from 0 to 1; 0 where that has no answer.
  func fraction(at value: Double) -> Double {
    let fraction = (value - lowerBound) / (upperBound - lowerBound)
    return fraction.isNaN ? 0 : Swift.min(1, Swift.max(0, fraction))
  }
}
