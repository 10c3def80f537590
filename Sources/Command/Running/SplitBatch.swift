import StillsDrawing
import StillsWorkers

/// Neighbouring candidates whose names and settings are read in one process.
///
/// A process for each `#Preview` would cost a quarter as much as drawing it. The batches depend on
/// the sources alone, and every picture is still drawn in a process of its own.
struct SplitBatch: Sendable {
  typealias Outcome = Result<[PreviewDescription], PreviewProblem>

  private static let capacity: Int = 32
  /// A batch that takes longer is split one by one, so a hanging preview costs little extra.
  private static let patience: Double = 2

  private var candidates: [Candidate]

  /// The candidates keep their order.
  static func all(of candidates: [Candidate]) -> [SplitBatch] {
    var batches: [SplitBatch] = []
    for candidate in candidates {
      if batches.last?.hasRoom(for: candidate) == true {
        batches[batches.count - 1].candidates.append(candidate)
      } else {
        batches.append(SplitBatch(candidates: [candidate]))
      }
    }
    return batches
  }

  /// An outcome for each candidate.
  func split(by worker: Worker, timeout: Double?) -> [Outcome] {
    if candidates.count > 1,
      let all = worker.split(
        together: candidates.map(\.source), timeout: min(timeout ?? .infinity, Self.patience))
    {
      return all.map(Outcome.success)
    }
    return candidates.map {
      $0.problem.map(Outcome.failure) ?? worker.split($0.source, timeout: timeout)
    }
  }

  private func hasRoom(for candidate: Candidate) -> Bool {
    candidates.count < Self.capacity
      && [candidates[0], candidate].allSatisfy { $0.problem == nil && !$0.source.isProvider }
  }
}

extension Settings {
  /// The time for splitting, before which it isn't known which override applies.
  var longestTimeout: Double? {
    let overridden = overrides.compactMap(\.options.timeout).max()
    let usual = projectDefaults.timeout ?? WorkerConfiguration(libraries: []).timeout
    return preview.timeout ?? max(usual, overridden ?? 0)
  }
}
