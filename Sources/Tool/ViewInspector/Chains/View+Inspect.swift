import SwiftUI

extension View {
  /// Starts a chain. Inspecting the same value again in a test continues with its state.
  nonisolated public func inspect(
    function: String = #function
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    .init(try Step.start(at: self))
  }

  /// Inspects where errors can't be thrown: they fail the test.
  nonisolated public func inspect(
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    inspection: (InspectableView<ViewType.View<Self>>) throws -> Void
  ) {
    reportingErrors(file: file, line: line) { try inspection(.init(Step.enter(self))) }
  }
}

extension ViewModifier {
  nonisolated public func inspect(
    function: String = #function
  ) throws -> InspectableView<ViewType.ViewModifier<Self>> {
    .init(try Step.enter(self))
  }

  nonisolated public func inspect(
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    inspection: (InspectableView<ViewType.ViewModifier<Self>>) throws -> Void
  ) {
    reportingErrors(file: file, line: line) { try inspection(inspect()) }
  }
}

extension Step {
  /// The root for a view or a modifier: where it is hosted, or else in a session of its own.
  nonisolated static func start(at subject: Any, isFromHook: Bool = false) throws -> Step {
    nonisolated(unsafe) let subject = subject
    let test = Sessions.currentTest
    return try MainThread.sync {
      if let (session, node) = Sessions.hostedNode(of: subject, in: test, orSameType: isFromHook) {
        let isModifier = node.view is any AnyModifierBody
        return try session.reading {
          try root(at: isModifier ? node.parent ?? node : node, in: session)
        }
      }
      let view = try (subject as? any ViewModifier).map { modifying(with: $0) } ?? cast(subject)
      let session = Sessions.session(of: view, in: test)
      return try session.reading(afresh: true) { try root(at: session.host.root, in: session) }
    }
  }

  /// The step for the view or modifier itself.
  nonisolated static func enter(_ subject: Any, isFromHook: Bool = false) throws -> Step {
    let root = try start(at: subject, isFromHook: isFromHook)
    let isView = subject is any View
    let type = type(of: subject)
    return try MainThread.sync {
      if isView { return try root.child(0, of: root.children(), index: nil) }
      guard let applied = root.attachments.last(where: { Swift.type(of: $0.modifier) == type })
      else {
        throw root.missing(TypeName.short(type))
      }
      return try applied.open(nil)
    }
  }

  private static func modifying(with modifier: some ViewModifier) -> any View {
    EmptyView().modifier(modifier)
  }
}
