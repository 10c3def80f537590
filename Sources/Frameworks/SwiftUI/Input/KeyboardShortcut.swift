/// The modifier keys that are held down.
public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let capsLock: Self = Self(rawValue: 1 << 0)
  public static let shift: Self = Self(rawValue: 1 << 1)
  public static let control: Self = Self(rawValue: 1 << 2)
  public static let option: Self = Self(rawValue: 1 << 3)
  public static let command: Self = Self(rawValue: 1 << 4)
  public static let numericPad: Self = Self(rawValue: 1 << 5)
  public static let function: Self = Self(rawValue: 1 << 6)
  public static let all: Self = [
    .capsLock, .shift, .control, .option, .command, .numericPad, .function,
  ]
}

/// A key of a hardware keyboard.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  public var character: Character

  public init(_ character: Character) {
    self.character = character
  }

  public init(extendedGraphemeClusterLiteral character: Character) { self.character = character }

  public static let upArrow: Self = "\u{F700}"
  public static let downArrow: Self = "\u{F701}"
  public static let leftArrow: Self = "\u{F702}"
  public static let rightArrow: Self = "\u{F703}"
  public static let escape: Self = "\u{1B}"
  public static let delete: Self = "\u{8}"
  public static let deleteForward: Self = "\u{F728}"
  public static let home: Self = "\u{F729}"
  public static let end: Self = "\u{F72B}"
  public static let pageUp: Self = "\u{F72C}"
  public static let pageDown: Self = "\u{F72D}"
  public static let clear: Self = "\u{F739}"
  public static let tab: Self = "\t"
  public static let space: Self = " "
  public static let `return`: Self = "\r"
}

/// A combination of keys that triggers a control.
public struct KeyboardShortcut: Hashable, Sendable {
  /// How a shortcut follows the keyboard's layout.
  public enum Localization: Hashable, Sendable {
    case automatic, withoutMirroring, custom
  }

  public var key: KeyEquivalent
  public var modifiers: EventModifiers
  public var localization: Localization

  public init(
    _ key: KeyEquivalent, modifiers: EventModifiers = .command,
    localization: Localization = .automatic
  ) {
    self.key = key
    self.modifiers = modifiers
    self.localization = localization
  }

  public static let defaultAction: Self = Self(.return, modifiers: [])
  public static let cancelAction: Self = Self(.escape, modifiers: [])
}

extension EnvironmentValues {
  private struct KeyboardShortcutKey: EnvironmentKey {
    static var defaultValue: KeyboardShortcut? { nil }
  }

  public package(set) var keyboardShortcut: KeyboardShortcut? {
    get { self[KeyboardShortcutKey.self] }
    set { self[KeyboardShortcutKey.self] = newValue }
  }

}

package struct KeyboardShortcutModifier: EnvironmentModifier {
  package let shortcut: KeyboardShortcut?

  package func apply(to environment: inout EnvironmentValues) {
    environment.keyboardShortcut = shortcut
  }
}

extension View {
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    modifier(KeyboardShortcutModifier(shortcut: shortcut))
  }

  public func keyboardShortcut(
    _ key: KeyEquivalent, modifiers: EventModifiers = .command,
    localization: KeyboardShortcut.Localization = .automatic
  ) -> some View {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers, localization: localization))
  }

}
