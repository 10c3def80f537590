import SwiftUI

/// The one tree behind the outline, the steps, the audit and the `.accessibility` strategy.
@MainActor
package struct Screen {
  /// The hosted view, and then what UIKit shows over it.
  let root: ScreenElement
  /// All that is seen, in paint order.
  let elements: [ScreenElement]
  /// The last sheet, alert or menu, or else the root.
  let front: ScreenElement
  private let covered: Set<ObjectIdentifier>

  /// Reads a host that has settled.
  init(_ host: ViewHost) {
    let hosted = host.placed.map { ScreenReader.element(of: $0) }
    let covers = host.coveringViews.compactMap(ScreenReader.element(of:))
    root = ScreenElement(
      .group(isReadFromTop: false), frame: CGRect(origin: .zero, size: host.size),
      children: [hosted].compactMap { $0 } + covers)
    elements = root.subtree()
    let position = elements.lastIndex(where: \.isModal) ?? 0
    front = elements[position]
    covered = Set(elements[..<position].map(ObjectIdentifier.init))
      .subtracting(front.lineage.map(ObjectIdentifier.init))
  }

  /// What a screen reader would visit, one element a line: `"Add" [button], hint: "Adds one"`.
  package static func spokenText(of host: ViewHost) -> String {
    Screen(host).stops.map { $0.line + "\n" }.joined()
  }

  var stops: [SpokenElement] {
    let modal = root.children.last { $0.view?.accessibilityViewIsModal == true }
    return (modal.map { [$0] } ?? root.children).flatMap(\.speech).filter { !$0.isHidden }
  }

  func isCovered(_ element: ScreenElement) -> Bool { covered.contains(ObjectIdentifier(element)) }

  /// What the screen and the clips around an element leave of a rectangle; nil if nothing.
  func shownPart(of rect: CGRect, in element: ScreenElement) -> CGRect? {
    let part = element.lineage.dropFirst().compactMap(\.clip)
      .reduce(rect.intersection(root.frame)) { $0.intersection($1) }
    return part.isNull || part.isEmpty ? nil : part
  }
}

extension ScreenElement {
  /// Whether it keeps touches from all that was painted before it.
  var isModal: Bool {
    if let view { return view.accessibilityViewIsModal }
    guard case .host = parent?.kind else { return false }
    return parent?.children.first !== self
  }
}
