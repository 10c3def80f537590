/// Something that the user did.
open class UIEvent: NSObject {
  /// A kind of motion.
  public enum EventSubtype: Int, Sendable { case none, motionShake }
}

/// A finger on the screen.
@MainActor @preconcurrency open class UITouch: NSObject {
  open var tapCount: Int { 0 }
  open var view: UIView? { nil }

  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// Keys held with another.
public struct UIKeyModifierFlags: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let alphaShift: Self = Self(rawValue: 1 << 0)
  public static let shift: Self = Self(rawValue: 1 << 1)
  public static let control: Self = Self(rawValue: 1 << 2)
  public static let alternate: Self = Self(rawValue: 1 << 3)
  public static let command: Self = Self(rawValue: 1 << 4)
  public static let numericPad: Self = Self(rawValue: 1 << 5)
}

/// A keyboard shortcut.
open class UIKeyCommand: UIMenuElement {
  public static let inputEscape: String = "UIKeyInputEscape"
  public static let inputUpArrow: String = "UIKeyInputUpArrow"
  public static let inputDownArrow: String = "UIKeyInputDownArrow"
  public static let inputLeftArrow: String = "UIKeyInputLeftArrow"
  public static let inputRightArrow: String = "UIKeyInputRightArrow"

  public let input: String?
  public let modifierFlags: UIKeyModifierFlags

  public init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
    self.input = input
    self.modifierFlags = modifierFlags
    super.init(title: "", image: nil)
  }
}

/// Changes the menu bar, which a preview doesn't have.
@MainActor @preconcurrency public protocol UIMenuBuilder: AnyObject {}

/// An entry of a menu.
@MainActor @preconcurrency open class UIMenuElement: NSObject {
  /// How an entry is shown.
  public struct Attributes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let disabled: Self = Self(rawValue: 1 << 0)
    public static let destructive: Self = Self(rawValue: 1 << 1)
    public static let hidden: Self = Self(rawValue: 1 << 2)
  }

  public let title: String
  public let image: UIImage?

  init(title: String, image: UIImage?) {
    self.title = title
    self.image = image
  }
}

/// A closure with a title.
open class UIAction: UIMenuElement {
  let handler: (UIAction) -> Void

  public init(
    title: String = "", image: UIImage? = nil, attributes: Attributes = [],
    handler: @escaping (UIAction) -> Void
  ) {
    self.handler = handler
    super.init(title: title, image: image)
  }
}

/// A list of entries.
open class UIMenu: UIMenuElement {
  public let children: [UIMenuElement]

  public init(title: String = "", image: UIImage? = nil, children: [UIMenuElement] = []) {
    self.children = children
    super.init(title: title, image: image)
  }
}
