/// Which of a project's declarations lead to which, judged by their names.
struct SourceGraph {
  /// What some code can lead to.
  struct Reach {
    /// The types that are used as a whole, each with those around it.
    var types: Set<[String]> = []
    var names: Set<String> = []
    var declarations: Set<Int> = []
  }

  /// By file, relative to the root.
  let outlines: [String: SourceOutline]
  let declarations: [SourceOutline.Declaration]
  let types: Set<String>
  let visibility: Visibility
  let requirementNames: Set<String>
  /// By name: the declarations at the top level, and the members of other people's types.
  private(set) var outerIndices: [String: [Int]] = [:]
  /// By name, and by type: the members of the project's types.
  private(set) var memberIndices: [String: [Int]] = [:]
  private(set) var ownMembers: [[String]: [Int]] = [:]
  /// For each of other people's types that the project extends, what is used wherever it is.
  private(set) var impliedByForeignType: [String: [Int]] = [:]
  private var byName: [String: [Int]] = [:]
  private var byType: [String: [Int]] = [:]

  /// `modules` has each file's.
  init(_ outlines: [String: SourceOutline], modules: [String: Set<String>]) {
    self.outlines = outlines
    declarations = outlines.values.flatMap(\.declarations)
    visibility = Visibility(outlines: outlines, modules: modules)
    requirementNames = Set(outlines.values.flatMap(\.requirementNames))
    let headers = Dictionary(grouping: declarations.filter { $0.role == .type }, by: \.scope)
    types = Set(headers.values.joined().flatMap(\.names))
    for (index, declaration) in declarations.enumerated() {
      let container = declaration.container
      // A package's `Text` is not the one that the app extends.
      let isOwn = headers[container]?.contains {
        container.count > 1 || visibility.allows(declaration.file, toName: $0)
      }
      if isOwn == true { addOwnMember(index) } else { addOuter(index) }
      for name in declaration.names { byName[name, default: []].append(index) }
      if let type = declaration.scope.last { byType[type, default: []].append(index) }
    }
  }

  private mutating func addOwnMember(_ index: Int) {
    ownMembers[declarations[index].container, default: []].append(index)
    for name in declarations[index].names { memberIndices[name, default: []].append(index) }
  }

  private mutating func addOuter(_ index: Int) {
    let declaration = declarations[index]
    for name in declaration.names { outerIndices[name, default: []].append(index) }
    guard let type = declaration.container.last else { return }
    impliedByForeignType[type, default: []] += declaration.role == .implicit ? [index] : []
  }

  func indices(named name: String) -> [Int] { byName[name] ?? [] }

  var declaredNames: some Collection<String> { byName.keys }

  func declares(_ name: String) -> Bool { byName[name] != nil }

  func declarations(named name: String) -> [SourceOutline.Declaration] {
    (byName[name] ?? []).map { declarations[$0] }
  }

  /// Whether it is a global or static variable, or such a constant that holds one of the
  /// project's objects.
  func isGlobalState(_ index: Int) -> Bool {
    let declaration = declarations[index]
    guard declaration.sharing == .constant else { return declaration.sharing == .variable }
    return declaration.mentions.flatMap(declarations(named:)).contains {
      $0.sharing == .referenceType
    }
  }

  /// A type's headers and members.
  func parts(of type: String) -> [SourceOutline.Declaration] {
    (byType[type] ?? []).map { declarations[$0] }
  }

  /// The type with all that its headers name, and theirs: superclasses, protocols and attributes.
  func lineage(of type: String) -> Set<String> {
    var found: Set<String> = []
    var waiting: [String] = [type]
    while let next = waiting.popLast() {
      guard found.insert(next).inserted, types.contains(next) else { continue }
      waiting += parts(of: next).filter { [.type, .typeExtension].contains($0.role) }.flatMap(
        \.mentions)
    }
    return found
  }

  /// `scope` holds the types around the code, and `values` the names of types that it is given.
  func reach(from code: [ReachSearch.Code], scope: [String], values: [String] = []) -> Reach {
    ReachSearch.run(in: self, from: code, scope: scope, values: values)
  }

  /// The declaration that the cut is in.
  func declaration(of cut: CutReport) -> SourceOutline.Declaration? {
    declarations(from: cut).first
  }

  /// What goes with a cut declaration. Of an extension that is its members.
  func lostDeclarations(of cut: CutReport) -> [SourceOutline.Declaration] {
    let rest = declarations(from: cut)
    guard rest.first?.role == .typeExtension else { return Array(rest.prefix(1)) }
    return rest.dropFirst().prefix {
      $0.role != .typeExtension && $0.container.starts(with: cut.scope)
    }
    .filter { $0.container == cut.scope }
  }

  /// The rest of its file.
  private func declarations(from cut: CutReport) -> ArraySlice<SourceOutline.Declaration> {
    let all = outlines[cut.file]?.declarations ?? []
    return all.drop {
      $0.line != cut.declarationLine || $0.scope != cut.scope
        || !($0.names.contains(cut.member) || ($0.names.isEmpty && cut.leavesTypeIncomplete))
    }
  }

  /// The text that the cut took out.
  func code(of cut: CutReport) -> ReachSearch.Code {
    // The members of a type that went are declarations of their own.
    let isWhole = cut.declaration.split(separator: ".").count <= cut.scope.count
    let free = isWhole ? nil : declaration(of: cut)?.freeNames.filter(cut.mentions.contains)
    return ReachSearch.Code(file: cut.file, mentions: cut.mentions, freeNames: free ?? cut.mentions)
  }

  /// The same wherever the declarations stand, and however they are laid out.
  func digest(of reach: Reach) -> String {
    let digests = reach.declarations.map { declarations[$0].digest }
    return digests.isEmpty ? "" : Fingerprint.of(digests.sorted())
  }
}
