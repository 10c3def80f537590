/// Solves a list of constraints again and again, handing the solver only what has changed.
///
/// The answer depends on the list alone, and not on earlier ones: what the list leaves open is
/// settled by three priorities below all others, whose weights all differ.
package final class ConstraintSystem {
  package struct Problem {
    fileprivate var constraints: [(constraint: LinearConstraint, frailty: Int)] = []
    fileprivate var isLength: [Bool] = []

    package init() {}

    package var count: Int { constraints.count }

    /// A length is never negative. Of two that could shrink, the later one does.
    package mutating func makeVariable(isLength: Bool) -> LinearSum {
      self.isLength.append(isLength)
      return LinearSum(variable: self.isLength.count - 1)
    }

    /// Of required constraints that conflict, the frailest is broken, and of those the last.
    package mutating func add(_ constraint: LinearConstraint, frailty: Int = 0) {
      constraints.append((constraint, frailty))
    }
  }

  package struct Solution {
    /// By variable.
    package var values: [Double]
    /// Positions among the problem's constraints, with the distance by which each missed.
    package var broken: [(index: Int, distance: Double)]
  }

  private var solver: Solver = Solver()
  private var handles: [LinearConstraint: Solver.Handle] = [:]
  /// The solver's tables never shrink, so it is replaced once it has seen many removals.
  private var removals: Int = 0
  /// Which constraint gives way must not depend on which was there first.
  private var hadConflict: Bool = false

  package init() {}

  package func solve(_ problem: Problem) -> Solution {
    let all = problem.constraints + Self.tieBreakers(of: problem).map { ($0, -1) }
    retain(only: all.map(\.constraint))
    let wasEmpty = handles.isEmpty
    var broken: [(index: Int, distance: Double)] = []
    // Sizes go first: known early, they keep long chains of positions from being rewritten.
    let isSimple = { (index: Int) in index < problem.count && all[index].0.sum.terms.count == 1 }
    for index in all.indices.filter(isSimple) + all.indices.filter({ !isSimple($0) }) {
      while handles[all[index].constraint] == nil {
        do {
          handles[all[index].constraint] = try solver.add(all[index].constraint)
        } catch {
          hadConflict = true
          guard wasEmpty else { return solve(problem) }
          let others = Set(error.others)
          let involved = all.indices.filter { handles[all[$0].0].map(others.contains) == true }
          let victim = (involved + [index]).max { (all[$0].1, $0) < (all[$1].1, $1) } ?? index
          broken.append((victim, error.distance))
          guard let handle = handles.removeValue(forKey: all[victim].constraint) else { break }
          solver.remove(handle)
        }
      }
    }
    return Solution(
      values: problem.isLength.indices.map(solver.value),
      broken: broken.filter { $0.index < problem.count })
  }

  private func retain(only wanted: [LinearConstraint]) {
    let kept = handles.isEmpty ? [] : Set(wanted)
    let stale = handles.filter { !kept.contains($0.key) }
    removals += stale.count
    guard !hadConflict, 4 * stale.count <= handles.count, removals <= 4 * handles.count else {
      solver = Solver()
      handles = [:]
      removals = 0
      hadConflict = false
      return
    }
    for (constraint, handle) in stale.sorted(by: { $0.value < $1.value }) {
      solver.remove(handle)
      handles[constraint] = nil
    }
  }

  /// Lengths are as short as they can be. A position with a limit on one side only goes to that
  /// limit, as on iOS, and any other is as near to zero as it can be.
  private static func tieBreakers(of problem: Problem) -> [LinearConstraint] {
    func cost(_ priority: Float, for variable: Int) -> LinearConstraint.Cost {
      .priority(priority, weight: 1 + (Double(variable) + 0.318).squareRoot() / 100)
    }
    let smallness = problem.isLength.enumerated().map { variable, isLength in
      let cost = cost(isLength ? -1 : -3, for: variable)
      return LinearConstraint(
        LinearSum(variable: variable), above: cost, below: isLength ? .forbidden : cost)
    }
    return smallness
      + oneSidedLimits(in: problem).map { variable, sum in
        LinearConstraint(sum, above: cost(-2, for: variable), below: cost(-2, for: variable))
      }
  }

  /// The inequalities of each position that no constraint holds from its other side.
  private static func oneSidedLimits(in problem: Problem) -> [(variable: Int, sum: LinearSum)] {
    var canRise = problem.isLength.map { !$0 }
    var canFall = canRise
    for (constraint, _) in problem.constraints {
      for term in constraint.sum.terms {
        let isDirect = term.coefficient > 0
        if (isDirect ? constraint.above : constraint.below) != .free {
          canRise[term.variable] = false
        }
        if (isDirect ? constraint.below : constraint.above) != .free {
          canFall[term.variable] = false
        }
      }
    }
    return problem.constraints.compactMap { constraint, _ in
      let loose = constraint.sum.terms.first { canRise[$0.variable] || canFall[$0.variable] }
      return loose.map { ($0.variable, constraint.sum) }
    }
  }
}
