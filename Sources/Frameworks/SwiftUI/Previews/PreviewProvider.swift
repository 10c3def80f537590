import SwiftUICore

/// A type whose `previews` are drawn, one picture for each view in them.
@MainActor @preconcurrency
public protocol PreviewProvider {
  associatedtype Previews: View
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
  @MainActor @preconcurrency static var platform: PreviewPlatform? { get }
}

extension PreviewProvider {
  public static var platform: PreviewPlatform? { nil }

  /// The previews one by one, for tests that take their snapshots themselves.
  public static var _allPreviews: [_Preview] {
    let whole = PreviewPart(previews)
    return whole.children(environment: EnvironmentValues()).enumerated().map { index, child in
      _Preview(
        id: index, content: AnyView(SelectedPreview(source: whole, address: child.address)),
        displayName: child.settings.displayName, device: child.settings.device,
        layout: child.settings.layout ?? .device,
        interfaceOrientation: child.settings.orientation ?? .portrait)
    }
  }
}

/// One of a provider's previews.
public struct _Preview: Identifiable {
  public let id: Int
  public let content: AnyView
  public let displayName: String?
  public let device: PreviewDevice?
  public let layout: PreviewLayout
  public let interfaceOrientation: InterfaceOrientation
}

public enum PreviewPlatform: Hashable, Sendable {
  case iOS, macOS, tvOS, watchOS
}
