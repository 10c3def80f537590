/// A view that the user operates.
open class UIControl: UIView {
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let normal: Self = Self(rawValue: 0)
    public static let highlighted: Self = Self(rawValue: 1 << 0)
    public static let disabled: Self = Self(rawValue: 1 << 1)
    public static let selected: Self = Self(rawValue: 1 << 2)
    public static let focused: Self = Self(rawValue: 1 << 3)
    public static let application: Self = Self(rawValue: 0x00FF_0000)
    public static let reserved: Self = Self(rawValue: 0xFF00_0000)
  }

  public struct Event: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown: Self = Self(rawValue: 1 << 0)
    public static let touchDownRepeat: Self = Self(rawValue: 1 << 1)
    public static let touchDragInside: Self = Self(rawValue: 1 << 2)
    public static let touchDragOutside: Self = Self(rawValue: 1 << 3)
    public static let touchDragEnter: Self = Self(rawValue: 1 << 4)
    public static let touchDragExit: Self = Self(rawValue: 1 << 5)
    public static let touchUpInside: Self = Self(rawValue: 1 << 6)
    public static let touchUpOutside: Self = Self(rawValue: 1 << 7)
    public static let touchCancel: Self = Self(rawValue: 1 << 8)
    public static let valueChanged: Self = Self(rawValue: 1 << 12)
    public static let primaryActionTriggered: Self = Self(rawValue: 1 << 13)
    public static let menuActionTriggered: Self = Self(rawValue: 1 << 14)
    public static let editingDidBegin: Self = Self(rawValue: 1 << 16)
    public static let editingChanged: Self = Self(rawValue: 1 << 17)
    public static let editingDidEnd: Self = Self(rawValue: 1 << 18)
    public static let editingDidEndOnExit: Self = Self(rawValue: 1 << 19)
    public static let allTouchEvents: Self = Self(rawValue: 0xFFF)
    public static let allEditingEvents: Self = Self(rawValue: 0xF0000)
    public static let allEvents: Self = Self(rawValue: 0xFFFF_FFFF)
  }

  public enum ContentHorizontalAlignment: Int, Sendable {
    case center, left, right, fill, leading, trailing
  }

  public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

  @_Setting(.layout) open var isEnabled: Bool = true
  @_Setting(.layout) open var isSelected: Bool = false
  @_Setting(.layout) open var isHighlighted: Bool = false
  @_Setting(.layout) open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
  @_Setting(.layout) open var contentVerticalAlignment: ContentVerticalAlignment = .center
  open var showsMenuAsPrimaryAction: Bool = false
  open var isContextMenuInteractionEnabled: Bool = false

  open func menuAttachmentPoint(for configuration: UIContextMenuConfiguration) -> CGPoint {
    CGPoint(x: bounds.midX, y: bounds.maxY)
  }
  open var toolTip: String?

  private var targets: [(entry: TargetAction, events: Event)] = []
  private var actions: [(action: UIAction, events: Event)] = []

  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    if let primaryAction { adopt(primaryAction) }
  }

  open var state: State {
    State(joining: [
      isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : [],
    ])
  }

  open var isTracking: Bool { false }
  open var isTouchInside: Bool { false }
  open var allTargets: Set<AnyHashable> { Set(targets.compactMap { $0.entry.target as? NSObject }) }
  open var allControlEvents: Event { Event(joining: targets.map(\.events) + actions.map(\.events)) }

  open func addTarget(_ target: Any?, action: Selector, for events: Event) {
    removeTarget(target ?? NSNull(), action: action, for: events)
    targets.append((TargetAction(target, action), events))
  }

  open func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
    for (index, (entry, _)) in targets.enumerated()
    where (target == nil || entry.target === target as AnyObject)
      && (action ?? entry.action) == entry.action
    {
      targets[index].events.subtract(events)
    }
    targets.removeAll { $0.events.isEmpty }
  }

  open func actions(forTarget target: Any?, forControlEvent events: Event) -> [String]? {
    let found = targets.filter {
      $0.entry.target === target as AnyObject? && !$0.events.isDisjoint(with: events)
    }
    return found.isEmpty ? nil : found.map(\.entry.action.description)
  }

  open func addAction(_ action: UIAction, for events: Event) {
    if !action.identifier.rawValue.isEmpty {
      removeAction(identifiedBy: action.identifier, for: events)
    }
    actions.append((action, events))
  }

  open func removeAction(_ action: UIAction, for events: Event) {
    actions.removeAll { $0.action === action && !$0.events.isDisjoint(with: events) }
  }

  open func removeAction(identifiedBy identifier: UIAction.Identifier, for events: Event) {
    actions.removeAll { $0.action.identifier == identifier && !$0.events.isDisjoint(with: events) }
  }

  open func sendActions(for sent: Event) {
    let events = sent.contains(primaryEvent) ? sent.union(.primaryActionTriggered) : sent
    for (entry, wanted) in targets where !wanted.isDisjoint(with: events) { entry.send(from: self) }
    for (action, wanted) in actions where !wanted.isDisjoint(with: events) { sendAction(action) }
  }

  open func sendAction(_ action: UIAction) { action.run(from: self) }
  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
  open func cancelTracking(with event: UIEvent?) {}

  /// The event that also triggers the primary action.
  var primaryEvent: Event { .valueChanged }

  func adopt(_ primaryAction: UIAction) { addAction(primaryAction, for: .primaryActionTriggered) }
}

extension Dictionary where Key == UIControl.State {
  /// What was set for a state, or else for the normal one.
  subscript(shownIn state: Key) -> Value? { self[state] ?? self[.normal] }
}

extension ContentCanvas {
  func dimmed(unless isEnabled: Bool, by opacity: Double, _ work: () -> Void) {
    if isEnabled { work() } else { applying(.opacity(opacity), to: work) }
  }
}
