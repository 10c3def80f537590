import StillsLook

/// A rectangle of the screen. What can be overridden has to stand in the class's body; the work
/// behind it is in the extensions named for each topic.
open class UIView: UIResponder, Restylable, UITraitEnvironment, UICoordinateSpace,
  @preconcurrency CALayerDelegate
{
  let ownLayer: CALayer
  var children: [UIView] = []
  weak var parent: UIView?
  /// The controller whose view this is.
  weak var controller: UIViewController?
  var layoutState: ViewLayoutState = ViewLayoutState()
  var proxy: AppearanceProxy?
  let traitState: TraitState = TraitState()
  /// Whether its size counts for its superview's, as a button's label does.
  var isPartOfSuperview: Bool = false
  /// SwiftUI content that the view shows.
  package weak var guest: (any GuestContent)?
  /// A layer of another tree that it shows, without taking it from there.
  package var borrowedLayer: CALayer?
  /// Whether SwiftUI paints it among its own views, and its superview must not.
  package var isPaintedByOwner: Bool = false

  @_Setting open var backgroundColor: UIColor? = nil
  @_Setting var ownTint: UIColor? = nil
  @_Setting open var contentMode: ContentMode = .scaleToFill
  @_Setting(.layout) open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
  @_Setting open var tintAdjustmentMode: TintAdjustmentMode = .automatic
  var ownCorners: UICornerConfiguration?
  open var tag: Int = 0
  open var isOpaque: Bool = true
  open var isUserInteractionEnabled: Bool = true
  open var isMultipleTouchEnabled: Bool = false
  open var isExclusiveTouch: Bool = false
  open var clearsContextBeforeDrawing: Bool = true
  open var autoresizesSubviews: Bool = true
  open var autoresizingMask: AutoresizingMask = []
  open var restorationIdentifier: String?
  open var accessibilityIdentifier: String?
  open var accessibilityIgnoresInvertColors: Bool = false
  open var showsLargeContentViewer: Bool = false
  open var largeContentTitle: String?
  open var largeContentImage: UIImage?
  open var gestureRecognizers: [UIGestureRecognizer]?
  open var interactions: [any UIInteraction] = []
  open var mask: UIView? { didSet { ownLayer.mask = mask?.ownLayer } }
  open var translatesAutoresizingMaskIntoConstraints: Bool = true {
    didSet { if translatesAutoresizingMaskIntoConstraints != oldValue { noteIslandsChanged() } }
  }

  public init(frame: CGRect) {
    ownLayer = Self.makeLayer()
    super.init()
    start(frame: frame)
  }

  public override convenience init() { self.init(frame: .zero) }

  public required init?(coder: NSCoder) {
    ownLayer = Self.makeLayer()
    super.init()
    start(frame: .zero)
    (coder as? InterfaceCoder)?.fill(self)
  }

  private static func makeLayer() -> CALayer {
    (layerClass as? NSObject.Type)?.makeInstance() as? CALayer ?? CALayer()
  }

  private func start(frame: CGRect) {
    ownLayer.frame = frame
    ownLayer.view = self
    ownLayer.delegate = self
    AppearanceProxy.settingDefaults(setUp)
  }

  // MARK: What the system's subclasses fill in

  /// Runs once, from whichever initializer.
  func setUp() {}
  func paintContent(on canvas: ContentCanvas) {}
  /// Forgets what was worked out from the settings or the traits.
  func contentDidChange() {}
  /// Such as "UISwitch", for a view that is described as one control.
  var controlKind: String? { nil }
  /// What a screen reader says of it, unless it is told otherwise.
  var defaultSpeech: Speech? { nil }
  /// Whether its height depends on its width.
  var wrapsContent: Bool { guest != nil }
  /// From the top, and from the bottom.
  package var baselineInsets: (first: CGFloat, last: CGFloat)? { nil }
  /// Constraints that it makes for itself on each pass.
  var impliedConstraints: [NSLayoutConstraint] { [] }

  // MARK: Geometry

  open class var layerClass: AnyClass { CALayer.self }
  open var layer: CALayer { ownLayer }

  open var frame: CGRect {
    get { ownLayer.frame }
    set { ownLayer.frame = newValue }
  }

  open var bounds: CGRect {
    get { ownLayer.bounds }
    set { ownLayer.bounds = newValue }
  }

  open var center: CGPoint {
    get { ownLayer.position }
    set { ownLayer.position = newValue }
  }

  open var transform: CGAffineTransform {
    get { ownLayer.affineTransform() }
    set { ownLayer.setAffineTransform(newValue) }
  }

  open var contentScaleFactor: CGFloat {
    get { traitCollection.displayScale }
    set { ownLayer.contentsScale = newValue }
  }

  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    ownLayer.convert(point, to: (view ?? window)?.ownLayer)
  }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
    ownLayer.convert(point, from: (view ?? window)?.ownLayer)
  }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    ownLayer.convert(rect, to: (view ?? window)?.ownLayer)
  }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    ownLayer.convert(rect, from: (view ?? window)?.ownLayer)
  }
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard !isHidden, alpha >= 0.01, isUserInteractionEnabled, self.point(inside: point, with: event)
    else { return nil }
    return children.reversed().lazy.compactMap {
      $0.hitTest(self.convert(point, to: $0), with: event)
    }.first ?? self
  }

  // MARK: Look

  open var alpha: CGFloat {
    get { CGFloat(ownLayer.opacity) }
    set { setOnLayer("alpha") { $0.opacity = Float(newValue) } }
  }

  open var isHidden: Bool {
    get { ownLayer.isHidden }
    set {
      if newValue != ownLayer.isHidden, parent is UIStackView { parent?.noteConstraintsChanged() }
      setOnLayer("isHidden") { $0.isHidden = newValue }
    }
  }

  open var clipsToBounds: Bool {
    get { ownLayer.masksToBounds }
    set { setOnLayer("clipsToBounds") { $0.masksToBounds = newValue } }
  }

  open var tintColor: UIColor! {
    get { ownTint ?? parent?.tintColor ?? .tintColor }
    set {
      guard newValue !== ownTint else { return }
      ownTint = newValue
      announceTint()
    }
  }

  open func tintColorDidChange() {}
  open func draw(_ rect: CGRect) {}
  open func setNeedsDisplay() {}
  open func setNeedsDisplay(_ rect: CGRect) {}
  open func display(_ layer: CALayer) {}
  open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }

  open func draw(_ layer: CALayer, in context: CGContext) {
    UIGraphicsPushContext(context)
    defer { UIGraphicsPopContext() }
    draw(bounds)
  }

  @discardableResult
  open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool { drawTree(in: rect) }
  open func snapshotView(afterScreenUpdates: Bool) -> UIView? { makeSnapshotView() }

  // MARK: Hierarchy

  open var subviews: [UIView] { children }
  open var superview: UIView? { parent }
  open var window: UIWindow? { parent?.window }
  open override var next: UIResponder? { controller ?? parent }

  open func addSubview(_ view: UIView) { insert(view) { .max } }
  open func insertSubview(_ view: UIView, at index: Int) { insert(view) { index } }
  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    insert(view) { position(of: sibling).map { $0 + 1 } ?? .max }
  }
  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    insert(view) { position(of: sibling) ?? 0 }
  }
  open func bringSubviewToFront(_ view: UIView) {
    if view.parent === self { insert(view) { .max } }
  }
  open func sendSubviewToBack(_ view: UIView) { if view.parent === self { insert(view) { 0 } } }
  open func removeFromSuperview() { move(to: nil) { 0 } }
  open func isDescendant(of view: UIView) -> Bool {
    self === view || parent?.isDescendant(of: view) == true
  }

  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : children.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  open func didAddSubview(_ subview: UIView) {}
  open func willRemoveSubview(_ subview: UIView) {}
  open func willMove(toSuperview superview: UIView?) {}
  open func didMoveToSuperview() {}
  open func willMove(toWindow window: UIWindow?) {}
  open func didMoveToWindow() {}

  // MARK: Layout

  open class var requiresConstraintBasedLayout: Bool { false }
  open var constraints: [NSLayoutConstraint] { layoutState.constraints }
  open var alignmentRectInsets: UIEdgeInsets { .zero }
  open var forFirstBaselineLayout: UIView { forLastBaselineLayout }
  open var forLastBaselineLayout: UIView { self }
  open var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
  }

  open func layoutSubviews() { solveIfNeeded() }
  open func layoutSublayers(of layer: CALayer) { if layer === ownLayer { layoutSubviews() } }
  open func setNeedsLayout() { noteLayoutIsNeeded() }
  open func layoutIfNeeded() { runLayout() }
  open func updateConstraints() {}
  open func updateConstraintsIfNeeded() { runConstraintUpdates() }
  open func needsUpdateConstraints() -> Bool { layoutState.needsConstraintUpdate }

  open func setNeedsUpdateConstraints() {
    layoutState.needsConstraintUpdate = true
    noteConstraintsChanged()
  }

  open func invalidateIntrinsicContentSize() { noteSizeChanged() }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  open func systemLayoutSizeFitting(_ size: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      size, withHorizontalFittingPriority: .fittingSizeLevel,
      verticalFittingPriority: .fittingSizeLevel)
  }

  open func systemLayoutSizeFitting(
    _ size: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    constrainedSize(fitting: size, horizontal: horizontal, vertical: vertical) ?? sizeThatFits(size)
  }

  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
  open func addConstraints(_ constraints: [NSLayoutConstraint]) {
    NSLayoutConstraint.activate(constraints)
  }
  open func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
    NSLayoutConstraint.deactivate(constraints)
  }

  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    layoutState.hugging[axis.rawValue]
  }
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis)
    -> UILayoutPriority
  { layoutState.resistance[axis.rawValue] }

  open func setContentHuggingPriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {
    layoutState.hugging[axis.rawValue] = priority
    noteSizeChanged()
  }

  open func setContentCompressionResistancePriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {
    layoutState.resistance[axis.rawValue] = priority
    noteSizeChanged()
  }

  // MARK: Safe area and margins

  open var preservesSuperviewLayoutMargins: Bool = false { didSet { noteLayoutIsNeeded() } }
  open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { noteLayoutIsNeeded() } }
  open var safeAreaInsets: UIEdgeInsets { layoutState.safeArea }
  open var safeAreaLayoutGuide: UILayoutGuide { systemGuide(.safeArea) }
  open var layoutMarginsGuide: UILayoutGuide { systemGuide(.margins) }
  open var readableContentGuide: UILayoutGuide { systemGuide(.readable) }

  open var layoutMargins: UIEdgeInsets {
    get { effectiveMargins }
    set { setMargins(.fixed(newValue)) }
  }

  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { NSDirectionalEdgeInsets(layoutMargins, isRightToLeft: isRightToLeft) }
    set { setMargins(.directional(newValue)) }
  }

  open func safeAreaInsetsDidChange() {}
  open func layoutMarginsDidChange() {}

  // MARK: Traits

  open var traitCollection: UITraitCollection {
    traitState.traits(under: controller?.traitCollection ?? parent?.traitCollection)
  }
  open func traitCollectionDidChange(_ previous: UITraitCollection?) {}

  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.userInterfaceStyle }
    set {
      proxy?.record("overrideUserInterfaceStyle") {
        ($0 as? UIView)?.overrideUserInterfaceStyle = newValue
      }
      traitOverrides.userInterfaceStyle = newValue
    }
  }

  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    isRightToLeft ? .rightToLeft : .leftToRight
  }

  // MARK: Events

  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    recognizer.view?.removeGestureRecognizer(recognizer)
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
    recognizer.view = self
  }

  open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === recognizer }
  }
  open func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { true }
  open func addInteraction(_ interaction: any UIInteraction) { interactions.append(interaction) }
  open func removeInteraction(_ interaction: any UIInteraction) {
    interactions.removeAll { $0 === interaction }
  }

  @discardableResult open func endEditing(_ force: Bool) -> Bool {
    guard let editor = UIResponder.first as? UIView, editor.isDescendant(of: self) else {
      return true
    }
    return editor.resignFirstResponder()
  }
}
