@MainActor @preconcurrency public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
  func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { true }
}

/// Watches for a gesture. Setting its state tells its targets, as on iOS.
@MainActor @preconcurrency open class UIGestureRecognizer: NSObject {
  public enum State: Int, Sendable {
    case possible, began, changed, ended, cancelled, failed

    public static var recognized: State { .ended }
  }

  open weak var delegate: (any UIGestureRecognizerDelegate)?
  public internal(set) weak var view: UIView?
  open var name: String?
  open var isEnabled: Bool = true
  open var cancelsTouchesInView: Bool = true
  open var delaysTouchesBegan: Bool = false
  open var delaysTouchesEnded: Bool = true
  open var requiresExclusiveTouchType: Bool = true
  /// Where a step has touched the window.
  package var touchLocation: CGPoint?
  private var targets: [TargetAction] = []

  open var state: State = .possible {
    didSet {
      guard state != .possible, state != .failed, isEnabled else { return }
      for target in targets { target.send(from: self) }
    }
  }

  public init(target: Any?, action: Selector?) {
    if let target, let action { targets = [TargetAction(target, action)] }
  }

  public override convenience init() { self.init(target: nil, action: nil) }

  open var numberOfTouches: Int { 0 }

  open func addTarget(_ target: Any, action: Selector) {
    targets.append(TargetAction(target, action))
  }

  open func removeTarget(_ target: Any?, action: Selector?) {
    targets.removeAll {
      (target == nil || $0.target === target as AnyObject) && (action ?? $0.action) == $0.action
    }
  }

  open func require(toFail other: UIGestureRecognizer) {}
  open func location(in view: UIView?) -> CGPoint {
    touchLocation.map { view?.convert($0, from: nil) ?? $0 } ?? .zero
  }
  open func location(ofTouch index: Int, in view: UIView?) -> CGPoint { location(in: view) }
  open func reset() {}
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
}

open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired: Int = 1
  open var numberOfTouchesRequired: Int = 1
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
  open var allowableMovement: CGFloat = 10
  open var numberOfTouchesRequired: Int = 1
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var minimumNumberOfTouches: Int = 1
  open var maximumNumberOfTouches: Int = .max
  private var distance: CGPoint = .zero

  open func translation(in view: UIView?) -> CGPoint { distance }
  open func velocity(in view: UIView?) -> CGPoint { .zero }
  open func setTranslation(_ translation: CGPoint, in view: UIView?) { distance = translation }
}

open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
  open var edges: UIRectEdge = []
}

open class UIHoverGestureRecognizer: UIGestureRecognizer {}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
  open var scale: CGFloat = 1
  open var velocity: CGFloat { 0 }
}

open class UIRotationGestureRecognizer: UIGestureRecognizer {
  open var rotation: CGFloat = 0
  open var velocity: CGFloat { 0 }
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
  public struct Direction: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let right: Self = Self(rawValue: 1 << 0)
    public static let left: Self = Self(rawValue: 1 << 1)
    public static let up: Self = Self(rawValue: 1 << 2)
    public static let down: Self = Self(rawValue: 1 << 3)
  }

  open var direction: Direction = .right
}
