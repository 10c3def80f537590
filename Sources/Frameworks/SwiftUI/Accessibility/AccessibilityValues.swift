/// What kind of element a view is, and how it behaves.
public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let isButton: Self = Self(rawValue: 1 << 0)
  public static let isHeader: Self = Self(rawValue: 1 << 1)
  public static let isSelected: Self = Self(rawValue: 1 << 2)
  public static let isLink: Self = Self(rawValue: 1 << 3)
  public static let isSearchField: Self = Self(rawValue: 1 << 4)
  public static let isImage: Self = Self(rawValue: 1 << 5)
  public static let playsSound: Self = Self(rawValue: 1 << 6)
  public static let isKeyboardKey: Self = Self(rawValue: 1 << 7)
  public static let isStaticText: Self = Self(rawValue: 1 << 8)
  public static let isSummaryElement: Self = Self(rawValue: 1 << 9)
  public static let updatesFrequently: Self = Self(rawValue: 1 << 10)
  public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
  public static let allowsDirectInteraction: Self = Self(rawValue: 1 << 12)
  public static let causesPageTurn: Self = Self(rawValue: 1 << 13)
  public static let isModal: Self = Self(rawValue: 1 << 14)
  public static let isToggle: Self = Self(rawValue: 1 << 15)
  public static let isTabBar: Self = Self(rawValue: 1 << 16)
}

extension AccessibilityTraits {
  /// In the order of the bits.
  private static let allNames: [String] = [
    "button", "header", "selected", "link", "search field", "image", "plays sound", "keyboard key",
    "static text", "summary element", "updates frequently", "starts media session",
    "allows direct interaction", "causes page turn", "modal", "toggle", "tab bar",
  ]

  package var names: [String] {
    Self.allNames.enumerated().filter { rawValue & (1 << $0.offset) != 0 }.map(\.element)
  }
}

/// What becomes of the elements inside a new one.
public enum AccessibilityChildBehavior: Hashable, Sendable {
  case ignore, contain, combine
}

/// Which way a value is adjusted.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}

/// Which half of a labelled pair a view is.
public enum AccessibilityLabeledPairRole: Hashable, Sendable {
  case label, content
}

/// How an area that takes touches directly behaves.
public struct AccessibilityDirectTouchOptions: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let silentOnTouch: Self = Self(rawValue: 1 << 0)
  public static let requiresActivation: Self = Self(rawValue: 1 << 1)
}

/// Assistive technologies.
public struct AccessibilityTechnologies: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let voiceOver: Self = Self(rawValue: 1 << 0)
  public static let switchControl: Self = Self(rawValue: 1 << 1)
}

/// The rank of a heading.
public enum AccessibilityHeadingLevel: UInt, Sendable {
  case unspecified, h1, h2, h3, h4, h5, h6
}

/// What kind of text is being read out.
public enum AccessibilityTextContentType: Hashable, Sendable {
  case plain, console, fileSystem, messaging, narrative, sourceCode, spreadsheet, wordProcessing
}

/// What an accessibility action does.
public struct AccessibilityActionKind: Equatable {
  package enum Kind: Equatable {
    case activate, escape, magicTap, delete, showMenu
    case named(Text)
  }

  package let kind: Kind

  init(kind: Kind) { self.kind = kind }
  public init(named name: Text) { kind = .named(name) }

  public static var `default`: Self { Self(kind: .activate) }
  public static var escape: Self { Self(kind: .escape) }
  public static var magicTap: Self { Self(kind: .magicTap) }
  public static var delete: Self { Self(kind: .delete) }
  public static var showMenu: Self { Self(kind: .showMenu) }
}

/// A request to zoom.
public struct AccessibilityZoomGestureAction {
  /// Which way to zoom.
  public enum Direction: Hashable, Sendable {
    case zoomIn, zoomOut
  }

  public var direction: Direction
  public var location: UnitPoint
  public var point: CGPoint

  public init(direction: Direction, location: UnitPoint, point: CGPoint) {
    self.direction = direction
    self.location = location
    self.point = point
  }
}

/// The namespace of `Importance`.
public enum AXCustomContent {
  /// Whether extra content is spoken without being asked for.
  public enum Importance: Hashable, Sendable {
    case `default`, high
  }

}

/// Names a piece of extra content.
public struct AccessibilityCustomContentKey: Equatable {
  package let label: Text
  package var id: String?

  public init(_ label: Text, id: String) {
    self.label = label
    self.id = id
  }

  public init(_ label: LocalizedStringKey, id: String) { self.init(Text(label), id: id) }

  public init(_ label: LocalizedStringKey) { self.label = Text(label) }

}

/// Messages to assistive technologies. None is running, so posting one does nothing.
public enum AccessibilityNotification {
  /// Words to speak.
  public struct Announcement {
    package let text: AttributedString

    public init(_ text: String) { self.text = AttributedString(text) }

    @_disfavoredOverload
    public init(_ text: AttributedString) { self.text = text }

    public func post() {}
  }

  /// News that the interface has changed.
  public struct LayoutChanged {
    public var element: Any?

    public init(_ element: Any? = nil) {
      self.element = element
    }

    public func post() {}
  }

  public typealias ScreenChanged = LayoutChanged
  public typealias PageScrolled = Announcement
}
