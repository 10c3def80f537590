/// Decides whether two pixels count as equal.
struct PixelJudge {
  enum Outcome {
    case equal
    case absorbed(difference: Int)
    case changed
  }

  private let tolerance: Tolerance
  /// Changed pixels come in runs of one colour, and ΔE is costly.
  private var lastPerceived: (reference: UInt32, actual: UInt32, isClose: Bool) = (0, 0, true)

  init(_ tolerance: Tolerance) {
    self.tolerance = tolerance
  }

  mutating func judge(reference: UInt32, actual: UInt32) -> Outcome {
    if reference == actual { return .equal }
    func difference(_ shift: UInt32) -> Int {
      abs(Int(reference >> shift & 255) - Int(actual >> shift & 255))
    }
    let largest = max(max(difference(0), difference(8)), max(difference(16), difference(24)))
    if largest <= tolerance.channel { return .absorbed(difference: largest) }
    guard let limit = tolerance.perceptual else { return .changed }
    if lastPerceived.reference != reference || lastPerceived.actual != actual {
      lastPerceived = (reference, actual, LabColor.distance(from: reference, to: actual) <= limit)
    }
    return lastPerceived.isClose ? .absorbed(difference: largest) : .changed
  }
}
