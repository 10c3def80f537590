import SwiftUI

extension InspectableView {
  public func callOnAppear() throws {
    try call("onAppear") { (modifier: AppearanceModifier) in modifier.appear }
  }

  public func callOnDisappear() throws {
    try call("onDisappear") { (modifier: AppearanceModifier) in modifier.disappear }
  }

  /// The index counts those that watch a value of this type.
  public func callOnChange<Value: Equatable>(newValue: Value, index: Int = 0) throws {
    try change(from: nil, to: newValue, index: index)
  }

  public func callOnChange<Value: Equatable>(oldValue: Value, newValue: Value, index: Int = 0)
    throws
  {
    try change(from: oldValue, to: newValue, index: index)
  }

  public func callOnSubmit(of triggers: SubmitTriggers = .text) throws {
    try perform { step in
      let action = step.inherited { (submit: SubmitModifier) in
        submit.triggers.isDisjoint(with: triggers) ? nil : submit.action
      }
      guard let action else { throw step.missing("onSubmit") }
      action()
    }
  }

  /// Runs the task to its end.
  public func callTask(index: Int = 0) async throws {
    try await runTask(index: index) { _ in true }
  }

  /// The same for a task with an id of this type.
  public func callTask<ID: Equatable>(id: ID, index: Int = 0) async throws {
    let wanted = ObjectIdentifier(ID.self)
    try await runTask(index: index) { ObjectIdentifier($0) == wanted }
  }

  public func callTransaction() throws {
    try call("transaction") { (modifier: TransactionModifier) in
      {
        var transaction = Transaction()
        modifier.transform(&transaction)
      }
    }
  }

  public func callOnTapGesture() throws {
    try call("onTapGesture", needsTouch: true) { (tap: TapGestureModifier) in { tap.action(.zero) }
    }
  }

  public func callOnLongPressGesture() throws {
    try call("onLongPressGesture", needsTouch: true) { (press: LongPressGestureModifier) in
      press.action
    }
  }

  public func callOnHover(_ inside: Bool = true) throws {
    try call("onHover") { (hover: HoverModifier) in { hover.action(inside) } }
  }

  public func callOnOpenURL(_ url: URL) throws {
    try call("onOpenURL") { (modifier: OpenURLModifier) in { modifier.action(url) } }
  }

  public func callOnFocusChange() throws {
    try call("focusable") { (modifier: FocusableModifier) in
      modifier.onFocusChange.map { action in { action(false) } }
    }
  }

  private func change(from old: Any?, to new: Any, index: Int) throws {
    nonisolated(unsafe) let (old, new) = (old, new)
    try call("onChange", index: index) { (modifier: any AnyChangeModifier) in
      modifier.callback(from: old, to: new)
    }
  }

  private func runTask(index: Int, where acceptsID: @Sendable (Any.Type) -> Bool) async throws {
    let action = try read { step in
      try step.applied("task", index: index) { (task: any AnyTaskModifier) in
        acceptsID(task.idType) ? task.action : nil
      }
    }
    await action()
    try perform { _ in }
  }
}

@MainActor
private protocol AnyChangeModifier {
  /// Nil if the values have another type than the one that is watched.
  func callback(from old: Any?, to new: Any) -> (() -> Void)?
}

extension ChangeModifier: AnyChangeModifier {
  fileprivate func callback(from old: Any?, to new: Any) -> (() -> Void)? {
    (new as? Value).map { new in { action(old.flatMap { $0 as? Value } ?? value, new) } }
  }
}

@MainActor
private protocol AnyTaskModifier {
  var idType: Any.Type { get }
  var action: @isolated(any) @Sendable () async -> Void { get }
}

extension TaskModifier: AnyTaskModifier {
  fileprivate var idType: Any.Type { ID.self }
}
