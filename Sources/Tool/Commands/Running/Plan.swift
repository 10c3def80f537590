import StillsBuilder
import StillsReferences
import StillsSnapshotModel
import StillsSupport

/// Every snapshot of a project, named and with its options, before any is drawn.
struct Plan: Sendable {
  struct Item: Sendable {
    let source: PreviewSource
    let declaration: PreviewDeclaration?
    let address: [Int]
    let variant: Variant
    let options: PreviewOptions
    let steps: [Step]
    /// `listed` for one that can be drawn; otherwise already final.
    fileprivate(set) var result: SnapshotResult
  }

  private(set) var items: [Item] = []
  /// The ids that keep references from being orphans. A group's id keeps all below it.
  private(set) var owners: Set<String> = []
  /// The previews that broke, perhaps before their real name was read.
  private(set) var guessedIDs: [String] = []
  /// The providers whose `previews` came to no view at all.
  private var emptyGroups: [String] = []
  private var toolsWithTolerances: Set<String> = []
  private var namer: SnapshotNamer = SnapshotNamer()
  private let settings: Settings
  /// Whether each preview also gets a picture at the large type size.
  private let audits: Bool

  /// Takes each preview with what splitting it gave.
  init(
    _ splits: [(DeclaredPreview, Result<[PreviewDescription], PreviewProblem>)], settings: Settings,
    audits: Bool = false
  ) {
    self.settings = settings
    self.audits = audits
    for (preview, split) in splits {
      switch split {
      case .success(let descriptions):
        if descriptions.isEmpty { emptyGroups.append(SnapshotNamer.groupID(of: preview.source)) }
        for description in descriptions {
          let id = namer.id(in: preview.source, displayName: description.displayName)
          add(id, preview, description)
        }
      case .failure(let problem):
        addUnsplit(preview, problem)
      }
    }
  }

  /// An override may be for a preview that a plan of one file doesn't have.
  func notices(seeingAll: Bool = true) -> [String] {
    let unused = settings.overrides.filter { override in
      seeingAll && !items.contains { override.applies(to: $0.result.id) }
    }
    let tolerances = settings.usesSourceTolerances ? [] : toolsWithTolerances.sorted()
    return tolerances.map {
      "The tolerances written for \($0) are not used, since pictures here are exact. To use them, "
        + "set \"useSourceTolerances\" in snapshot.json."
    } + unused.map { "The override \"\($0.match.pattern)\" in snapshot.json matches no snapshot." }
      + emptyGroups.map {
        "\($0) has no snapshot, since its previews hold no view. Give it some content."
      }
  }

  /// This plan's items with the ids of some from the same project's plan for another iOS.
  func counterparts(of others: [Item], on system: SystemVersion) -> [Item] {
    let byID = Dictionary(items.map { ($0.result.id, $0) }) { first, _ in first }
    return others.map { other in
      if let item = byID[other.result.id] { return item }
      // A preview that can't be drawn is planned without its variants.
      let base = byID[SnapshotNamer.baseID(of: other.result.id)]?.result
      var item = other
      item.result.status = base?.status == .failed ? .failed : .unsupported
      item.result.message = base?.message ?? "There is no such preview on iOS \(system.major)."
      return item
    }
  }

  private mutating func addUnsplit(_ preview: DeclaredPreview, _ problem: PreviewProblem) {
    var description = PreviewDescription(displayName: preview.declaration?.displayName)
    description.problem = problem
    var id = SnapshotNamer.groupID(of: preview.source)
    if !preview.source.isProvider {
      id = namer.id(in: preview.source, displayName: description.displayName)
      if description.displayName == nil { guessedIDs.append(id) }
    } else if owners.contains(id) {
      // Private providers in different files can share a name, and an id stands in a report once.
      id = namer.id(in: preview.source, displayName: nil)
    }
    add(id, preview, description)
  }

  private mutating func add(
    _ id: String, _ preview: DeclaredPreview, _ description: PreviewDescription
  ) {
    owners.insert(id)
    if preview.source.isProvider, description.problem != nil {
      guessedIDs.append(id)
    }
    if let tool = description.tolerance?.tool { toolsWithTolerances.insert(tool) }
    let base = settings.options(for: id, inSource: description)
    let isDrawn = description.problem == nil && base.isIgnored != true
    var spellings: Set<String> = []
    let variants = ([.base] + (isDrawn ? extraVariants(base, description) : []))
      .filter { spellings.insert($0.spelling.lowercased()).inserted }
    for variant in variants {
      var result = SnapshotResult(id: SnapshotNamer.id(id, variant: variant), status: .listed)
      result.file = preview.declaration?.file
      result.line = preview.declaration?.line
      let options =
        variant == .base ? base : settings.options(for: result.id, inSource: description)
      if options.isIgnored == true {
        result.status = .ignored
      } else if let problem = description.problem {
        result.apply(problem)
      }
      items.append(
        Item(
          source: preview.source, declaration: preview.declaration,
          address: description.address, variant: variant,
          options: options,
          steps: (variant.steps.flatMap { base.steps[$0] } ?? []) + settings.steps,
          result: result))
    }
  }

  private func extraVariants(_ options: PreviewOptions, _ description: PreviewDescription)
    -> [Variant]
  {
    var large = Variant.base
    large.textSize = Examination.largeType
    let stepped = options.steps.keys.sorted().map { name in
      var variant = Variant.base
      variant.steps = name
      return variant
    }
    // Steps that were written for one size may not find their way in another.
    return (options.variants ?? []) + description.variants + stepped
      + (audits && settings.steps.isEmpty ? [large] : [])
  }
}

extension SnapshotResult {
  mutating func apply(_ problem: PreviewProblem) {
    switch problem {
    case .failed(let cause):
      status = .failed
      message = cause
    case .unsupported(let cause):
      status = .unsupported
      message = cause
    }
  }
}
