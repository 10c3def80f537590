import SwiftUI

/// The options of `find` and `findAll`.
public enum ViewSearch {
  public enum Relation: Sendable {
    case child, parent
  }

  public enum Traversal: Sendable {
    case depthFirst, breadthFirst
  }

  public typealias Condition = (InspectableView<ViewType.ClassifiedView>) throws -> Bool
}

/// Walks the views below a step, or above it.
@MainActor
struct Walk {
  /// Why some views could not be looked into.
  private(set) var blockers: [String] = []
  private let relation: ViewSearch.Relation
  private let traversal: ViewSearch.Traversal
  private var pending: ArraySlice<Step>
  /// Looked into only if the walk goes on.
  private var last: Step?

  init(from start: Step, relation: ViewSearch.Relation, traversal: ViewSearch.Traversal) {
    self.relation = relation
    self.traversal = traversal
    pending = relation == .child ? [start] : start.ancestors[...]
  }

  /// Steps that only hold a view are left out, as that view comes next.
  mutating func next() -> Step? {
    let isDepthFirst = relation == .child && traversal == .depthFirst
    while true {
      if let last, relation == .child {
        let inside = steps(inside: last)
        pending += isDepthFirst ? inside.reversed() : inside
      }
      last = isDepthFirst ? pending.popLast() : pending.popFirst()
      if last?.kind.isEmpty != true { return last }
    }
  }

  private mutating func steps(inside step: Step) -> [Step] {
    guard !step.unwrapped.isAbsent || step.held != nil, !step.repeatsBehindLink else { return [] }
    var steps: [Step] = []
    let list = attempt { try step.children() } ?? ChildList()
    for position in 0..<list.count {
      let index = list.isIndexed ? position : nil
      if let child = attempt({ try step.child(position, of: list, index: index) }) {
        steps.append(child)
      }
    }
    guard step.held == nil else { return steps }
    steps += step.parts.compactMap { part in attempt { try step.open(part) } }
    var counts: [String: Int] = [:]
    for attachment in step.attachments {
      let index = counts[attachment.name]
      counts[attachment.name] = (index ?? 0) + 1
      guard attachment.isSearched, let opened = attempt({ try attachment.open(index) }) else {
        continue
      }
      steps.append(opened)
    }
    return steps
  }

  /// What is absent is no obstacle: there is nothing in it to find.
  private mutating func attempt<Result>(_ work: () throws -> Result) -> Result? {
    do { return try work() } catch InspectionError.viewNotFound {
    } catch { blockers.append("\(error)") }
    return nil
  }
}

extension Attachment {
  /// What a modifier's body adds is met inside that body.
  fileprivate var isSearched: Bool {
    guard !(modifier is any Attaching) else { return scope == .own }
    return scope == .own && TypeName.isUsersOwn(type(of: modifier))
      && !(modifier is any BasePopupPresenter)
  }
}

extension Step {
  /// Screens that link to each other would never end.
  fileprivate var repeatsBehindLink: Bool {
    guard isCustom else { return false }
    let chain = [self] + ancestors
    let link = chain.indices.dropFirst().first {
      chain[$0].kind == "NavigationDestination"
        || chain[$0].kind == "NavigationLink" && chain[$0 - 1].call != "labelView()"
    }
    return link.map { chain[$0...].contains { $0.kind == kind } } ?? false
  }
}
