import StillsRasterizer
import StillsSnapshotModel
import StillsSupport
import SwiftUI

/// A part of the screen that has a meaning, in SwiftUI or UIKit. It holds for one layout.
@MainActor
final class ScreenElement {
  enum Kind {
    /// Stacks are read in their own order, and views that lie over each other from the top.
    case group(isReadFromTop: Bool)
    /// A hosted view, and after it what that presents.
    case host
    case usersView(ViewType)
    /// The kind is nil for a part that only responds, such as a segment.
    case control(kind: String?, value: String?)
    case leaf(PlacedElement)
    case scroll(PlacedElement)
    case clip
    /// Its content is laid out and not painted.
    case unseen
    case modified(any ViewModifier)
    case uiKit(UIView)
  }

  let kind: Kind
  /// Nil in UIKit.
  let node: Node?
  /// In the picture.
  var frame: CGRect
  /// In paint order.
  let children: [ScreenElement]
  var responder: Responder?
  private(set) weak var parent: ScreenElement?

  /// What it draws itself, with frames in the picture.
  private(set) lazy var content: [DrawnElement] = Diagnostics.notingParts(false) { paintContent() }

  init(_ kind: Kind, node: Node? = nil, frame: CGRect, children: [ScreenElement] = []) {
    self.kind = kind
    self.node = node
    self.frame = frame
    self.children = children
    for child in children { child.parent = self }
  }

  var view: UIView? { if case .uiKit(let view) = kind { view } else { nil } }
  var modifier: (any ViewModifier)? { if case .modified(let found) = kind { found } else { nil } }
  var controlKind: String? { if case .control(let kind, _) = kind { kind } else { nil } }
  var isUnseen: Bool { if case .unseen = kind { true } else { false } }

  var textElement: TextElement? {
    if case .leaf(let placed) = kind { placed.element as? TextElement } else { nil }
  }

  var accessibilityProperty: AccessibilityProperty? {
    (modifier as? AccessibilityAttachmentModifier)?.property
  }

  /// Such as "Button", for a control of SwiftUI or UIKit.
  var role: String? {
    if view is UITableViewCell || view is UICollectionViewCell { return "Cell" }
    return responder?.role ?? controlKind ?? view?.stockRole
  }

  /// Itself and those around it, from the nearest.
  var lineage: [ScreenElement] { Array(sequence(first: self, next: \.parent)) }

  var isEnabled: Bool {
    node?.environment.isEnabled ?? lineage.allSatisfy { ($0.view as? UIControl)?.isEnabled ?? true }
  }

  var scrolls: Bool {
    if case .scroll = kind { return true }
    return (view as? UIScrollView)?.isScrollEnabled == true
  }

  /// Where its content can be seen, if it cuts that off. A scroll view's shows under the bars.
  var clip: CGRect? {
    switch kind {
    case .scroll(let placed): frame.outset(by: placed.safeAreaInsets)
    case .clip: frame
    case .uiKit(let view) where view.clipsToBounds: frame
    default: nil
    }
  }

  /// The part of a scroll view that no bar covers.
  var clearFrame: CGRect {
    (view as? UIScrollView).map { frame.inset(by: $0.adjustedContentInset) } ?? frame
  }

  /// Itself and all that is seen inside it, each before its children.
  func subtree(includingUnseen: Bool = false) -> [ScreenElement] {
    var found: [ScreenElement] = []
    var waiting: [ScreenElement] = [self]
    while let next = waiting.popLast() {
      guard includingUnseen || !next.isUnseen else { continue }
      found.append(next)
      waiting += next.children.reversed()
    }
    return found
  }

  func isInside(_ other: ScreenElement) -> Bool { lineage.contains { $0 === other } }

  /// Where a rectangle of its own layout lies in the picture.
  func inPicture(_ rect: CGRect) -> CGRect {
    guard case .leaf(let placed) = kind else { return view?.convert(rect, to: nil) ?? rect }
    let own = placed.frame
    let scaleX = own.width > 0 ? frame.width / own.width : 1
    let scaleY = own.height > 0 ? frame.height / own.height : 1
    return CGRect(
      x: frame.minX + (rect.minX - own.minX) * scaleX,
      y: frame.minY + (rect.minY - own.minY) * scaleY,
      width: rect.width * scaleX, height: rect.height * scaleY)
  }

  private func paintContent() -> [DrawnElement] {
    let drawn: [DrawnElement] =
      switch kind {
      case .leaf(let placed): placed.drawnElements.filter { $0.kind != "Spacing" }
      case .uiKit(let view): view.ownContent
      default: []
      }
    return drawn.map { original in
      var element = original
      element.frame = Rect(inPicture(CGRect(original.frame)))
      return element
    }
  }
}
