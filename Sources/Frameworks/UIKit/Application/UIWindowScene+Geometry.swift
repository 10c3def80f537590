import StillsSupport

/// Limits on a window that can be resized, which an iPhone's can't.
@MainActor @preconcurrency open class UISceneSizeRestrictions: NSObject {
  open var minimumSize: CGSize = .zero
  open var maximumSize: CGSize = .zero
  open var allowsFullScreen: Bool = true
}

extension UIWindowScene {
  @MainActor public final class Geometry: NSObject {
    public var interfaceOrientation: UIInterfaceOrientation { .current }
    public var coordinateSpace: any UICoordinateSpace { UIApplication.shared.scene.coordinateSpace }
  }

  @MainActor public class GeometryPreferences: NSObject {
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    public final class iOS: GeometryPreferences {
      public var interfaceOrientations: UIInterfaceOrientationMask?

      public init(interfaceOrientations: UIInterfaceOrientationMask? = nil) {
        self.interfaceOrientations = interfaceOrientations
      }
    }
  }

  public var effectiveGeometry: Geometry { Geometry() }
  public var sizeRestrictions: UISceneSizeRestrictions? { nil }

  /// A picture keeps the orientation that its preview asks for.
  public func requestGeometryUpdate(
    _ preferences: GeometryPreferences, errorHandler: ((any Error) -> Void)? = nil
  ) {
    guard let wanted = (preferences as? GeometryPreferences.iOS)?.interfaceOrientations,
      wanted.isDisjoint(with: interfaceOrientation.isLandscape ? .landscape : .portrait)
    else { return }
    Diagnostics.warn("requestGeometryUpdate doesn't turn the screen")
  }
}
