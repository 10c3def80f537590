/// A view that the user operates.
open class UIControl: UIView {
  /// The conditions that a control can be in.
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let highlighted: Self = Self(rawValue: 1 << 0)
    public static let disabled: Self = Self(rawValue: 1 << 1)
    public static let selected: Self = Self(rawValue: 1 << 2)
    public static let focused: Self = Self(rawValue: 1 << 3)
    public static let normal: Self = Self(rawValue: 0)
  }

  /// What can happen to a control.
  public struct Event: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown: Self = Self(rawValue: 1 << 0)
    public static let touchUpInside: Self = Self(rawValue: 1 << 1)
    public static let touchUpOutside: Self = Self(rawValue: 1 << 2)
    public static let touchCancel: Self = Self(rawValue: 1 << 3)
    public static let valueChanged: Self = Self(rawValue: 1 << 4)
    public static let primaryActionTriggered: Self = Self(rawValue: 1 << 5)
    public static let editingDidBegin: Self = Self(rawValue: 1 << 6)
    public static let editingChanged: Self = Self(rawValue: 1 << 7)
    public static let editingDidEnd: Self = Self(rawValue: 1 << 8)
    public static let editingDidEndOnExit: Self = Self(rawValue: 1 << 9)
    public static let allEvents: Self = Self(rawValue: .max)
  }

  open var isEnabled: Bool = true
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false

  private var actions: [(action: UIAction, events: Event)] = []

  /// Selectors can't be called without Objective-C, so a target is never told.
  open func addTarget(_ target: Any?, action: Selector, for events: Event) {}
  open func addAction(_ action: UIAction, for events: Event) { actions.append((action, events)) }

  open func sendActions(for events: Event) {
    for (action, wanted) in actions where !wanted.isDisjoint(with: events) {
      action.handler(action)
    }
  }
}

/// A button.
open class UIButton: UIControl {
  /// A standard look.
  public enum ButtonType: Int, Sendable {
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close
  }

  public let titleLabel: UILabel? = UILabel()
  public let imageView: UIImageView? = UIImageView(image: nil)
  open var menu: UIMenu?
  open var showsMenuAsPrimaryAction: Bool = false

  private var titles: [State: String] = [:]

  public convenience init(type: ButtonType) { self.init(frame: .zero) }

  open var currentTitle: String? { title(for: .normal) }

  open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
  open func setTitle(_ title: String?, for state: State) { titles[state] = title }
  open func setBackgroundImage(_ image: UIImage?, for state: State) {
    noteRestyling(to: image, state)
  }
  open func setTitleColor(_ color: UIColor?, for state: State) { noteRestyling(to: color, state) }
  open func setImage(_ image: UIImage?, for state: State) {
    if state == .normal { imageView?.image = image }
  }
}

/// A switch.
open class UISwitch: UIControl {
  open var isOn: Bool = false
  open var onTintColor: UIColor? { didSet { noteRestyling(to: onTintColor) } }
  open var thumbTintColor: UIColor? { didSet { noteRestyling(to: thumbTintColor) } }

  open func setOn(_ isOn: Bool, animated: Bool) { self.isOn = isOn }
}

/// A slider.
open class UISlider: UIControl {
  open var value: Float = 0
  open var minimumValue: Float = 0
  open var maximumValue: Float = 1
  open var isContinuous: Bool = true
  open var minimumTrackTintColor: UIColor? { didSet { noteRestyling(to: minimumTrackTintColor) } }
  open var maximumTrackTintColor: UIColor? { didSet { noteRestyling(to: maximumTrackTintColor) } }
  open var thumbTintColor: UIColor? { didSet { noteRestyling(to: thumbTintColor) } }

  open func setValue(_ value: Float, animated: Bool) { self.value = value }
  open func setThumbImage(_ image: UIImage?, for state: State) { noteRestyling(to: image, state) }
}

/// A row of exclusive choices.
open class UISegmentedControl: UIControl {
  open var selectedSegmentIndex: Int = -1
  open var selectedSegmentTintColor: UIColor? {
    didSet { noteRestyling(to: selectedSegmentTintColor) }
  }

  private var items: [Any] = []

  public convenience init(items: [Any]?) {
    self.init(frame: .zero)
    self.items = items ?? []
  }

  open var numberOfSegments: Int { items.count }

  open func titleForSegment(at index: Int) -> String? {
    items.dropFirst(max(index, 0)).first as? String
  }

  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
    noteRestyling(to: attributes, state)
  }
}

/// A row of dots, one for each page.
open class UIPageControl: UIControl {
  /// What lies behind the dots.
  public enum BackgroundStyle: Int, Sendable { case automatic, prominent, minimal }

  open var numberOfPages: Int = 0
  open var currentPage: Int = 0
  open var hidesForSinglePage: Bool = false { didSet { noteRestyling(to: hidesForSinglePage) } }
  open var backgroundStyle: BackgroundStyle = .automatic {
    didSet { noteRestyling(to: backgroundStyle) }
  }
  open var pageIndicatorTintColor: UIColor? { didSet { noteRestyling(to: pageIndicatorTintColor) } }
  open var currentPageIndicatorTintColor: UIColor? {
    didSet { noteRestyling(to: currentPageIndicatorTintColor) }
  }
  open var preferredIndicatorImage: UIImage? {
    didSet { noteRestyling(to: preferredIndicatorImage) }
  }
  open var preferredCurrentPageIndicatorImage: UIImage? {
    didSet { noteRestyling(to: preferredCurrentPageIndicatorImage) }
  }
}

/// A picker of dates.
open class UIDatePicker: UIControl {
  open var date: Date = Date()
  open var minuteInterval: Int = 1
}

/// The spinner of pull-to-refresh.
open class UIRefreshControl: UIControl {
  open var attributedTitle: NSAttributedString?
  public private(set) var isRefreshing: Bool = false

  open func beginRefreshing() { isRefreshing = true }
  open func endRefreshing() { isRefreshing = false }
}
