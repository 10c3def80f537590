import Foundation
import StillsSupport

extension Project {
  /// Xcode builds all modules into one folder, so a target can import one that it doesn't declare,
  /// if something else has it built.
  mutating func addImplicitDependencies() {
    for module in targets.filter(\.importsUndeclared).map(\.module) {
      guard let index = targets.firstIndex(where: { $0.module == module }) else { continue }
      let reaches = targets.map { (module: $0.module, reached: reachableModules(from: $0)) }
      let dependents = reaches.filter { $0.reached.contains(module) }
      let candidates = Set(dependents.flatMap(\.reached)).subtracting(reaches[index].reached)
        .subtracting(dependents.map(\.module) + [module])
      guard !candidates.isEmpty else { continue }
      targets[index].dependencies += targets[index].imports(among: candidates)
      putDependenciesFirst()
    }
  }

  private mutating func putDependenciesFirst() {
    var waiting = Dictionary(targets.map { ($0.module, $0) }) { first, _ in first }
    func ordered(_ module: String) -> [Target] {
      guard let target = waiting.removeValue(forKey: module) else { return [] }
      return target.dependencies.flatMap(ordered) + [target]
    }
    targets = targets.map(\.module).flatMap(ordered)
  }
}

extension Target {
  /// A module that the code asks about with `canImport` is one that it can do without.
  fileprivate func imports(among modules: Set<String>) -> [String] {
    let text = sources.flatMap { ((try? $0.contents()) ?? Data()) + [LineTable.lineFeed] }
    return modules.sorted().filter { module in
      ["\n", "\r", " ", ";"].contains { text.holds("import \(module)\($0)") }
        && !text.holds("canImport(\(module)")
    }
  }
}
