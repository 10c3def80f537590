extension UIView {
  /// How an animation runs.
  public struct AnimationOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
    public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
    public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
    public static let `repeat`: Self = Self(rawValue: 1 << 3)
    public static let autoreverse: Self = Self(rawValue: 1 << 4)
    public static let curveEaseIn: Self = Self(rawValue: 1 << 5)
    public static let curveEaseOut: Self = Self(rawValue: 1 << 6)
    public static let curveEaseInOut: Self = Self(rawValue: 1 << 7)
    public static let curveLinear: Self = Self(rawValue: 1 << 8)
    public static let transitionCrossDissolve: Self = Self(rawValue: 1 << 9)
  }

  /// How an animation speeds up and slows down.
  public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }

  public private(set) static var areAnimationsEnabled: Bool = true

  public static func setAnimationsEnabled(_ enabled: Bool) { areAnimationsEnabled = enabled }
  public static func performWithoutAnimation(_ actions: () -> Void) { actions() }

  /// Goes to the end at once.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval = 0,
    usingSpringWithDamping damping: CGFloat = 1, initialSpringVelocity velocity: CGFloat = 0,
    options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    animations()
    completion?(true)
  }
}
