import Foundation
import StillsSupport

/// Runs the compiler on a module and cuts what it refuses, round by round, until all compiles.
///
/// A batch of files that fails to compile keeps none of its work. So while many files wait, errors
/// are first looked for by checks, which make no code and take a fraction of the time.
struct SalvageRounds {
  private enum State: Equatable {
    /// Checks declarations and no body: at first all, and then those that name what was cut.
    case checkingDeclarations(in: [String])
    /// Checks the bodies in files that are likely to have errors.
    case checkingBodies(in: [String])
    /// Compiles what is out of date. Only this state can end the rounds.
    case compiling
  }

  /// Each round cuts something, so this is only a guard against a very long wait.
  private static let roundLimit: Int = 200
  /// Compiling this many files in vain costs no more than a check before it would.
  private static let fewFiles: Int = 4

  private let module: String
  private let salvager: Salvager
  private let compiler: ModuleCompiler
  /// The generated file that holds each cut's cause.
  private let cutTable: String
  private let reportsCuts: Bool
  private var state: State = .compiling
  private var round: Int = 0
  private var hasCheckedBodies: Bool = false
  private var filesWithCuts: Set<String> = []

  init(
    module: String, salvager: Salvager, compiler: ModuleCompiler, cutTable: String,
    reportsCuts: Bool = false
  ) {
    self.reportsCuts = reportsCuts
    self.module = module
    self.salvager = salvager
    self.compiler = compiler
    self.cutTable = cutTable
  }

  /// Compiles some files as they are. Their errors are left to the rounds.
  func compileAhead(_ paths: [String], progress: (String) -> Void) throws {
    try supplySources()
    progress(activity)
    _ = try compiler.compile(compiler.stalePaths.filter((paths + [cutTable]).contains))
  }

  mutating func run(expectsCuts: Bool, progress: (String) -> Void) throws {
    var isDoubtful = expectsCuts
    var retried = salvager.dropOutdatedCuts()
    // What is cut now may bear on a cut that was remembered.
    repeat {
      try supplySources()
      filesWithCuts.formUnion(retried.files.map(\.path))
      isDoubtful = isDoubtful || retried.changedInterface
      let stale = compiler.stalePaths
      let isWorthChecking = isDoubtful && stale.count > Self.fewFiles
      state = isWorthChecking ? .checkingDeclarations(in: stale) : checking(filesWithCuts)
      try cutUntilClean(progress: progress)
      isDoubtful = false
      retried = salvager.dropOutdatedCuts()
    } while !retried.files.isEmpty
  }

  private mutating func cutUntilClean(progress: (String) -> Void) throws {
    let paths = Set(salvager.files.map(\.path))
    while round < Self.roundLimit {
      let stale = compiler.stalePaths
      if stale.isEmpty { return }
      round += 1
      progress(
        activity + (round == 1 ? "" : ", without what doesn't compile here (round \(round))"))
      let outcome = try runCompiler(stale: stale)
      if state == .compiling, outcome.succeeded { return }
      if compiler.isBare, !outcome.succeeded {
        // A C header may have brought Foundation on iOS, and a cut's replacement needs it.
        compiler.isBare = false
        try supplySources()
        round -= 1
        continue
      }
      let errors = CompilerMessage.errors(in: outcome.output, files: paths).compactMap {
        paths.contains($0.path)
          ? $0 : NestedExpansion(path: $0.path)?.placing($0, among: salvager.files)
      }
      let cuts = salvager.cut(for: errors, isFinal: state == .compiling)
      if state == .compiling, cuts == nil { throw outcome.failure(of: module) }
      if cuts != nil { try supplySources() }
      advance(after: cuts, errors: errors)
    }
    throw BuildError(
      "\(module) still doesn't compile after \(Self.roundLimit) rounds of cuts. "
        + "List the files that previews don't need under \"exclude\" in snapshot.json.",
      problems: salvager.results.map(\.cause))
  }

  private var activity: String {
    switch state {
    case .checkingDeclarations: "Checking \(module)"
    case .checkingBodies(let files): "Checking \(files.count) of the files in \(module)"
    case .compiling: "Compiling \(module)"
    }
  }

  private func supplySources() throws {
    var table = CutTable(reportsCuts: reportsCuts)
    for result in salvager.results { table.add(result.site, cause: result.cause) }
    try compiler.supply(compiler.isBare ? [] : Array(table.source.utf8), at: cutTable)
    for file in salvager.files { try compiler.supply(file.text.bytes, at: file.path) }
    compiler.interface = salvager.interface
  }

  private func runCompiler(stale: [String]) throws -> ModuleCompiler.Outcome {
    switch state {
    case .checkingDeclarations(let files): try compiler.checkDeclarations(in: files)
    case .checkingBodies(let files): try compiler.check(files: files)
    case .compiling: try compiler.compile(stale, doubtful: filesWithCuts)
    }
  }

  private func checking(_ suspects: Set<String>) -> State {
    let stale = compiler.stalePaths
    let files = stale.filter(suspects.contains)
    return stale.count > Self.fewFiles && !files.isEmpty ? .checkingBodies(in: files) : .compiling
  }

  private mutating func advance(after cuts: Salvager.Round?, errors: [CompilerMessage]) {
    let isWorthChecking = compiler.stalePaths.count > Self.fewFiles
    let touched = cuts?.files.map(\.path) ?? []
    if cuts?.changedInterface == true {
      // A round leaves some errors to the next.
      let suspects = Set(touched + errors.map(\.path) + salvager.pathsNaming(cuts?.names ?? []))
      state = isWorthChecking ? .checkingDeclarations(in: suspects.sorted()) : .compiling
    } else if case .checkingDeclarations = state {
      // The first time, a file is suspect if it only stands near a cut.
      let suspects = filesWithCuts.union(hasCheckedBodies ? [] : salvager.pathsNearCuts)
      state = checking(suspects)
      hasCheckedBodies = true
    } else {
      // A check gives up early on a body that is too complex, where a compile takes half a minute.
      let isSlow = errors.contains(where: \.isTooComplex)
      state =
        !touched.isEmpty && (isWorthChecking || isSlow) ? .checkingBodies(in: touched) : .compiling
    }
    filesWithCuts.formUnion(touched + errors.map(\.path))
  }
}
