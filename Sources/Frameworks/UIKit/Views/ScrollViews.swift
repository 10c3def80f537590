/// Hears of scrolling.
@MainActor @preconcurrency public protocol UIScrollViewDelegate: NSObjectProtocol {}

/// A view of part of something larger.
open class UIScrollView: UIView {
  /// How scrolling puts the keyboard away.
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

  /// Whether the safe area insets the content.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }

  open weak var delegate: (any UIScrollViewDelegate)?
  open var contentSize: CGSize = .zero
  open var contentOffset: CGPoint = .zero
  open var contentInset: UIEdgeInsets = .zero { didSet { noteRestyling(to: contentInset) } }
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
    didSet { noteRestyling(to: contentInsetAdjustmentBehavior) }
  }
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var isScrollEnabled: Bool = true
  open var isPagingEnabled: Bool = false
  open var bounces: Bool = true
  open var bouncesZoom: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var alwaysBounceHorizontal: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var zoomScale: CGFloat = 1
  open var minimumZoomScale: CGFloat = 1
  open var maximumZoomScale: CGFloat = 1
  open var refreshControl: UIRefreshControl?

  open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
}

/// A list of rows.
open class UITableView: UIScrollView {
  open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine {
    didSet { noteRestyling(to: separatorStyle) }
  }
  open var separatorColor: UIColor? { didSet { noteRestyling(to: separatorColor) } }
  open var separatorInset: UIEdgeInsets = .zero { didSet { noteRestyling(to: separatorInset) } }
  open var sectionHeaderHeight: CGFloat = -1 { didSet { noteRestyling(to: sectionHeaderHeight) } }
  open var sectionFooterHeight: CGFloat = -1 { didSet { noteRestyling(to: sectionFooterHeight) } }
  open var sectionHeaderTopPadding: CGFloat = -1 {
    didSet { noteRestyling(to: sectionHeaderTopPadding) }
  }
  open var backgroundView: UIView? { didSet { noteRestyling(to: backgroundView) } }
  open var tableHeaderView: UIView? { didSet { noteRestyling(to: tableHeaderView) } }
  open var tableFooterView: UIView? { didSet { noteRestyling(to: tableFooterView) } }
  open var allowsSelection: Bool = true

  open func reloadData() {}
}

/// What a cell shows.
public protocol UIContentConfiguration {}

/// A row of a table.
open class UITableViewCell: UIView {
  /// The line between rows.
  public enum SeparatorStyle: Int, Sendable { case none, singleLine }

  /// The colour of a selected row.
  public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }

  public let contentView: UIView = UIView()
  open var contentConfiguration: (any UIContentConfiguration)?
  open var selectionStyle: SelectionStyle = .default
}

/// A grid of cells.
open class UICollectionView: UIScrollView {
  open func reloadData() {}
}

/// A cell of a grid.
open class UICollectionViewCell: UIView {
  public let contentView: UIView = UIView()
  open var contentConfiguration: (any UIContentConfiguration)?
}
