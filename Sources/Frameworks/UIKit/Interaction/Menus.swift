/// An entry of a menu.
@MainActor @preconcurrency open class UIMenuElement: NSObject {
  public struct Attributes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let disabled: Self = Self(rawValue: 1 << 0)
    public static let destructive: Self = Self(rawValue: 1 << 1)
    public static let hidden: Self = Self(rawValue: 1 << 2)
    public static let keepsMenuPresented: Self = Self(rawValue: 1 << 3)
  }

  public enum State: Int, Sendable { case off, on, mixed }

  open var title: String
  open var subtitle: String?
  open var image: UIImage?

  init(title: String, subtitle: String? = nil, image: UIImage?) {
    self.title = title
    self.subtitle = subtitle
    self.image = image
  }
}

public typealias UIActionHandler = (UIAction) -> Void

/// A closure with a title.
open class UIAction: UIMenuElement {
  public struct Identifier: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }

  }

  public let identifier: Identifier
  open var attributes: Attributes
  open var state: State
  public private(set) weak var sender: AnyObject?
  private let handler: UIActionHandler

  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil,
    identifier: Identifier? = nil,
    discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
    handler: @escaping UIActionHandler
  ) {
    self.identifier = identifier ?? Identifier("")
    self.attributes = attributes
    self.state = state
    self.handler = handler
    super.init(title: title, subtitle: subtitle, image: image)
  }

  package func run(from sender: AnyObject?) {
    self.sender = sender
    handler(self)
  }
}

/// A list of entries.
open class UIMenu: UIMenuElement {
  public struct Identifier: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }

    public static let root: Self = Self("root")
    public static let application: Self = Self("application")
    public static let file: Self = Self("file")
    public static let edit: Self = Self("edit")
    public static let view: Self = Self("view")
    public static let window: Self = Self("window")
    public static let help: Self = Self("help")
    public static let standardEdit: Self = Self("standardEdit")
    public static let lookup: Self = Self("lookup")
    public static let share: Self = Self("share")
    public static let format: Self = Self("format")
    public static let replace: Self = Self("replace")
  }

  public struct Options: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let displayInline: Self = Self(rawValue: 1 << 0)
    public static let destructive: Self = Self(rawValue: 1 << 1)
    public static let singleSelection: Self = Self(rawValue: 1 << 5)
    public static let displayAsPalette: Self = Self(rawValue: 1 << 7)
  }

  public enum ElementSize: Int, Sendable { case small, medium, large, automatic }

  public let children: [UIMenuElement]
  public let options: Options
  open var preferredElementSize: ElementSize

  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil,
    identifier: Identifier? = nil,
    options: Options = [], preferredElementSize: ElementSize = .automatic,
    children: [UIMenuElement] = []
  ) {
    self.children = children
    self.options = options
    self.preferredElementSize = preferredElementSize
    super.init(title: title, subtitle: subtitle, image: image)
  }

  open var selectedElements: [UIMenuElement] { actions.filter { $0.state == .on } }

  var actions: [UIAction] {
    children.flatMap { ($0 as? UIMenu)?.actions ?? [$0 as? UIAction].compactMap { $0 } }
  }

  open func replacingChildren(_ children: [UIMenuElement]) -> UIMenu {
    UIMenu(title: title, subtitle: subtitle, image: image, options: options, children: children)
  }
}

/// Its entries are asked for when the menu opens, which it never does.
open class UIDeferredMenuElement: UIMenuElement {
  public typealias Provider = (@escaping ([UIMenuElement]) -> Void) -> Void

  public init(_ provider: @escaping Provider) { super.init(title: "", image: nil) }

  public static func uncached(_ provider: @escaping Provider) -> UIDeferredMenuElement {
    UIDeferredMenuElement(provider)
  }
}

open class UICommand: UIMenuElement {
  public let action: Selector?

  public init(
    title: String = "", image: UIImage? = nil, action: Selector, propertyList: Any? = nil,
    attributes: Attributes = [], state: State = .off
  ) {
    self.action = action
    super.init(title: title, image: image)
  }
}

/// A keyboard shortcut.
open class UIKeyCommand: UICommand {
  public static let inputEscape: String = "UIKeyInputEscape"
  public static let inputUpArrow: String = "UIKeyInputUpArrow"
  public static let inputDownArrow: String = "UIKeyInputDownArrow"
  public static let inputLeftArrow: String = "UIKeyInputLeftArrow"
  public static let inputRightArrow: String = "UIKeyInputRightArrow"

  public let input: String?
  public let modifierFlags: UIKeyModifierFlags
  open var wantsPriorityOverSystemBehavior: Bool = false

  public init(
    title: String = "", image: UIImage? = nil, action: Selector, input: String,
    modifierFlags: UIKeyModifierFlags = [], discoverabilityTitle: String? = nil
  ) {
    self.input = input
    self.modifierFlags = modifierFlags
    super.init(title: title, image: image, action: action)
  }

  public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
    self.init(action: action, input: input, modifierFlags: modifierFlags)
  }
}

/// Changes the menu bar, which a preview doesn't have.
@MainActor @preconcurrency public protocol UIMenuBuilder: AnyObject {}

@MainActor @preconcurrency open class UIMenuItem: NSObject {
  open var title: String
  open var action: Selector

  public init(title: String, action: Selector) {
    self.title = title
    self.action = action
  }
}

@MainActor @preconcurrency open class UIMenuController: NSObject {
  public static let shared: UIMenuController = UIMenuController()

  open var menuItems: [UIMenuItem]?
  open var isMenuVisible: Bool { false }

  open func hideMenu() {}
}

@MainActor @preconcurrency open class UIContextMenuConfiguration: NSObject {
  public let identifier: any NSCopying

  public init(
    identifier: (any NSCopying)? = nil, previewProvider: (() -> UIViewController?)? = nil,
    actionProvider: (([UIMenuElement]) -> UIMenu?)? = nil
  ) {
    self.identifier = identifier ?? NSString(string: "")
  }
}

@MainActor @preconcurrency public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {}

open class UIContextMenuInteraction: NSObject, UIInteraction {
  public init(delegate: any UIContextMenuInteractionDelegate) {}
}

@MainActor @preconcurrency open class UIContextualAction: NSObject {
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  public enum Style: Int, Sendable { case normal, destructive }

  public let style: Style
  public let handler: Handler
  open var title: String?
  open var image: UIImage?
  open var backgroundColor: UIColor!
  open var accessibilityLabel: String?

  public init(style: Style, title: String?, handler: @escaping Handler) {
    self.style = style
    self.title = title
    self.handler = handler
  }
}

@MainActor @preconcurrency open class UISwipeActionsConfiguration: NSObject {
  public let actions: [UIContextualAction]
  open var performsFirstActionWithFullSwipe: Bool = true

  public init(actions: [UIContextualAction]) { self.actions = actions }
}
