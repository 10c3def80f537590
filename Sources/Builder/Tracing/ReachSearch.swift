/// Finds the declarations that some code can lead to.
///
/// A member or nested type counts once both its name and the type around it have been met, so that
/// one `title` doesn't lead to every other. Those of other people's types count by less: an
/// initializer by its type and first label, and any other by its name.
struct ReachSearch {
  /// The names in a piece of code.
  struct Code: Hashable {
    /// Nil if it isn't known.
    var file: String?
    var mentions: [String]
    /// Those that aren't after a dot or a label, and so can mean a declaration at the top level.
    var freeNames: [String]
  }

  private let graph: SourceGraph
  /// The types around the code that the search starts from.
  private let scope: [String]
  private var reach: SourceGraph.Reach = SourceGraph.Reach()
  private var ownTypes: Set<[String]> = []
  /// Those of which no value is at hand.
  private var namespaces: Set<[String]> = []
  private var waiting: [(code: Code, isInScope: Bool)] = []
  /// Initializers of other people's types that were met, by the label that they wait for.
  private var initializers: [String: [Int]] = [:]

  /// `values` holds the names of types that the code is given.
  static func run(in graph: SourceGraph, from code: [Code], scope: [String], values: [String])
    -> SourceGraph.Reach
  {
    var search = ReachSearch(graph: graph, scope: scope)
    search.waiting = code.map { ($0, true) }
    for index in values.flatMap(graph.indices(named:)) where graph.declarations[index].role == .type
    {
      search.take(index)
    }
    while let (code, isInScope) = search.waiting.popLast() {
      for name in code.mentions { search.meet(name, in: code, isInScope: isInScope) }
    }
    return search.reach
  }

  private init(graph: SourceGraph, scope: [String]) {
    self.graph = graph
    self.scope = scope
  }

  private mutating func meet(_ name: String, in code: Code, isInScope: Bool) {
    let isNew = reach.names.insert(name).inserted
    for index in initializers.removeValue(forKey: name) ?? [] { take(index) }
    for index in graph.outerIndices[name] ?? [] where !reach.declarations.contains(index) {
      if canMean(index, name: name, in: code) { take(index) }
    }
    if isNew || isInScope {
      for index in graph.memberIndices[name] ?? [] {
        if isAtHand(graph.declarations[index]) || (isInScope && self.isInScope(index)) {
          take(index)
        }
      }
    }
    guard let implied = graph.impliedByForeignType[name] else { return }
    reach.types.insert([name])
    for index in implied where !reach.declarations.contains(index) {
      let member = graph.declarations[index]
      guard graph.visibility.allows(code.file, toName: member) else { continue }
      if let label = member.initializerLabel, !reach.names.contains(label) {
        initializers[label, default: []].append(index)
      } else {
        take(index)
      }
    }
  }

  private func canMean(_ index: Int, name: String, in code: Code) -> Bool {
    let declaration = graph.declarations[index]
    if !declaration.container.isEmpty, graph.requirementNames.contains(name) { return true }
    guard graph.visibility.allows(code.file, toName: declaration) else { return false }
    return !declaration.container.isEmpty || code.freeNames.contains(name)
      || graph.visibility.modules(of: declaration.file).contains(where: code.freeNames.contains)
  }

  private func isAtHand(_ member: SourceOutline.Declaration) -> Bool {
    ownTypes.contains(member.container)
      && (member.isStatic || member.role == .type || !namespaces.contains(member.container))
  }

  private func isInScope(_ index: Int) -> Bool {
    let container = graph.declarations[index].container
    return !container.isEmpty && scope.starts(with: container)
  }

  private mutating func take(_ index: Int) {
    guard reach.declarations.insert(index).inserted else { return }
    let declaration = graph.declarations[index]
    var code = declaration.code
    code.mentions.removeAll(where: declaration.names.contains)
    waiting.append((code, isInScope(index)))
    if declaration.isApp { namespaces.insert(declaration.scope) }
    if declaration.role == .type { use(declaration.scope) }
  }

  private mutating func use(_ type: [String]) {
    guard ownTypes.insert(type).inserted else { return }
    if !namespaces.contains(type) { reach.types.insert(type) }
    for index in graph.ownMembers[type] ?? [] where isAtHand(graph.declarations[index]) {
      let part = graph.declarations[index]
      let isImplied = part.role == .implicit || part.role == .typeExtension
      if isImplied || part.names.contains(where: reach.names.contains) { take(index) }
    }
  }
}
