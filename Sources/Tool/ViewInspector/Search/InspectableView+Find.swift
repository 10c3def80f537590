import SwiftUI

extension InspectableView {
  /// The first view that meets the condition. A condition that throws isn't met.
  public func find(
    relation: ViewSearch.Relation = .child, traversal: ViewSearch.Traversal = .breadthFirst,
    skipFound: Int = 0, where condition: ViewSearch.Condition
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    var skipped = 0
    var match: Step?
    let blockers = try walk(relation, traversal) { step in
      guard (try? condition(.init(step))) == true else { return true }
      if skipped >= skipFound { match = step } else { skipped += 1 }
      return match == nil
    }
    guard let match else {
      throw InspectionError.searchFailure(skipped: skipped, blockers: blockers)
    }
    return .init(match)
  }

  public func find<T: BaseViewType>(
    _ viewType: T.Type, relation: ViewSearch.Relation = .child,
    traversal: ViewSearch.Traversal = .breadthFirst, skipFound: Int = 0,
    where condition: (InspectableView<T>) throws -> Bool = { _ in true }
  ) throws -> InspectableView<T> {
    let kind = T.typePrefix
    let match = try find(relation: relation, traversal: traversal, skipFound: skipFound) {
      try $0.step.kind == kind && condition(.init($0.step))
    }
    return .init(match.step)
  }

  public func find<V: SwiftUI.View>(
    _ customViewType: V.Type, relation: ViewSearch.Relation = .child,
    traversal: ViewSearch.Traversal = .breadthFirst, skipFound: Int = 0,
    where condition: (InspectableView<ViewType.View<V>>) throws -> Bool = { _ in true }
  ) throws -> InspectableView<ViewType.View<V>> {
    try requireCustom(V.self)
    return try find(
      ViewType.View<V>.self, relation: relation, traversal: traversal, skipFound: skipFound,
      where: condition)
  }

  /// Every view that meets the condition, depth first.
  public func findAll(
    where condition: ViewSearch.Condition
  ) -> [InspectableView<ViewType.ClassifiedView>] {
    var matches: [InspectableView<ViewType.ClassifiedView>] = []
    _ = try? walk(.child, .depthFirst) { step in
      if (try? condition(.init(step))) == true { matches.append(.init(step)) }
      return true
    }
    return matches
  }

  public func findAll<T: BaseViewType>(
    _ viewType: T.Type, where condition: (InspectableView<T>) throws -> Bool = { _ in true }
  ) -> [InspectableView<T>] {
    let kind = T.typePrefix
    return findAll { try $0.step.kind == kind && condition(.init($0.step)) }.map { .init($0.step) }
  }

  public func findAll<V: SwiftUI.View>(
    _ customViewType: V.Type,
    where condition: (InspectableView<ViewType.View<V>>) throws -> Bool = { _ in true }
  ) -> [InspectableView<ViewType.View<V>>] {
    findAll(ViewType.View<V>.self, where: condition)
  }

  /// Visits views while `visit` returns true, and gives what stood in the way.
  private func walk(
    _ relation: ViewSearch.Relation, _ traversal: ViewSearch.Traversal, visit: (Step) -> Bool
  ) throws -> [String] {
    try withoutActuallyEscaping(visit) { visit in
      nonisolated(unsafe) let visit = visit
      return try MainThread.sync {
        try step.session.reading(afresh: true) {
          var walk = Walk(from: step, relation: relation, traversal: traversal)
          while let next = walk.next(), visit(next) {}
          return walk.blockers
        }
      }
    }
  }
}

extension InspectableView {
  public func find(
    text: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.Text> {
    try find(ViewType.Text.self) { try $0.string(locale: locale) == text }
  }

  public func find(
    textWhere condition: (String, ViewType.Text.Attributes) throws -> Bool,
    locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.Text> {
    try find(ViewType.Text.self) { try condition($0.string(locale: locale), $0.attributes()) }
  }

  /// The nearest view of the type around the first text that has one.
  public func find<T: BaseViewType>(
    _ viewType: T.Type, containing string: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<T> {
    let kind = T.typePrefix
    var container: Step?
    _ = try find(ViewType.Text.self) { text in
      guard try text.string(locale: locale) == string else { return false }
      container = text.peek { $0.ancestors.first { $0.kind == kind } }
      return container != nil
    }
    guard let container else { throw InspectionError.searchFailure(skipped: 0, blockers: []) }
    return .init(container)
  }

  public func find<V: SwiftUI.View>(
    _ customViewType: V.Type, containing string: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.View<V>> {
    try requireCustom(V.self)
    return try find(ViewType.View<V>.self, containing: string, locale: locale)
  }

  public func find(
    button title: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.Button> {
    try find(ViewType.Button.self, containing: title, locale: locale)
  }

  public func find(link url: URL) throws -> InspectableView<ViewType.Link> {
    try find(ViewType.Link.self) { try $0.url() == url }
  }

  public func find(
    link label: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.Link> {
    try find(ViewType.Link.self, containing: label, locale: locale)
  }

  public func find(
    navigationLink string: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.NavigationLink> {
    try find(ViewType.NavigationLink.self, containing: string, locale: locale)
  }

  public func find(viewWithId id: AnyHashable) throws -> InspectableView<ViewType.ClassifiedView> {
    try find { try $0.id() == id }
  }

  public func find(viewWithTag tag: AnyHashable) throws -> InspectableView<ViewType.ClassifiedView>
  {
    try find { try $0.tag() == tag }
  }

  public func find(
    viewWithAccessibilityLabel label: String, locale: Locale = .testsDefault
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    try find { try $0.accessibilityLabel().string(locale: locale) == label }
  }

  public func find(
    viewWithAccessibilityIdentifier identifier: String
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    try find { try $0.accessibilityIdentifier() == identifier }
  }
}
