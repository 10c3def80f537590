import SwiftUI

extension UIView {
  func responds(to need: Need) -> Bool {
    switch need {
    case .toggle: return self is UISwitch
    case .text: return self is UITextField || (self as? UITextView)?.isEditable == true
    case .choice:
      return self is UISegmentedControl || self is UISlider || (self as? UIButton)?.menu != nil
    case .presence: return false
    case .touch(let motion):
      if !recognizers(of: motion).isEmpty { return true }
      switch motion {
      case .tap:
        return self is UIControl || self is UITableViewCell || self is UICollectionViewCell
          || responds(to: .text)
      case .press: return (self as? UIButton)?.menu != nil
      case .swipe(let direction):
        return self is UITableViewCell && (direction == .left || direction == .right)
      }
    }
  }

  /// Returns the items of the menu that the touch opens, if it opens one.
  func receive(_ touch: Touch, on element: ScreenElement) throws(StepFailure) -> (any View)? {
    let recognizers = recognizers(of: touch.motion).filter {
      $0.delegate?.gestureRecognizerShouldBegin($0) != false
    }
    guard recognizers.isEmpty else {
      for recognizer in recognizers { recognizer.recognize(touch) }
      return nil
    }
    if let button = self as? UIButton, let menu = button.menu,
      button.showsMenuAsPrimaryAction || touch.motion == .press
    {
      return MenuItems(menu: menu, button: button)
    }
    switch self {
    case let cell as UITableViewCell:
      if touch.motion == .tap { cell.selectByTap() } else { try cell.showActions(for: touch) }
    case let cell as UICollectionViewCell: cell.selectByTap()
    case is UITextField, is UITextView: becomeFirstResponder()
    case let control as UIControl: control.tap(at: touch.point, on: element)
    default: break
    }
    return nil
  }

  /// Returns false for a control whose options are in a menu.
  func select(_ option: String) throws(StepFailure) -> Bool {
    if let slider = self as? UISlider {
      guard let value = Float(option), value >= slider.minimumValue, value <= slider.maximumValue
      else {
        throw StepFailure(
          "It takes a number from \(slider.minimumValue) to \(slider.maximumValue).")
      }
      slider.value = value
      slider.sendActions(for: .valueChanged)
    }
    return self is UISlider || (self as? UISegmentedControl)?.selectSegment(titled: option) == true
  }

  func edit(_ change: (String) -> String) throws(StepFailure) {
    guard let input = self as? any UITextInput, becomeFirstResponder(),
      let whole = input.textRange(from: input.beginningOfDocument, to: input.endOfDocument)
    else { throw StepFailure("The field refuses to be edited.") }
    let old = shownText ?? ""
    let new = change(old)
    guard new.hasPrefix(old) else {
      if allowsChange(in: NSRange(location: 0, length: old.utf16.count), to: new) {
        input.replace(whole, withText: new)
      }
      return
    }
    for key in new.dropFirst(old.count) {
      if key.isNewline, let field = self as? UITextField {
        if field.delegate?.textFieldShouldReturn(field) != false {
          field.sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        }
      } else if allowsChange(
        in: NSRange(location: shownText?.utf16.count ?? 0, length: 0), to: String(key)),
        let end = input.textRange(from: input.endOfDocument, to: input.endOfDocument)
      {
        input.replace(end, withText: String(key))
      }
    }
  }

  private func allowsChange(in range: NSRange, to text: String) -> Bool {
    if let field = self as? UITextField {
      return field.delegate?.textField(
        field, shouldChangeCharactersIn: range, replacementString: text) != false
    }
    guard let view = self as? UITextView, let delegate = view.delegate as? any UITextViewDelegate
    else {
      return true
    }
    return delegate.textView(view, shouldChangeTextIn: range, replacementText: text)
  }

  private func recognizers(of motion: Touch.Motion) -> [UIGestureRecognizer] {
    (gestureRecognizers ?? []).filter { recognizer in
      guard recognizer.isEnabled, recognizer !== (self as? UIScrollView)?.panGestureRecognizer
      else {
        return false
      }
      switch (recognizer, motion) {
      case (let tap as UITapGestureRecognizer, .tap): return tap.numberOfTapsRequired == 1
      case (is UILongPressGestureRecognizer, .press): return true
      case (let swipe as UISwipeGestureRecognizer, .swipe(let direction)):
        let ways: [String: UISwipeGestureRecognizer.Direction] = [
          "left": .left, "right": .right, "up": .up, "down": .down,
        ]
        return ways[direction.rawValue].map(swipe.direction.contains) == true
      case (is UIPanGestureRecognizer, .swipe):
        return !(recognizer is UIScreenEdgePanGestureRecognizer)
      default: return false
      }
    }
  }
}

extension UIGestureRecognizer {
  fileprivate func recognize(_ touch: Touch) {
    touchLocation = touch.point
    if self is UILongPressGestureRecognizer || self is UIPanGestureRecognizer { state = .began }
    if let pan = self as? UIPanGestureRecognizer {
      pan.setTranslation(CGPoint(x: touch.translation.width, y: touch.translation.height), in: view)
      state = .changed
    }
    state = .ended
    state = .possible
  }
}

extension UIControl {
  fileprivate func tap(at point: CGPoint, on element: ScreenElement) {
    let share = (point.x - element.frame.minX) / max(1, element.frame.width)
    switch self {
    case let toggle as UISwitch: toggle.isOn.toggle()
    case let stepper as UIStepper:
      stepper.value += share < 0.5 ? -stepper.stepValue : stepper.stepValue
    case let segments as UISegmentedControl:
      let title = element.content.first { CGRect($0.frame).contains(point) }?.text
      if segments.selectSegment(titled: title ?? "") { return }
      segments.selectedSegmentIndex = Int(share * CGFloat(segments.numberOfSegments))
    default:
      sendActions(for: .touchDown)
      return sendActions(for: .touchUpInside)
    }
    sendActions(for: .valueChanged)
  }
}

extension UISegmentedControl {
  fileprivate func selectSegment(titled title: String) -> Bool {
    let index = (0..<numberOfSegments).first {
      titleForSegment(at: $0) == title && isEnabledForSegment(at: $0)
    }
    guard let index else { return false }
    selectedSegmentIndex = index
    sendActions(for: .valueChanged)
    return true
  }
}

/// A menu of UIKit's, for SwiftUI to draw.
private struct MenuItems: View {
  let menu: UIMenu
  let button: UIButton

  var body: some View {
    ForEach(menu.children.indices, id: \.self) { index in
      if let action = menu.children[index] as? UIAction, !action.attributes.contains(.hidden) {
        Button(role: action.attributes.contains(.destructive) ? .destructive : nil) {
          action.run(from: button)
        } label: {
          Label {
            Text(verbatim: action.title)
          } icon: {
            action.image.map(Image.init(uiImage:))
          }
        }
        .disabled(action.attributes.contains(.disabled))
      } else if let inner = menu.children[index] as? UIMenu {
        let items = AnyView(MenuItems(menu: inner, button: button))
        if inner.options.contains(.displayInline) { items } else { Menu(inner.title) { items } }
      }
    }
  }
}
