@MainActor @preconcurrency public protocol UIScrollViewDelegate: NSObjectProtocol {
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  func scrollViewDidZoom(_ scrollView: UIScrollView)
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>)
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
  func scrollViewDidEndZooming(
    _ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func scrollViewDidZoom(_ scrollView: UIScrollView) {}
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  public func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  {}
  public func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
  public func scrollViewDidEndZooming(
    _ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat
  ) {}
  public func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  public func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
  public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
}

/// A view of part of something larger. At rest it shows no indicators.
open class UIScrollView: UIView {
  public enum KeyboardDismissMode: Int, Sendable {
    case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
  }

  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }

  public enum IndicatorStyle: Int, Sendable { case `default`, black, white }

  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    public static let normal: Self = Self(rawValue: 0.998)
    public static let fast: Self = Self(rawValue: 0.99)

    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
  }

  /// A subclass's delegate is found by casting, since Swift can't narrow a property's type.
  open weak var delegate: (any UIScrollViewDelegate)? { didSet { delegateDidChange() } }
  open var contentSize: CGSize = .zero {
    didSet { if contentSize != oldValue { contentSizeDidChange() } }
  }
  @_Setting(.layout) open var contentInset: UIEdgeInsets = .zero { didSet { followInsets() } }
  @_Setting(.layout) open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior =
    .automatic
  { didSet { followInsets() } }
  @_Setting(.layout) open var isScrollEnabled: Bool = true
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var indicatorStyle: IndicatorStyle = .default
  open var decelerationRate: DecelerationRate = .normal
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
  open var isPagingEnabled: Bool = false
  open var isDirectionalLockEnabled: Bool = false
  open var bounces: Bool = true
  open var bouncesZoom: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var alwaysBounceHorizontal: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var scrollsToTop: Bool = true
  open var delaysContentTouches: Bool = true
  open var canCancelContentTouches: Bool = true
  open var minimumZoomScale: CGFloat = 1
  open var maximumZoomScale: CGFloat = 1
  open var refreshControl: UIRefreshControl? {
    didSet { replace(oldValue, with: refreshControl, at: 0) }
  }
  public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()
  /// The adjusted insets when the offset last followed them.
  private var seenInsets: UIEdgeInsets = .zero

  override func setUp() { ownLayer.masksToBounds = true }

  func delegateDidChange() {}

  open var isTracking: Bool { false }
  open var isDragging: Bool { false }
  open var isDecelerating: Bool { false }
  open var isZooming: Bool { false }
  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { nil }
  open var visibleSize: CGSize { bounds.size }
  open var contentLayoutGuide: UILayoutGuide { systemGuide(.content) }
  open var frameLayoutGuide: UILayoutGuide { systemGuide(.frame) }

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      guard newValue != bounds.origin, newValue.x.isFinite, newValue.y.isFinite else { return }
      bounds.origin = newValue
      delegate?.scrollViewDidScroll(self)
      // A bar's background depends on what lies under it.
      enclosingController?.noteContentScrolled()
    }
  }

  open var adjustedContentInset: UIEdgeInsets {
    var safe = contentInsetAdjustmentBehavior == .never ? .zero : safeAreaInsets
    if contentInsetAdjustmentBehavior != .always {
      if contentSize.width <= bounds.width, !alwaysBounceHorizontal {
        (safe.left, safe.right) = (0, 0)
      }
      let isUnderBars =
        contentInsetAdjustmentBehavior == .automatic
        && enclosingController?.navigationController != nil
      if contentSize.height <= bounds.height - safe.down, !scrollsVertically, !isUnderBars {
        (safe.top, safe.bottom) = (0, 0)
      }
    }
    return contentInset.combined(with: safe, by: +)
  }

  /// Whether it keeps to the safe area above and below, however little it holds.
  var scrollsVertically: Bool { alwaysBounceVertical }

  open var zoomScale: CGFloat {
    get { delegate?.viewForZooming(in: self)?.transform.a ?? 1 }
    set {
      let scale = min(max(newValue, minimumZoomScale), maximumZoomScale)
      guard let zoomed = delegate?.viewForZooming(in: self), scale != zoomed.transform.a, scale > 0
      else { return }
      let middle = zoomed.convert(CGPoint(x: bounds.midX, y: bounds.midY), from: self)
      zoomed.transform = CGAffineTransform(scaleX: scale, y: scale)
      zoomed.center = CGPoint(x: zoomed.frame.width / 2, y: zoomed.frame.height / 2)
      contentSize = zoomed.frame.size
      contentOffset = clamped(
        CGPoint(x: middle.x * scale - bounds.width / 2, y: middle.y * scale - bounds.height / 2))
      delegate?.scrollViewDidZoom(self)
    }
  }

  open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
  open func flashScrollIndicators() {}
  open func adjustedContentInsetDidChange() {}
  open func touchesShouldCancel(in view: UIView) -> Bool { true }

  open func zoom(to rect: CGRect, animated: Bool) {
    zoomScale = min(bounds.width / rect.width, bounds.height / rect.height)
    contentOffset = clamped(
      CGPoint(
        x: rect.midX * zoomScale - bounds.width / 2, y: rect.midY * zoomScale - bounds.height / 2))
  }

  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    scroll(to: rect, shares: (nil, nil))
  }

  open override func safeAreaInsetsDidChange() { followInsets() }

  open override func layoutSubviews() {
    super.layoutSubviews()
    followInsets()
    refreshControl?.frame = CGRect(
      x: bounds.minX, y: -UIRefreshControl.height, width: bounds.width,
      height: UIRefreshControl.height)
  }

  /// A share says where in the visible part the rectangle goes. With none, it moves the least.
  func scroll(to rect: CGRect, shares: (x: CGFloat?, y: CGFloat?)) {
    let visible = bounds.inset(by: adjustedContentInset)
    func shift(_ axis: NSLayoutConstraint.Axis, _ share: CGFloat?) -> CGFloat {
      let toStart = rect.start(axis) - visible.start(axis)
      let toEnd = toStart + rect.size[axis] - visible.size[axis]
      return share.map { toStart + (toEnd - toStart) * $0 } ?? min(toStart, max(0, toEnd))
    }
    contentOffset = clamped(
      CGPoint(
        x: bounds.minX + shift(.horizontal, shares.x), y: bounds.minY + shift(.vertical, shares.y)))
  }

  package func clamped(_ offset: CGPoint) -> CGPoint {
    let insets = adjustedContentInset
    return CGPoint(
      x: max(min(offset.x, contentSize.width + insets.right - bounds.width), -insets.left),
      y: max(min(offset.y, contentSize.height + insets.bottom - bounds.height), -insets.top))
  }

  private func contentSizeDidChange() {
    followInsets()
    enclosingController?.noteContentScrolled()
    NSKeyValueObservation._noteChange(in: self)
  }

  /// Content that rests at its start stays there when the insets change.
  private func followInsets() {
    let insets = adjustedContentInset
    let old = exchange(&seenInsets, with: insets)
    guard old != insets else { return }
    contentOffset = CGPoint(
      x: abs(contentOffset.x + old.left) < 0.01 ? -insets.left : contentOffset.x,
      y: abs(contentOffset.y + old.top) < 0.01 ? -insets.top : contentOffset.y)
    adjustedContentInsetDidChange()
    delegate?.scrollViewDidChangeAdjustedContentInset(self)
  }
}

/// The spinner of pull-to-refresh, which lies above the content.
open class UIRefreshControl: UIControl {
  static let height: CGFloat = 60

  open var attributedTitle: NSAttributedString?
  private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .medium)

  override func setUp() {
    spinner.transform = CGAffineTransform(scaleX: 1.5, y: 1.5)
    insert(spinner) { 0 }
  }

  open var isRefreshing: Bool { spinner.isAnimating }

  open func beginRefreshing() { spinner.startAnimating() }
  open func endRefreshing() { spinner.stopAnimating() }

  open override func layoutSubviews() {
    spinner.center = CGPoint(x: bounds.midX, y: bounds.midY)
    spinner.color = ownTint
  }
}
