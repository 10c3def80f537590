import StillsLook

/// A note at the end of a row, or on a tab.
package struct BadgeTrait: _ViewTraitKey {
  package static var defaultValue: Text? { nil }
}

public struct BadgeProminence: Hashable, Sendable {
  fileprivate let level: Int

  public static let decreased: Self = Self(level: -1)
  public static let standard: Self = Self(level: 0)
  public static let increased: Self = Self(level: 1)
}

private struct BadgeProminenceKey: EnvironmentKey, _ViewTraitKey {
  static let defaultValue: BadgeProminence? = nil
}

extension EnvironmentValues {
  public var badgeProminence: BadgeProminence {
    get { self[BadgeProminenceKey.self] ?? .standard }
    set { self[BadgeProminenceKey.self] = newValue }
  }
}

/// The badge of a list's row.
struct RowBadge: View {
  @Environment(\.badgeProminence) private var outerProminence: BadgeProminence
  let row: Subview

  var body: some View {
    let badge = row[BadgeTrait.self]?.lineLimit(1)
    if row[BadgeProminenceKey.self] ?? outerProminence == .increased {
      badge.defaultForegroundStyle(Color.white).padding(.horizontal, Look.current.list.badgePadding)
        .frame(minWidth: Look.current.list.badgeWidth)
        .background(.red, in: .capsule)
    } else {
      badge.defaultForegroundStyle(Color.secondary)
    }
  }
}

extension View {
  public func badge(_ label: Text?) -> some View { _trait(BadgeTrait.self, label) }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text("\(count)")) }

  @_disfavoredOverload
  public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }

  @_disfavoredOverload
  public func badge<Title: StringProtocol>(_ label: Title?) -> some View {
    badge(label.map { Text($0) })
  }

  public func badgeProminence(_ prominence: BadgeProminence) -> some View {
    environment(\.badgeProminence, prominence)._trait(BadgeProminenceKey.self, prominence)
  }
}
