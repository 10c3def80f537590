import StillsSnapshotModel
import SwiftUI

extension StepRunner {
  /// Lazy rows are estimated, and a large title gives way, so one move may not be the last.
  private static let mostCorrections: Int = 8
  /// Pages overlap, so that no row falls between two.
  private static let pageShare: CGFloat = 0.9

  func scroll(to target: Step.Target) throws {
    let start = screen
    let scrollers = start.elements.filter { $0.scrolls && !start.isCovered($0) }
    for scroller in scrollers where !isThere(target) {
      try search(for: target, in: scroller.scrollIdentity)
    }
    for _ in 0..<Self.mostCorrections {
      let finder = TargetFinder(screen: screen)
      let matches = uncoveredMatches(of: target, by: finder)
      guard !matches.isEmpty else { throw finder.absence(of: target.name, for: .presence) }
      let found = matches[try finder.choose(target, among: matches)]
      let hiding = found.element.lineage.first { $0.scrolls && !$0.shows(found.frame) }
      guard let hiding else { return }
      let (window, frame) = (hiding.clearFrame, found.frame)
      let isWithinX = frame.minX >= window.minX && frame.maxX <= window.maxX
      let isWithinY = frame.minY >= window.minY && frame.maxY <= window.maxY
      hiding.scroll(
        by: CGPoint(
          x: isWithinX ? 0 : frame.midX - window.midX, y: isWithinY ? 0 : frame.midY - window.midY))
      try host.settle()
    }
  }

  private func uncoveredMatches(of target: Step.Target, by finder: TargetFinder)
    -> [TargetFinder.Found]
  {
    finder.matches(of: target.name, for: .presence).filter { !finder.screen.isCovered($0.element) }
  }

  private func isThere(_ target: Step.Target) -> Bool {
    !uncoveredMatches(of: target, by: TargetFinder(screen: screen)).isEmpty
  }

  /// Rows that are far off aren't built, so it pages to the end, and then back to the start.
  private func search(for target: Step.Target, in identity: ObjectIdentifier?) throws {
    func scroller() -> ScreenElement? {
      screen.elements.first { $0.scrolls && $0.scrollIdentity == identity }
    }
    guard let original = scroller()?.scrollOffset else { return }
    for sign: CGFloat in [1, -1] {
      while let current = scroller() {
        let (before, size) = (current.scrollOffset, current.clearFrame.size)
        let share = sign * Self.pageShare
        current.scroll(by: CGPoint(x: size.width * share, y: size.height * share))
        try settle()
        if isThere(target) { return }
        if scroller()?.scrollOffset == before { break }
      }
    }
    guard let last = scroller() else { return }
    last.scroll(
      by: CGPoint(x: original.x - last.scrollOffset.x, y: original.y - last.scrollOffset.y))
    try settle()
  }
}

extension ScreenElement {
  /// The same in each layout.
  fileprivate var scrollIdentity: ObjectIdentifier? {
    view.map(ObjectIdentifier.init) ?? node.map(ObjectIdentifier.init)
  }

  fileprivate var scrollOffset: CGPoint {
    guard case .scroll(let placed) = kind, let content = placed.children.first?.frame else {
      return (view as? UIScrollView)?.contentOffset ?? .zero
    }
    return CGPoint(x: placed.frame.minX - content.minX, y: placed.frame.minY - content.minY)
  }

  fileprivate func shows(_ rect: CGRect) -> Bool {
    let window = clearFrame.insetBy(dx: -0.5, dy: -0.5)
    return window.contains(rect) || rect.contains(CGPoint(x: window.midX, y: window.midY))
  }

  fileprivate func scroll(by distance: CGPoint) {
    if case .scroll(let placed) = kind {
      (placed.element as? ScrollElement)?.scroll(placed, by: distance)
    }
    guard let view = view as? UIScrollView else { return }
    view.contentOffset = view.clamped(
      CGPoint(x: view.contentOffset.x + distance.x, y: view.contentOffset.y + distance.y))
  }
}
