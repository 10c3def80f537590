/// An event from a hardware keyboard.
public struct KeyPress: Sendable {
  /// The moments of a key press.
  public struct Phases: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let down: Self = Self(rawValue: 1 << 0)
    public static let `repeat`: Self = Self(rawValue: 1 << 1)
    public static let up: Self = Self(rawValue: 1 << 2)
    public static let all: Self = [.down, .`repeat`, .up]
  }

  /// Whether an action used a key press.
  public enum Result: Hashable, Sendable {
    case handled, ignored
  }

  public var phase: Phases
  public var key: KeyEquivalent
  public var characters: String
  public var modifiers: EventModifiers

  public init(phase: Phases, key: KeyEquivalent, characters: String, modifiers: EventModifiers) {
    self.phase = phase
    self.key = key
    self.characters = characters
    self.modifiers = modifiers
  }
}

package struct KeyPressModifier: InertModifier {
  package var keys: Set<KeyEquivalent>?
  package var characters: CharacterSet?
  package let phases: KeyPress.Phases
  package let action: (KeyPress) -> KeyPress.Result
}

extension View {
  public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View
  { onKeyPress(keys: [key]) { _ in action() } }

  public func onKeyPress(
    _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View { onKeyPress(keys: [key], phases: phases, action: action) }

  public func onKeyPress(
    keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View { modifier(KeyPressModifier(keys: keys, phases: phases, action: action)) }

  public func onKeyPress(
    characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    modifier(KeyPressModifier(characters: characters, phases: phases, action: action))
  }

  public func onKeyPress(
    phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View { modifier(KeyPressModifier(phases: phases, action: action)) }

}
