/// Which of a project's declarations lead to which, judged by their names.
struct SourceGraph {
  /// What some code can lead to.
  struct Reach {
    /// The types that are used as a whole.
    var types: Set<String> = []
    var names: Set<String> = []
    var declarations: Set<Int> = []
  }

  /// By file, relative to the root.
  let outlines: [String: Outline]
  let declarations: [Outline.Declaration]
  let types: Set<String>
  private var byName: [String: [Int]] = [:]
  private var byType: [String: [Int]] = [:]

  init(_ outlines: [String: Outline]) {
    self.outlines = outlines
    declarations = outlines.values.flatMap(\.declarations)
    types = Set(declarations.filter { $0.role == .type }.flatMap(\.names))
    for (index, declaration) in declarations.enumerated() {
      for name in declaration.names { byName[name, default: []].append(index) }
      if let type = declaration.scope.last { byType[type, default: []].append(index) }
    }
  }

  var declaredNames: some Collection<String> { byName.keys }

  func declares(_ name: String) -> Bool { byName[name] != nil }

  /// A type's headers and members.
  func parts(of type: String) -> [Outline.Declaration] {
    (byType[type] ?? []).map { declarations[$0] }
  }

  /// The type with all that its headers name, and theirs: superclasses, protocols and attributes.
  func lineage(of type: String) -> Set<String> {
    var (found, waiting): (Set<String>, [String]) = ([], [type])
    while let next = waiting.popLast() {
      guard found.insert(next).inserted, types.contains(next) else { continue }
      waiting += parts(of: next).filter { [.type, .typeExtension].contains($0.role) }.flatMap(
        \.mentions)
    }
    return found
  }

  /// A member counts once both its name and its type have been met, so that one `title` doesn't
  /// lead to every other. `scope` holds the types whose members the code can name directly.
  func reach(from mentions: some Sequence<String>, scope: [String]) -> Reach {
    var reach = Reach()
    var waiting = Array(mentions)
    func take(_ index: Int) {
      if reach.declarations.insert(index).inserted { waiting += declarations[index].mentions }
    }
    while let name = waiting.popLast() {
      guard reach.names.insert(name).inserted else { continue }
      if types.contains(name) {
        reach.types.insert(name)
        for index in byType[name] ?? [] {
          let part = declarations[index]
          if part.role != .named || part.names.contains(where: reach.names.contains) { take(index) }
        }
      }
      for index in byName[name] ?? [] {
        let container = declarations[index].scope.last ?? ""
        if !types.contains(container) || reach.types.contains(container)
          || scope.contains(container)
        {
          take(index)
        }
      }
    }
    return reach
  }

  /// The same wherever the declarations stand, and however they are laid out.
  func digest(of reach: Reach) -> String {
    let digests = reach.declarations.map { declarations[$0].digest }
    return digests.isEmpty ? "" : Fingerprint.of(digests.sorted())
  }
}
