import Foundation
import StillsDrawing
import StillsWorkers

/// Everything that flags and snapshot.json can say.
struct Settings: Sendable {
  /// Options for the previews whose id matches a pattern.
  struct Override: Sendable {
    let match: Glob
    let options: PreviewOptions

    /// A pattern that matches a preview matches its variants too.
    func applies(to id: String) -> Bool {
      match.matches(id) || match.matches(SnapshotNamer.baseID(of: id))
    }
  }

  var filter: Filter = Filter()
  var shard: Shard = .whole
  var targets: [String] = []
  var project: String?
  var sources: [String] = []
  var exclude: [String] = []
  var fonts: [URL] = []

  var references: URL?
  var output: URL?
  var diff: URL?
  var junit: URL?
  var printsJSON: Bool = false

  var jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  var repeatCount: Int = 1
  var isStrict: Bool = false
  var prunes: Bool = false
  var allowsGaps: Bool = false
  var usesSourceTolerances: Bool = false

  /// The strongest layer: the flags, once they have been applied.
  var preview: PreviewOptions = PreviewOptions()
  var overrides: [Override] = []
  /// The weakest layer: the top level of snapshot.json.
  var projectDefaults: PreviewOptions = PreviewOptions()

  /// The time for splitting, before which it isn't known which override applies.
  var longestTimeout: Double? {
    let overridden = overrides.compactMap(\.options.timeout).max()
    let usual = projectDefaults.timeout ?? WorkerConfiguration(libraries: []).timeout
    return preview.timeout ?? max(usual, overridden ?? 0)
  }

  /// Flags win over overrides, later overrides over earlier ones, those over what the preview's
  /// own code says, and that over the rest of snapshot.json.
  func options(for id: String, inSource description: PreviewDescription? = nil) -> PreviewOptions {
    var source = PreviewOptions(isIgnored: description?.isIgnored)
    if let written = description?.tolerance, written.tool == nil || usesSourceTolerances {
      (source.tolerance, source.perceptual) = (written.channel, written.perceptual)
      (source.maxPixels, source.maxRatio) = (written.maxPixels, written.maxRatio)
    }
    let matching = overrides.filter { $0.applies(to: id) }
    return preview.over(matching.reduce(source.over(projectDefaults)) { $1.options.over($0) })
  }
}
