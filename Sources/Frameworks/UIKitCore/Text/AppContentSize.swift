import Synchronization

/// The app's own text size, while a test overrides that of the views in its picture.
///
/// On iOS a font that is asked for without traits has the app's size, whatever is overridden.
package enum AppContentSize {
  private static let kept: Mutex<Int?> = Mutex(nil)

  /// Nil if the picture's size is the app's, as in a preview.
  package static var index: Int? { kept.withLock { $0 } }

  package static func keeping<Result>(_ index: Int, during work: () throws -> Result) rethrows
    -> Result
  {
    let outer = Self.index
    kept.withLock { $0 = outer ?? index }
    defer { kept.withLock { $0 = outer } }
    return try work()
  }
}
