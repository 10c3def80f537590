/// The accessibility settings, which are all at their defaults.
public enum UIAccessibility {
  /// Something to tell assistive technologies.
  public struct Notification: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let announcement: Self = Self(rawValue: "announcement")
    public static let layoutChanged: Self = Self(rawValue: "layoutChanged")
    public static let screenChanged: Self = Self(rawValue: "screenChanged")
    public static let pageScrolled: Self = Self(rawValue: "pageScrolled")
  }

  public static var isVoiceOverRunning: Bool { false }
  public static var isSwitchControlRunning: Bool { false }
  public static var isAssistiveTouchRunning: Bool { false }
  public static var isBoldTextEnabled: Bool { false }
  public static var isClosedCaptioningEnabled: Bool { false }
  public static var isDarkerSystemColorsEnabled: Bool { false }
  public static var isGrayscaleEnabled: Bool { false }
  public static var isGuidedAccessEnabled: Bool { false }
  public static var isInvertColorsEnabled: Bool { false }
  public static var isMonoAudioEnabled: Bool { false }
  public static var isOnOffSwitchLabelsEnabled: Bool { false }
  public static var isReduceMotionEnabled: Bool { false }
  public static var isReduceTransparencyEnabled: Bool { false }
  public static var isSpeakScreenEnabled: Bool { false }
  public static var isSpeakSelectionEnabled: Bool { false }
  public static var buttonShapesEnabled: Bool { false }
  public static var prefersCrossFadeTransitions: Bool { false }
  public static var shouldDifferentiateWithoutColor: Bool { false }
  public static var isShakeToUndoEnabled: Bool { true }
  public static var isVideoAutoplayEnabled: Bool { true }

  public static func post(notification: Notification, argument: Any?) {}
}

extension UIAccessibility {
  public nonisolated static let voiceOverStatusDidChangeNotification: Foundation.Notification.Name =
    .init("UIAccessibilityVoiceOverStatusDidChangeNotification")
  public nonisolated static let boldTextStatusDidChangeNotification: Foundation.Notification.Name =
    .init("UIAccessibilityBoldTextStatusDidChangeNotification")
  public nonisolated static let reduceMotionStatusDidChangeNotification:
    Foundation.Notification.Name = .init("UIAccessibilityReduceMotionStatusDidChangeNotification")
  public nonisolated static let reduceTransparencyStatusDidChangeNotification:
    Foundation.Notification.Name = .init(
      "UIAccessibilityReduceTransparencyStatusDidChangeNotification")
}

/// How an element behaves, for assistive technologies.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  public static let button: Self = Self(rawValue: 1 << 0)
  public static let link: Self = Self(rawValue: 1 << 1)
  public static let image: Self = Self(rawValue: 1 << 2)
  public static let selected: Self = Self(rawValue: 1 << 3)
  public static let playsSound: Self = Self(rawValue: 1 << 4)
  public static let keyboardKey: Self = Self(rawValue: 1 << 5)
  public static let staticText: Self = Self(rawValue: 1 << 6)
  public static let summaryElement: Self = Self(rawValue: 1 << 7)
  public static let notEnabled: Self = Self(rawValue: 1 << 8)
  public static let updatesFrequently: Self = Self(rawValue: 1 << 9)
  public static let searchField: Self = Self(rawValue: 1 << 10)
  public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
  public static let adjustable: Self = Self(rawValue: 1 << 12)
  public static let header: Self = Self(rawValue: 1 << 13)
}
