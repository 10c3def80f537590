import StillsSnapshotModel
import SwiftUI

extension StepRunner {
  /// Focuses a field and changes its text. In a field of one line, a line break is the return key.
  func edit(_ target: Step.Target, _ change: (String) -> String) throws {
    let screen = screen
    let (field, _) = try TargetFinder(screen: screen).reach(target, for: .text)
    if let view = field.view { return try view.edit(change) }
    guard case .text(let input, let isSearch) = field.responder?.response else { return }
    focus(field, input)
    try settle()
    // What is typed takes the place of a formatted value, which reads back in another spelling.
    let changed = change(input.localizedText == nil ? input.text.wrappedValue : "")
    let submits = input.axis == .horizontal && changed.contains(where: \.isNewline)
    input.text.wrappedValue = submits ? changed.filter { !$0.isNewline } : changed
    guard submits else { return }
    try settle()
    input.onCommit()
    resignFocus(on: self.screen)
    submit(from: field.node, isSearch ? .search : .text)
  }

  func focus(_ field: ScreenElement, _ input: TextInput) {
    let own = field.lineage.compactMap { $0.modifier as? FocusedModifier }.filter(\.followsTyping)
    guard field.node?.environment.isFocused != true else { return }
    resignFocus(on: screen)
    for focus in own { focus.state.wrappedValue = focus.value }
    input.onEditingChanged(true)
    endEditing = { input.onEditingChanged(false) }
  }

  private func resignFocus(on screen: Screen) {
    exchange(&endEditing, with: {})()
    for element in screen.elements {
      if element.view?.isFirstResponder == true { element.view?.resignFirstResponder() }
      guard let focus = element.modifier as? FocusedModifier else { continue }
      if focus.followsTyping, focus.isFocused { focus.resign() }
    }
  }

  private func submit(from field: Node?, _ trigger: SubmitTriggers) {
    let modifiers = field.map { sequence(first: $0, next: \.parent).compactMap(\.modifier) } ?? []
    for modifier in modifiers {
      if (modifier as? SubmitScopeModifier)?.isBlocking == true { return }
      if let submit = modifier as? SubmitModifier, submit.triggers.contains(trigger) {
        submit.action()
      }
    }
  }
}

extension FocusedModifier {
  fileprivate var followsTyping: Bool { if case .field = role { true } else { false } }
}
