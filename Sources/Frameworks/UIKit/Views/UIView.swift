import StillsSupport

/// A view's settings and place in a tree. UIKit's views are kept for inspection, never drawn.
open class UIView: UIResponder, Restylable {
  /// How content fits a view.
  public enum ContentMode: Int, Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
    case topLeft, topRight, bottomLeft, bottomRight
  }

  /// How a view follows its superview's size.
  public struct AutoresizingMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 0)
    public static let flexibleWidth: Self = Self(rawValue: 1 << 1)
    public static let flexibleRightMargin: Self = Self(rawValue: 1 << 2)
    public static let flexibleTopMargin: Self = Self(rawValue: 1 << 3)
    public static let flexibleHeight: Self = Self(rawValue: 1 << 4)
    public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)
  }

  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
  public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(
    width: 10000, height: 10000)

  open var frame: CGRect
  open var transform: CGAffineTransform = .identity
  open var tag: Int = 0
  open var backgroundColor: UIColor? { didSet { noteRestyling(to: backgroundColor) } }
  open var tintColor: UIColor! = .tintColor { didSet { noteRestyling(to: tintColor) } }
  open var alpha: CGFloat = 1 { didSet { noteRestyling(to: alpha) } }
  open var isHidden: Bool = false { didSet { noteRestyling(to: isHidden) } }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
    didSet { noteRestyling(to: overrideUserInterfaceStyle) }
  }
  open var layoutMargins: UIEdgeInsets = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) {
    didSet { noteRestyling(to: layoutMargins) }
  }
  open var isOpaque: Bool = true
  open var clipsToBounds: Bool = false
  open var contentMode: ContentMode = .scaleToFill
  open var isUserInteractionEnabled: Bool = true
  open var autoresizingMask: AutoresizingMask = []
  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  open var gestureRecognizers: [UIGestureRecognizer]?
  public let layer: CALayer = CALayer()
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?

  var isAppearanceProxy: Bool = false

  public init(frame: CGRect) { self.frame = frame }
  public override convenience init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }

  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: frame.size) }
    set { frame.size = newValue.size }
  }

  open var center: CGPoint {
    get { CGPoint(x: frame.midX, y: frame.midY) }
    set { frame = frame.offsetBy(dx: newValue.x - frame.midX, dy: newValue.y - frame.midY) }
  }

  open var window: UIWindow? { superview.flatMap { $0 as? UIWindow ?? $0.window } }
  open var traitCollection: UITraitCollection { .current }
  open var safeAreaInsets: UIEdgeInsets { .zero }
  open var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
  }
  open override var next: UIResponder? { superview }

  open func addSubview(_ view: UIView) { insertSubview(view, at: .max) }
  open func bringSubviewToFront(_ view: UIView) { addSubview(view) }
  open func sendSubviewToBack(_ view: UIView) { insertSubview(view, at: 0) }

  open func insertSubview(_ view: UIView, at index: Int) {
    view.removeFromSuperview()
    view.willMove(toSuperview: self)
    subviews.insert(view, at: min(max(index, 0), subviews.count))
    view.superview = self
    view.didMoveToSuperview()
  }

  open func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
    recognizer.view = self
  }

  open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === recognizer }
  }

  open func sizeThatFits(_ size: CGSize) -> CGSize { frame.size }
  open func sizeToFit() { frame.size = sizeThatFits(frame.size) }
  open func systemLayoutSizeFitting(_ size: CGSize) -> CGSize { sizeThatFits(size) }
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
  @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

  open func layoutSubviews() {}
  open func layoutIfNeeded() {}
  open func setNeedsLayout() {}
  open func setNeedsDisplay() {}
  open func invalidateIntrinsicContentSize() {}
  open func draw(_ rect: CGRect) {}
  open func willMove(toSuperview superview: UIView?) {}
  open func didMoveToSuperview() {}
  open func didMoveToWindow() {}
  open func traitCollectionDidChange(_ previous: UITraitCollection?) {}

  @discardableResult
  open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    Diagnostics.warn("\(type(of: self)).drawHierarchy draws nothing: UIKit's views are not drawn")
    return false
  }
}
