import StillsSnapshotModel
import SwiftUI

/// What a step wants of its target.
enum Need: Equatable {
  case touch(Touch.Motion)
  case toggle, text, choice
  /// Only to be there.
  case presence

  static let tap: Need = .touch(.tap)
}

extension ScreenElement {
  func responds(to need: Need) -> Bool {
    if need == .presence { return role != nil && responder?.holdsControls != true && !isBar }
    if let view { return view.responds(to: need) }
    guard let response = responder?.response else {
      if case .touch(let motion) = need { return recognizes(Touch(motion: motion)) }
      return false
    }
    switch (response, need) {
    case (.toggle, .toggle), (.text, .text), (.choice, .choice), (.value, .choice),
      (.menu, .choice),
      (.menu, .touch(.press)):
      return true
    case (.row, .touch(.swipe(let direction))), (.pages, .touch(.swipe(let direction))):
      return direction == .left || direction == .right
    case (.row(let row), .tap): return row.isSelectable || rowControl != nil
    case (.choice(let choice), .tap): return choice.menu != nil
    case (.pages, _): return false
    default: return need == .tap
    }
  }

  /// Whether a tap anywhere in its row of a list is one on it.
  var standsForRow: Bool {
    guard let environment = node?.environment, environment.isInListRow else { return false }
    let isPlain = environment[StyleStackKey<PrimitiveButtonStyleConfiguration>.self].isEmpty
    return controlKind == "NavigationLink" || (controlKind == "Button" && isPlain)
  }

  /// A row's link or button, even one that is hidden to be rid of its chevron.
  var rowControl: ScreenElement? {
    subtree(includingUnseen: true).first { inner in
      inner.standsForRow && inner.isEnabled
        && !inner.lineage.prefix { $0 !== self }.contains {
          $0.scrolls || $0.role == "SwipeActions"
        }
    }
  }

  var gesturePriority: GestureModifier.Priority {
    (modifier as? GestureModifier)?.priority ?? .normal
  }

  /// Runs the callbacks of a gesture's modifier.
  func play(_ touch: Touch) {
    switch modifier {
    case let tap as TapGestureModifier:
      tap.action(touch.location(in: tap.coordinateSpace, of: frame))
    case let press as LongPressGestureModifier:
      press.onPressingChanged?(true)
      press.onPressingChanged?(false)
      press.action()
    case let own as GestureModifier:
      if let gesture = own.gesture { GesturePlayer(touch: touch, frame: frame).play(to: gesture) }
    default: break
    }
  }

  private var isBar: Bool { responder == nil && !(view is UIControl) }

  private func recognizes(_ touch: Touch) -> Bool {
    switch modifier {
    case let tap as TapGestureModifier: return touch.motion == .tap && tap.count == 1
    case is LongPressGestureModifier, is ContextMenuModifier: return touch.motion == .press
    case let own as GestureModifier:
      guard own.mask.contains(.gesture), let gesture = own.gesture else { return false }
      return GesturePlayer(touch: touch, frame: frame).isRecognized(by: gesture)
    default: return false
    }
  }
}
