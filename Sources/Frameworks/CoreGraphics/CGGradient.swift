import StillsRasterizer

/// Whether a gradient's end colours go on beyond it.
public struct CGGradientDrawingOptions: OptionSet, Hashable, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let drawsBeforeStartLocation: Self = Self(rawValue: 1 << 0)
  public static let drawsAfterEndLocation: Self = Self(rawValue: 1 << 1)
}

/// Colours along a line.
public final class CGGradient: Sendable {
  private let stops: [GradientStop]

  /// Without locations the colours are evenly spaced.
  public init?(colorsSpace _: CGColorSpace?, colors: [Any], locations: UnsafePointer<CGFloat>?) {
    let given = colors.compactMap { $0 as? CGColor }
    guard !given.isEmpty, given.count == colors.count else { return nil }
    stops = given.enumerated().map { index, color in
      let even = CGFloat(index) / CGFloat(max(given.count - 1, 1))
      let location: CGFloat = locations?[index] ?? even
      return GradientStop(color: color.rgba, location: location)
    }.sorted { $0.location < $1.location }
  }

  func stops(_ options: CGGradientDrawingOptions) -> [GradientStop] {
    var result = stops
    if let first = stops.first, !options.contains(.drawsBeforeStartLocation) {
      result.insert(
        contentsOf: [.clear, first.color].map { GradientStop(color: $0, location: 0) }, at: 0)
    }
    if let last = stops.last, !options.contains(.drawsAfterEndLocation) {
      result += [last.color, .clear].map { GradientStop(color: $0, location: 1) }
    }
    return result
  }
}
