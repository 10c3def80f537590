import StillsDrawing

/// Finds the compile errors that are the project's own: those that trace neither to a module that
/// is missing here nor to another error.
struct ErrorTracer {
  private enum Cause: Equatable {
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
    guard !subjects[index].cut.isInWidgetPreview else { return .missingModule }
    let error = CompilerMessage(text: fault.message)
    if let name = error.missingName { return cause(ofMissing: name, error, fault, at: index) }
    return cause(ofMismatch: error, fault, at: index)
  }

  private func cause(
    ofMissing name: String, _ error: CompilerMessage, _ fault: CutReport.Fault, at index: Int
  ) -> Cause {
    let subject = subjects[index]
    if let cause = cuts(besides: index, { $0.losses.contains { $0.name == name } }) { return cause }
    let stems = subject.nearby.map(Self.stem)
    if stems.contains(Self.stem(of: name)) || subject.nearby.contains(name) {
      return .missingModule
    }
    if spelling.isSlip(name) { return .unexplained }
    let searched = error.searchedType
    let lineage = Set((searched.map { [$0] } ?? subject.cut.scope).flatMap(graph.lineage))
    if let cause = cuts(besides: index, { $0.leavesIncomplete(oneOf: lineage) }) { return cause }
    if error.isInconclusive || error.isAboutStub {
      let cause = cause(ofMismatch: error, fault, at: index)
      if cause != .unexplained { return cause }
    }
    if stems.contains(where: name.lowercased().hasPrefix) { return .missingModule }
    guard !subject.imported.isEmpty else { return .unexplained }
    if let searched, graph.types.contains(searched) {
      // Other modules extend `View` all the time, and can't know the project's own types.
      return graph.lineage(of: searched).contains("View") ? .missingModule : .unexplained
    }
    // Modules give types, functions and constants such as `kSecClass`, but no plain variables.
    let isVariable =
      error.text.hasPrefix("cannot find") && name.first?.isLowercase == true && fault.callee != name
      && !["k", "err"].contains(name.prefix(while: \.isLowercase))
    return isVariable ? .unexplained : .missingModule
  }

  private func cause(ofMismatch error: CompilerMessage, _ fault: CutReport.Fault, at index: Int)
    -> Cause
  {
    let subject = subjects[index]
    let cut = subject.cut
    let quoted = error.quotedWords
    // The frameworks here may be isolated otherwise than Apple's, which moving code repairs.
    if cut.kind == .isolation, !error.quotedNames.contains(where: graph.declares) {
      return .missingModule
    }
    let isAboutType = cut.declaration.split(separator: ".").last.map(String.init) == cut.scope.last
    let parts =
      isAboutType ? graph.parts(of: cut.scope.last ?? "").filter { $0.role != .named } : []
    let named = quoted.union(fault.words).union([fault.callee].compactMap { $0 })
    let involved = Set(
      (quoted + parts.flatMap(\.mentions) + (error.isAboutOwnType ? cut.scope : [])
        + (error.isAboutCall || error.isInconclusive ? named : [])).flatMap(graph.lineage))
    let cause = cuts(besides: index) { other in
      let isSibling = other.file == cut.file && other.declarationLine == cut.declarationLine
      let isOwnType = other.scope.last.map { isAboutType && involved.contains($0) } == true
      return (isSibling && (error.isInconclusive || error.isAboutStub))
        || other.leavesIncomplete(oneOf: involved)
        || (isOwnType && !other.losses.isEmpty)
        || (other.changesInitializers && (error.isAboutCall || error.isAboutOwnType)
          && involved.contains(other.scope.last ?? ""))
        || other.losses.contains { loss in
          (named.contains(loss.name) || (error.isInconclusive && cut.mentions.contains(loss.name)))
            && loss.name != "init"
            && (!loss.isProperty || error.isInconclusive
              || loss.container.map { cut.scope.contains($0) || named.contains($0) } ?? true)
        }
    }
    if let cause { return cause }
    if error.isInconclusive,
      cut.faults.contains(where: { CompilerMessage(text: $0.message).namesSomethingMissing })
    {
      return .cuts([index])
    }
    guard !subject.imported.isEmpty, !(fault.labels + fault.words).contains(where: spelling.isSlip)
    else { return .unexplained }
    let isForeignCall = !fault.labels.isEmpty && fault.callee.map(graph.declares) == false
    let isForeignCode = error.isInconclusive && cut.mentions.contains(where: spelling.isForeign)
    return (error.isAboutLabels && isForeignCall) || isForeignCode ? .missingModule : .unexplained
  }

  private func cuts(besides index: Int, _ isCause: (CutReport) -> Bool) -> Cause? {
    let others = subjects.indices.filter { $0 != index && isCause(subjects[$0].cut) }
    return others.isEmpty ? nil : .cuts(others)
  }

  /// `map` for `MapKit`, and `chart` for `Charts`: how a module's own names tend to begin.
  private static func stem(of name: String) -> String {
    let suffix = ["Kit", "UI", "s"].first { name.hasSuffix($0) && name.count > $0.count + 2 }
    return name.dropLast(suffix?.count ?? 0).lowercased()
  }
}

extension CutReport {
  fileprivate func leavesIncomplete(oneOf types: Set<String>) -> Bool {
    leavesTypeIncomplete && types.contains(scope.last ?? "")
  }
}
