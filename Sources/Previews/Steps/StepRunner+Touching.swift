import StillsSnapshotModel
import StillsSupport
import SwiftUI

extension StepRunner {
  /// The target only gives the point. What lies there decides who gets the touch.
  func touch(_ target: Step.Target, _ motion: Touch.Motion) throws {
    let screen = screen
    let (_, point) = try TargetFinder(screen: screen).reach(target, for: .touch(motion))
    let touch = Touch(motion: motion, point: point)
    let path = screen.root.hitTest(point)?.lineage ?? []
    let able = path.filter { $0.isEnabled && $0.responds(to: .touch(motion)) }
    let winner =
      able.last { $0.gesturePriority == .high } ?? able.first { $0.gesturePriority == .normal }
    for element in able where element === winner || element.gesturePriority == .simultaneous {
      try deliver(touch, to: element)
    }
    guard motion == .tap else { return }
    for element in screen.elements {
      if case .row(let row) = element.responder?.response { row.closeActions() }
    }
  }

  func deliver(_ touch: Touch, to element: ScreenElement) throws {
    if element.lineage.contains(where: { $0.controlKind == "OpenMenu" }) { closeMenu() }
    if let view = element.view {
      if let items = try view.receive(touch, on: element) { open(menu: items, from: element) }
    } else if let response = element.responder?.response {
      try respond(response, to: touch, on: element)
    } else if let menu = element.modifier as? ContextMenuModifier {
      open(menu: menu.items, from: element)
    } else {
      element.play(touch)
    }
  }

  private func respond(_ response: Responder.Response, to touch: Touch, on element: ScreenElement)
    throws
  {
    let isMirrored = element.node?.environment.layoutDirection == .rightToLeft
    let isForward = (touch.motion == .swipe(.left)) != isMirrored
    switch response {
    case .tap(let action): action()
    case .toggle(let isOn): isOn.wrappedValue.toggle()
    case .text(let input, _): focus(element, input)
    case .menu(_, let action?) where touch.motion == .tap: action()
    case .menu(let items, _): open(menu: items, from: element)
    case .choice(let choice): choice.menu.map { open(menu: $0, from: element) }
    case .value(let example, _):
      throw StepFailure("A tap gives it no value. Use select \"\(example)\" in it.")
    case .row(let row) where touch.motion == .tap:
      guard let control = element.rowControl else { return row.select() }
      try deliver(touch, to: control)
    case .row(let row):
      guard row.swipe(isForward ? .trailing : .leading) else {
        throw StepFailure("That row has no actions on that side.")
      }
    case .pages(let turn):
      guard turn(isForward ? 1 : -1) else { throw StepFailure("There is no page on that side.") }
    case .undrawn: Diagnostics.warn("What a \(element.role ?? "control") opens is not drawn")
    }
  }
}
