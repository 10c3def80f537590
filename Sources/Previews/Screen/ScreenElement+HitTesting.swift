import SwiftUI

extension ScreenElement {
  /// The innermost element that a touch lands on. As on iOS, of all clips only a scroll view's
  /// keeps touches out.
  func hitTest(_ point: CGPoint) -> ScreenElement? {
    switch kind {
    case .unseen: return nil
    case .leaf(let placed): return isSolid(placed, at: point) ? self : nil
    case .uiKit(let view): return hitTest(point, in: view)
    case .scroll: return clip?.contains(point) == true ? hitChild(point) ?? self : nil
    case .control: return hitChild(point) ?? (frame.contains(point) ? self : nil)
    case .modified(let modifier as HitTestingModifier) where !modifier.isEnabled: return nil
    case .modified(let modifier as ContentShapeModifier) where modifier.kinds.contains(.interaction):
      let isInside = modifier.shape.path(in: frame).contains(point, eoFill: modifier.isEvenOdd)
      return isInside ? hitChild(point) ?? self : nil
    case .group, .host, .usersView, .clip, .modified: return hitChild(point)
    }
  }

  private func hitChild(_ point: CGPoint) -> ScreenElement? {
    for child in children.reversed() {
      if let hit = child.hitTest(point) { return hit }
      if child.isModal { return child }
    }
    return nil
  }

  private func isSolid(_ placed: PlacedElement, at point: CGPoint) -> Bool {
    guard frame.contains(point), content.contains(where: \.isInked) else { return false }
    guard let shape = placed.element.node.view as? any ShapeView else { return true }
    let isFilled = shape._layers.contains { if case .fill = $0.kind { true } else { false } }
    return isFilled && Self.outline(of: shape, in: frame).contains(point)
  }

  private static func outline(of view: some ShapeView, in frame: CGRect) -> Path {
    view.shape.path(in: frame)
  }

  /// UIKit decides, since apps override its test. SwiftUI takes over again in a hosting view.
  private func hitTest(_ point: CGPoint, in view: UIView) -> ScreenElement? {
    guard let hit = view.hitTest(view.convert(point, from: nil), with: nil) else { return nil }
    var element = self
    while let inner = element.children.last(where: { $0.view.map(hit.isDescendant) == true }) {
      element = inner
    }
    return element.children.first { $0.view == nil }?.hitTest(point) ?? element
  }
}
