/// Whether text can be selected, which doesn't show in a picture.
public protocol TextSelectability {
  static var allowsSelection: Bool { get }
}

public struct EnabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = true
}

public struct DisabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == EnabledTextSelectability {
  public static var enabled: EnabledTextSelectability { EnabledTextSelectability() }
}

extension TextSelectability where Self == DisabledTextSelectability {
  public static var disabled: DisabledTextSelectability { DisabledTextSelectability() }
}

nonisolated package struct TextSelectionModifier: InertModifier {
  package let allowsSelection: Bool
}

nonisolated extension View {
  public func textSelection<Selectability: TextSelectability>(
    _ selectability: Selectability
  ) -> some View {
    modifier(TextSelectionModifier(allowsSelection: Selectability.allowsSelection))
  }
}
