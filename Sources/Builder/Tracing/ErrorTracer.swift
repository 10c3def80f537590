import StillsSnapshotModel

/// Finds the compile errors that are the project's own: those that trace neither to a module that
/// is missing here nor to another error.
struct ErrorTracer {
  private enum Cause: Equatable {
    /// Or a declaration that is stricter here than on iOS.
    case missingModule
    /// Any of these cuts may have brought it about.
    case cuts([Int])
    case unexplained
  }

  /// A cut, with the missing modules that its code can see.
  struct Subject {
    var module: String
    var cut: CutReport
    /// Those that its file imports, itself or through another module.
    var imported: [String]
    /// Those that any file of its module imports. Their extensions show in the others too.
    var nearby: [String]
  }

  /// What takes a `@Sendable` closure in Foundation and Dispatch. On iOS these are
  /// `@preconcurrency`, so that using the main actor's state in the closure is only a warning.
  private static let lenientOnIOS: Set<String> = [
    "addObserver", "scheduledTimer", "Timer", "addOperation", "addBarrierBlock", "BlockOperation",
    "addExecutionBlock", "perform", "Thread", "detachNewThread", "async", "asyncAfter", "notify",
    "concurrentPerform", "dataTask", "downloadTask", "uploadTask", "getAllTasks",
    "getTasksWithCompletionHandler",
  ]

  private let subjects: [Subject]
  private let graph: SourceGraph
  private let spelling: Spelling

  init(_ subjects: [Subject], graph: SourceGraph, frameworkNames: Set<String>) {
    self.subjects = subjects
    self.graph = graph
    let doubtful = subjects.flatMap { $0.cut.mentions + $0.cut.faults.flatMap(\.words) }
    spelling = Spelling(graph: graph, frameworks: frameworkNames, doubtful: Set(doubtful))
  }

  var errors: [CompileError] {
    let causes = subjects.indices.map { index in
      subjects[index].cut.faults.map { cause(of: $0, at: index) }
    }
    let grounded = grounded(causes)
    return subjects.indices.flatMap { index in
      let subject = subjects[index]
      return zip(subject.cut.faults, causes[index])
        .filter { $1 == .unexplained || !grounded.contains(index) }
        .map { fault, _ in
          CompileError(
            module: subject.module, declaration: subject.cut.declaration, message: fault.message,
            file: subject.cut.file, line: fault.line)
        }
    }
  }

  /// The cuts that lead back to a first cause. Two that only excuse each other have none.
  private func grounded(_ causes: [[Cause]]) -> Set<Int> {
    var grounded: Set<Int> = []
    while true {
      let next = causes.indices.filter { index in
        causes[index].isEmpty
          || causes[index].contains { cause in
            guard case .cuts(let others) = cause else { return true }
            return others.contains(where: grounded.contains)
          }
      }
      if next.count == grounded.count { return grounded }
      grounded = Set(next)
    }
  }

  private func cause(of fault: CutReport.Fault, at index: Int) -> Cause {
    let subject = subjects[index]
    let error = CompilerMessage(text: fault.message)
    let modules = MissingModules(subject: subject, graph: graph, spelling: spelling)
    if modules.explain(error, fault) { return .missingModule }
    if error.isAboutIsolation,
      fault.closureTakers.contains(where: { Self.lenientOnIOS.contains($0) && !graph.declares($0) })
    {
      return .missingModule
    }
    guard let name = fault.missingName else { return cause(ofMismatch: error, fault, at: index) }
    if let cause = cuts(besides: index, { $0.losses.contains { $0.name == name } }) { return cause }
    if let cause = cuts(
      besides: index, { $0.lostLocals.contains(name) && $0.isBeside(subject.cut) })
    {
      return cause
    }
    if spelling.isSlip(name) { return .unexplained }
    let lineage = Set((error.searchedType.map { [$0] } ?? subject.cut.scope).flatMap(graph.lineage))
    if let cause = cuts(besides: index, { $0.leavesIncomplete(oneOf: lineage) }) { return cause }
    // A replacement isn't an `Image`, and so has no `resizable`.
    let isMisplaced =
      error.isInconclusive || (error.isAboutReplacement && !spelling.isForeign(name))
    return isMisplaced ? cause(ofMismatch: error, fault, at: index) : .unexplained
  }

  private func cause(ofMismatch error: CompilerMessage, _ fault: CutReport.Fault, at index: Int)
    -> Cause
  {
    let cut = subjects[index].cut
    let isAboutType = cut.member == cut.scope.last
    let storage = graph.parts(of: cut.scope.last ?? "").filter { $0.role != .named }.flatMap(
      \.mentions)
    let named = error.quotedWords.union(fault.words).union([fault.callee].compactMap { $0 })
    var types = error.quotedWords
    if isAboutType { types.formUnion(storage) }
    if error.isAboutOwnType { types.formUnion(cut.scope) }
    if error.isAboutCall || error.isInconclusive { types.formUnion(named) }
    let involved = Set(types.flatMap(graph.lineage))
    // A property's name is too common to count unless its type is at hand.
    let atHand = named.union(cut.scope).union(storage)
    func isMissed(_ loss: CutReport.Loss) -> Bool {
      if error.isInconclusive, cut.mentions.contains(loss.name) { return true }
      return named.contains(loss.name) && loss.name != "init"
        && (!loss.isProperty || loss.container.map(atHand.contains) ?? true)
    }
    let others = subjects.indices.filter { otherIndex in
      let other = subjects[otherIndex].cut
      if Self.mayFollow(error, fault, in: cut, from: other) { return true }
      let isInvolved = involved.contains(other.scope.last ?? "")
      return otherIndex != index
        && (other.losses.contains(where: isMissed) || other.leavesIncomplete(oneOf: involved)
          || (isInvolved && isAboutType && !other.losses.isEmpty)
          || (isInvolved && other.changesInitializers
            && (error.isAboutCall || error.isAboutOwnType)))
    }
    return others.isEmpty ? .unexplained : .cuts(others)
  }

  /// Whether an error may be the compiler's confusion after another in the same declaration.
  private static func mayFollow(
    _ error: CompilerMessage, _ fault: CutReport.Fault, in cut: CutReport, from other: CutReport
  ) -> Bool {
    guard other.isBeside(cut) else { return false }
    let isSameCut = other.name == cut.name && other.code == cut.code
    if !isSameCut, error.isInconclusive || error.isAboutReplacement { return true }
    return other.faults.contains { first in
      let message = CompilerMessage(text: first.message)
      guard first.message != fault.message else { return false }
      return first.line == fault.line
        ? message.namesSomethingMissing || message.isInconclusive
        : isSameCut && message.namesSomethingMissing && !error.isAboutKnownTypes
    }
  }

  private func cuts(besides index: Int, _ isCause: (CutReport) -> Bool) -> Cause? {
    let others = subjects.indices.filter { $0 != index && isCause(subjects[$0].cut) }
    return others.isEmpty ? nil : .cuts(others)
  }
}

extension CutReport {
  /// Whether both are in one declaration.
  fileprivate func isBeside(_ other: CutReport) -> Bool {
    file == other.file && declarationLine == other.declarationLine
  }

  fileprivate func leavesIncomplete(oneOf types: Set<String>) -> Bool {
    leavesTypeIncomplete && types.contains(scope.last ?? "")
  }
}
