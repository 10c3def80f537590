import StillsSnapshotModel
import SwiftUI

/// Why a step could not be taken.
struct StepFailure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }
}

/// Takes steps on a hosted view, as a user would.
@MainActor
final class StepRunner {
  let host: ViewHost
  private let clock: any PreviewClock
  /// The menu that is open.
  private var menu: UIView?
  /// Tells the field of SwiftUI's that was last typed into that it no longer is.
  var endEditing: () -> Void = {}

  init(host: ViewHost, clock: any PreviewClock) {
    self.host = host
    self.clock = clock
  }

  var screen: Screen { Screen(host) }

  func run(_ steps: [Step]) throws {
    try settle()
    for (index, step) in steps.enumerated() {
      do {
        try take(step.action)
        try settle()
      } catch let failure as StepFailure {
        throw StepFailure("Step \(index + 1), \(step): \(failure)")
      }
    }
  }

  /// Lets the work that is ready run, and that which becomes ready within some seconds.
  func settle(for seconds: Double = 0) throws {
    try host.settle()
    clock.pass(seconds) { (try? host.settle()) != nil }
    try host.settle()
  }

  func open(menu items: any View, from source: ScreenElement) {
    let environment = source.node?.environment ?? host.root.environment
    closeMenu()
    let corner = host.graph.screen.safeArea.inner.origin
    let place = source.frame.offsetBy(dx: -corner.x, dy: -corner.y)
    menu = host.cover(with: OpenMenu(items, from: place).environment(\.self, environment))
  }

  func closeMenu() { menu.take()?.removeFromSuperview() }

  private func take(_ action: Step.Action) throws {
    switch action {
    case .tap(let target): try touch(target, .tap)
    case .press(let target): try touch(target, .press)
    case .swipe(let target, let direction):
      let isMirrored = host.root.environment.layoutDirection == .rightToLeft
      try touch(target, .swipe(direction ?? (isMirrored ? .right : .left)))
    case .toggle(let target): try toggle(target)
    case .type(let text, let target): try edit(target) { $0 + text }
    case .clear(let target): try edit(target) { _ in "" }
    case .select(let option, let control): try select(option, in: control)
    case .scroll(let target): try scroll(to: target)
    case .back: try goBack()
    case .wait(let seconds): try settle(for: seconds)
    }
  }

  private func toggle(_ target: Step.Target) throws {
    let screen = screen
    let (control, point) = try TargetFinder(screen: screen).reach(target, for: .toggle)
    try deliver(Touch(motion: .tap, point: point), to: control)
  }

  private func goBack() throws {
    guard menu == nil else { return closeMenu() }
    let screen = screen
    let inFront = screen.front.subtree()
    if let button = inFront.last(where: { $0.role == "BackButton" }) {
      return try deliver(Touch(motion: .tap), to: button)
    }
    let bars = inFront.compactMap { $0.view as? UINavigationBar }
    if let bar = bars.last(where: { $0.backItem != nil && $0.topItem?.hidesBackButton != true }),
      let stack = bar.enclosingController as? UINavigationController
    {
      stack.popViewController(animated: false)
      return
    }
    try dismiss(screen.front, holding: inFront)
  }

  /// As pulling a sheet down does, or a tap beside a popover.
  private func dismiss(_ front: ScreenElement, holding inside: [ScreenElement]) throws {
    let presented = (front.lineage + inside).lazy.compactMap { $0.view?.enclosingController }
      .first { $0.presentingViewController != nil }
    let card = inside.first { $0.controlKind != nil }
    guard front.isModal else { throw StepFailure("There is no screen to go back to.") }
    let refuses =
      inside.contains { ($0.modifier as? InteractiveDismissModifier)?.isDisabled == true }
      || presented?.isModalInPresentation == true
      || presented?.modalPresentationStyle == .fullScreen
      || ["Alert", "FullScreenCover"].contains(card?.controlKind)
    guard !refuses else {
      throw StepFailure("What is presented can't be swiped away. Tap one of its buttons.")
    }
    if let presented { return presented.dismiss(animated: false) }
    card?.node?.environment.dismiss()
  }
}
