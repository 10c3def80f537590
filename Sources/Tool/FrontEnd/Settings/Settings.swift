import Foundation
import StillsSnapshotModel
import StillsSupport

/// Everything that flags and snapshot.json can say.
package struct Settings: Sendable {
  /// Options for the previews whose id matches a pattern.
  package struct Override: Sendable {
    package let match: Glob
    package let options: PreviewOptions

    /// A pattern that matches a preview matches its variants too.
    package func applies(to id: String) -> Bool {
      match.matches(id) || match.matches(SnapshotNamer.baseID(of: id))
    }
  }

  package var filter: Filter = Filter()
  package var causes: [String] = []
  package var shard: Shard = .whole
  package var targets: [String] = []
  package var project: String?
  package var sources: [String] = []
  package var exclude: [String] = []
  package var fonts: [URL] = []
  /// Nil leaves the choice to the references.
  package var system: SystemVersion?

  package var references: URL?
  package var output: URL?
  package var diff: URL?
  package var junit: URL?
  package var printsJSON: Bool = false
  package var printsTree: Bool = false
  package var isVerbose: Bool = false

  package var view: String?
  /// For every picture, after any of its own.
  package var steps: [Step] = []
  package var acceptsFindings: Bool = false

  package var jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  package var repeatCount: Int = 1
  package var isStrict: Bool = false
  /// The name of a mode of SnapshotTesting.
  package var recordMode: String?
  package var watches: Bool = false
  package var prunes: Bool = false
  package var allowsGaps: Bool = false
  package var usesSourceTolerances: Bool = false

  /// The strongest layer: the flags, once they have been applied.
  package var preview: PreviewOptions = PreviewOptions()
  package var overrides: [Override] = []
  /// The weakest layer: the top level of snapshot.json.
  package var projectDefaults: PreviewOptions = PreviewOptions()

  package init() {}

  /// Flags win over overrides, later overrides over earlier ones, those over what the preview's
  /// own code says, and that over the rest of snapshot.json.
  package func options(for id: String, inSource description: PreviewDescription? = nil)
    -> PreviewOptions
  {
    var source = PreviewOptions(isIgnored: description?.isIgnored)
    if let written = description?.tolerance, written.tool == nil || usesSourceTolerances {
      source.tolerance = written.channel
      source.perceptual = written.perceptual
      source.maxPixels = written.maxPixels
      source.maxRatio = written.maxRatio
    }
    let matching = overrides.filter { $0.applies(to: id) }
    return preview.over(matching.reduce(source.over(projectDefaults)) { $1.options.over($0) })
  }
}
