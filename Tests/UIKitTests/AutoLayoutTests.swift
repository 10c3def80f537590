import StillsSupport
import UIKit
import XCTest

final class AutoLayoutTests: XCTestCase {
  private final class Box: UIView {
    var size: CGSize = .zero { didSet { invalidateIntrinsicContentSize() } }
    override var intrinsicContentSize: CGSize { size }
  }

  @MainActor private func box(_ width: CGFloat, _ height: CGFloat, in parent: UIView? = nil) -> Box
  {
    let box = Box()
    box.size = CGSize(width: width, height: height)
    box.translatesAutoresizingMaskIntoConstraints = false
    parent?.addSubview(box)
    return box
  }

  @MainActor private func root() -> UIView {
    UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 100))
  }

  @MainActor private func activate(_ formats: [String], _ views: [String: UIView]) {
    NSLayoutConstraint.activate(
      formats.flatMap {
        NSLayoutConstraint.constraints(withVisualFormat: $0, metrics: ["gap": 5], views: views)
      })
  }

  @MainActor func testAnchorsFollowConstantsAndTheSuperviewsSize() async {
    let root = root()
    let view = box(10, 20, in: root)
    let leading = view.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 7)
    NSLayoutConstraint.activate([
      leading, view.centerYAnchor.constraint(equalTo: root.centerYAnchor),
      view.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: 0.5),
    ])
    root.layoutIfNeeded()
    XCTAssertEqual(view.frame, CGRect(x: 7, y: 40, width: 150, height: 20))
    leading.constant = 9
    root.frame.size.width = 100
    view.size.height = 40
    root.layoutIfNeeded()
    XCTAssertEqual(view.frame, CGRect(x: 9, y: 30, width: 50, height: 40))
  }

  @MainActor func testLeadingIsOnTheRightFromRightToLeft() async {
    let root = root()
    root.semanticContentAttribute = .forceRightToLeft
    let view = box(10, 20, in: root)
    activate(["H:|-7-[a]", "V:|[a]"], ["a": view])
    root.layoutIfNeeded()
    XCTAssertEqual(view.frame.minX, 283)
  }

  @MainActor func testTheViewThatHugsLessGrowsAndTheOneThatResistsLessShrinks() async {
    let root = root()
    let (a, b) = (box(100, 10, in: root), box(100, 10, in: root))
    a.setContentHuggingPriority(.defaultHigh, for: .horizontal)
    a.setContentCompressionResistancePriority(.defaultLow, for: .horizontal)
    activate(["H:|[a]-gap-[b]|", "V:|[a]", "V:|[b]"], ["a": a, "b": b])
    root.layoutIfNeeded()
    XCTAssertEqual([a.frame.width, b.frame.width], [100, 195])
    root.frame.size.width = 155
    root.layoutIfNeeded()
    XCTAssertEqual([a.frame.width, b.frame.width], [50, 100])
  }

  @MainActor func testAnInequalityBoundsAnOptionalConstraint() async {
    let root = root()
    let view = box(-1, 10, in: root)
    activate(["H:|[a(400@900)]-(>=20)-|", "V:|[a]"], ["a": view])
    root.layoutIfNeeded()
    XCTAssertEqual(view.frame.width, 280)
  }

  @MainActor func testAnAmbiguousLayoutHasOneAnswer() async {
    let frames = (0..<20).map { _ in
      let root = root()
      let (a, b) = (box(10, 10, in: root), box(10, 10, in: root))
      activate(["H:|[a][b]|"], ["a": a, "b": b])
      root.layoutIfNeeded()
      return [a.frame, b.frame]
    }
    XCTAssertEqual(frames[0][1].maxX, 300)
    XCTAssertTrue(frames.allSatisfy { $0 == frames[0] })
  }

  @MainActor func testAViewThatIsLimitedOnOneSideGoesToTheNearestLimit() async {
    let root = root()
    let (low, between) = (box(10, 10, in: root), box(10, 10, in: root))
    activate(
      ["V:[low]-(>=16)-|", "V:[low]-(>=5)-|", "V:|-(>=3)-[between]-(>=3)-|"],
      ["low": low, "between": between])
    root.layoutIfNeeded()
    XCTAssertEqual([low.frame.maxY, between.frame.minY], [84, 3])
  }

  @MainActor func testABrokenConstraintIsNamedWhenItIsDrawn() async {
    let root = root()
    let view = box(10, 10, in: root)
    let widths = [30, 40].map { view.widthAnchor.constraint(equalToConstant: $0) }
    for width in widths { width.identifier = "too wide" }
    NSLayoutConstraint.activate(widths)
    _ = Diagnostics.take()
    let renderer = UIGraphicsImageRenderer(size: root.bounds.size)
    _ = renderer.image { root.layer.render(in: $0.cgContext) }
    XCTAssertEqual(Diagnostics.take().warnings.count { $0.contains("too wide") }, 1)
  }

  @MainActor func testALabelWrapsToTheWidthThatIsAsked() async {
    let (root, label) = (UIView(), UILabel())
    (label.text, label.numberOfLines) = ("one two three four five six", 0)
    label.translatesAutoresizingMaskIntoConstraints = false
    root.addSubview(label)
    activate(["H:|-10-[a]-10-|", "V:|[a]|"], ["a": label])
    let line = root.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
    let wrapped = root.systemLayoutSizeFitting(
      CGSize(width: 150, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    XCTAssertEqual(line.width, label.intrinsicContentSize.width + 20, accuracy: 0.4)
    XCTAssertEqual(wrapped.height, 2 * line.height, accuracy: 1)
  }

  @MainActor func testStackDistributions() async {
    let expected: [(UIStackView.Distribution, [CGFloat])] = [
      (.fillEqually, [0, 100, 100, 200, 200, 300]),
      (.fillProportionally, [0, 50, 50, 150, 150, 300]),
      (.equalSpacing, [0, 20, 110, 150, 240, 300]),
      (.equalCentering, [0, 20, 120, 160, 240, 300]),
    ]
    for (distribution, edges) in expected {
      let stack = UIStackView(arrangedSubviews: [box(20, 10), box(40, 10), box(60, 10)])
      (stack.frame, stack.distribution) = (root().frame, distribution)
      stack.layoutIfNeeded()
      XCTAssertEqual(
        stack.arrangedSubviews.flatMap { [$0.frame.minX, $0.frame.maxX] }, edges, "\(distribution)")
    }
  }

  @MainActor func testAHiddenViewLeavesAStackWithItsSpacing() async {
    let stack = UIStackView(arrangedSubviews: [box(20, 10), box(40, 30), box(60, 10)])
    (stack.spacing, stack.alignment) = (5, .center)
    XCTAssertEqual(stack.systemLayoutSizeFitting(.zero), CGSize(width: 130, height: 30))
    stack.arrangedSubviews[1].isHidden = true
    XCTAssertEqual(stack.systemLayoutSizeFitting(.zero), CGSize(width: 85, height: 10))
  }

  @MainActor func testAutoresizingSharesTheChange() async {
    let (root, view) = (root(), UIView(frame: CGRect(x: 10, y: 80, width: 280, height: 10)))
    view.autoresizingMask = [.flexibleWidth, .flexibleTopMargin]
    root.addSubview(view)
    root.frame.size = CGSize(width: 200, height: 200)
    XCTAssertEqual(view.frame, CGRect(x: 10, y: 180, width: 180, height: 10))
  }

  @MainActor func testAScrollViewsContentGuideGivesItsContentSize() async {
    let scroll = UIScrollView(frame: root().frame)
    let view = box(500, 700, in: scroll)
    activate(["H:|[a]|", "V:|-10-[a]|"], ["a": view])
    scroll.layoutIfNeeded()
    XCTAssertEqual(scroll.contentSize, CGSize(width: 500, height: 710))
  }
}
