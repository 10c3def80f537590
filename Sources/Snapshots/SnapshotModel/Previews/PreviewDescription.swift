/// One preview of a source, with what its code says about how to test it.
package struct PreviewDescription: Equatable, Sendable {
  /// The way to it through its source's views, which spares drawing it a look at the others.
  package var address: [Int] = []
  package var displayName: String?
  package var isIgnored: Bool = false
  /// Extra pictures, beside those that the options ask for.
  package var variants: [Variant] = []
  package var tolerance: SourceTolerance?
  /// How far to advance the clock, in seconds, whatever the options say.
  package var delay: Double?
  /// Set if the preview already broke while it was examined, so that drawing it is no use.
  package var problem: PreviewProblem?

  package init(displayName: String? = nil) {
    self.displayName = displayName
  }
}

/// A tolerance written in a preview's code. What is nil is left to the options.
package struct SourceTolerance: Equatable, Sendable {
  /// The other tool whose modifier this came from, or nil for Stills' own.
  package var tool: String?
  package var channel: Int?
  package var perceptual: Double?
  package var maxPixels: Int?
  package var maxRatio: Double?

  package init(
    tool: String? = nil, channel: Int? = nil, perceptual: Double? = nil, maxPixels: Int? = nil,
    maxRatio: Double? = nil
  ) {
    self.tool = tool
    self.channel = channel
    self.perceptual = perceptual
    self.maxPixels = maxPixels
    self.maxRatio = maxRatio
  }
}

/// Why a preview has no picture, or a provider no previews.
package enum PreviewProblem: Error, Equatable, Sendable, CustomStringConvertible {
  /// It crashed, hung, had no size or passed a limit.
  case failed(String)
  /// It needs something that Stills lacks.
  case unsupported(String)

  package var description: String {
    switch self {
    case .failed(let cause), .unsupported(let cause): cause
    }
  }
}
