import SwiftUI

/// A view that a test has reached, with the calls that its type allows.
///
/// It can be used from any thread: each call does its work on the main one.
public struct InspectableView<View: BaseViewType>: Sendable {
  let step: Step

  init(_ step: Step) { self.step = step }

  /// The calls that lead here from `inspect()`.
  public var pathToRoot: String { peek { $0.path } }

  /// Whether this is the place of an `if` whose condition is false.
  public var isAbsent: Bool { peek { $0.unwrapped.isAbsent } }

  public func parent() throws -> InspectableView<ViewType.ParentView> {
    try follow { step in
      guard let parent = step.parent, parent.parent != nil else {
        throw InspectionError.parentViewNotFound(view: step.typeName)
      }
      return parent
    }
  }

  /// The same view, with its type left open.
  public func classified() throws -> InspectableView<ViewType.ClassifiedView> { .init(step) }

  /// A step that goes nowhere, since no compiler here wraps a body in `AnyView`.
  public func implicitAnyView() throws -> Self { self }
}

extension InspectableView: _HostedContent {
  public var _host: AnyObject { peek { $0.session.host } }
}

extension InspectableView {
  func peek<Result>(_ work: @MainActor (Step) -> Result) -> Result {
    MainThread.sync { work(step) }
  }

  func read<Result>(_ work: @MainActor (Step) throws -> Result) throws -> Result {
    try MainThread.sync { try step.session.reading { try work(step) } }
  }

  func follow<Next>(_ work: @MainActor (Step) throws -> Step) throws -> InspectableView<Next> {
    .init(try read(work))
  }

  func part<Next>(_ name: String) throws -> InspectableView<Next> {
    try follow { try $0.part(named: name) }
  }

  func attachment<Next>(_ name: String, _ index: Int?) throws -> InspectableView<Next> {
    try follow { try $0.attachment(named: name, index: index) }
  }

  /// Reads from the view, or from the details of a step such as `sheet()`.
  func value<Value, Result>(_ work: @MainActor (Value) throws -> Result) throws -> Result {
    try read { try work(cast($0.subject)) }
  }

  /// Runs the user's code, and then shows what it changed.
  func perform(_ work: @MainActor (Step) throws -> Void) throws {
    try MainThread.sync {
      try step.session.settle()
      try work(step)
      try step.session.settle(afresh: true)
    }
  }

  /// Acts on a control, unless a touch could not reach it.
  func operate<Value>(_ work: @MainActor (Value) throws -> Void) throws {
    try perform {
      try $0.requireResponsive()
      try work(cast($0.subject))
    }
  }
}
