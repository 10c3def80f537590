import StillsSupport

extension SourceIndex {
  private static let lifeCycle: [String] = [
    "setUp", "setUpWithError", "tearDown", "tearDownWithError", "invokeTest", "init", "deinit",
  ]

  /// Why the test itself, its suite or a part of its set-up was cut; nil if none was.
  package func loss(of test: TestDeclaration) -> String? {
    let suites = test.lineage.map { $0.split(separator: ".").map(String.init) }
    let lost = cuts.first { cut in
      guard cut.cause != nil, cut.kind.changesInterface else { return false }
      if cut.file == test.file, cut.member == test.name { return true }
      let isOfSuite = suites.contains(cut.scope)
      // XCTest calls an override unasked, so nothing else would miss it.
      return isOfSuite && cut.kind == .declaration && cut.silence == .withType
        && Self.lifeCycle.contains(cut.member)
    }
    return lost.flatMap(Self.description)
  }

  /// Whether the test's class, or one above it, has lost what it inherits from.
  package func lacksSuperclass(_ test: TestDeclaration) -> Bool {
    cuts.contains {
      $0.kind == .inheritedType && test.lineage.contains($0.scope.joined(separator: "."))
    }
  }

  /// The likeliest reason why a test is not in the library.
  package func absence(of test: TestDeclaration) -> String? {
    let near = cuts.filter { $0.file == test.file && $0.cause != nil && $0.kind.changesInterface }
    return (near.last { $0.declarationLine <= test.line } ?? near.first).flatMap(Self.description)
  }

  /// A warning for each silent cut that the test can reach.
  package func warnings(about test: TestDeclaration) -> [String] {
    silentCuts { reach(of: test) }.compactMap { cut in
      cut.cause.map { "Code may act otherwise without \(cut.name): \($0)" }
    }
  }

  func reach(of test: TestDeclaration) -> SourceGraph.Reach {
    let graph = graph
    let scope = test.suite.split(separator: ".").map(String.init)
    let own = graph.outlines[test.file]?.declarations.filter { declaration in
      declaration.names.contains(test.name)
        || (declaration.scope == scope
          && declaration.names.contains(where: Self.lifeCycle.contains))
    }
    return graph.reach(from: own?.map(\.code) ?? [], scope: scope)
  }

  static func description(of cut: CutReport) -> String? {
    cut.cause.map { "Left out \(cut.name): \($0)" }
  }
}
