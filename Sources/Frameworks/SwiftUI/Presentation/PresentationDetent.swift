import StillsLook

/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
  private enum Rule: Hashable {
    case medium
    case fraction(CGFloat)
    case height(CGFloat)
    case custom(Custom)
  }

  private struct Custom: Hashable, @unchecked Sendable {
    let type: any CustomPresentationDetent.Type

    static func == (left: Self, right: Self) -> Bool { left.type == right.type }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type)) }
  }

  /// What a custom detent works out its height from.
  @dynamicMemberLookup
  public struct Context {
    public let maxDetentValue: CGFloat
    let environment: EnvironmentValues

    public subscript<Value>(dynamicMember keyPath: KeyPath<EnvironmentValues, Value>) -> Value {
      environment[keyPath: keyPath]
    }
  }

  private let rule: Rule

  /// With the bottom safe area, this share comes to a little over half of the screen.
  private static let mediumShare: CGFloat = Look.current.sheet.mediumShare

  public static let medium: Self = Self(rule: .medium)
  public static let large: Self = Self(rule: .fraction(1))
  public static func fraction(_ fraction: CGFloat) -> Self { Self(rule: .fraction(fraction)) }
  public static func height(_ height: CGFloat) -> Self { Self(rule: .height(height)) }

  public static func custom<Detent: CustomPresentationDetent>(_ type: Detent.Type) -> Self {
    Self(rule: .custom(Custom(type: type)))
  }

  /// The height above the bottom safe area.
  func height(in context: Context) -> CGFloat {
    let most = context.maxDetentValue
    let wanted: CGFloat =
      switch rule {
      case .medium: most * Self.mediumShare
      case .fraction(let fraction): most * fraction
      case .height(let height): height
      case .custom(let custom): custom.type.height(in: context) ?? most
      }
    return max(0, min(most, wanted))
  }
}

/// A detent whose height is worked out.
public protocol CustomPresentationDetent {
  typealias Context = PresentationDetent.Context
  static func height(in context: Context) -> CGFloat?
}
