import Synchronization

/// The device and settings that a picture is made for.
package struct Traits: Hashable, Sendable {
  package var device: Device
  package var isLandscape: Bool
  package var scale: Double
  package var isDark: Bool
  package var isRightToLeft: Bool
  /// The Dynamic Type size, from 0 (extra small) through 3 (large) to 11.
  package var contentSizeIndex: Int
  package var localeIdentifier: String

  package init(
    device: Device = .standard, isLandscape: Bool = false, scale: Double? = nil,
    isDark: Bool = false, isRightToLeft: Bool = false, contentSizeIndex: Int = 3,
    localeIdentifier: String = "en_US"
  ) {
    self.device = device
    self.isLandscape = isLandscape
    self.scale = scale ?? device.scale
    self.isDark = isDark
    self.isRightToLeft = isRightToLeft
    self.contentSizeIndex = contentSizeIndex
    self.localeIdentifier = localeIdentifier
  }

  package var screen: Device.Screen { device.screen(isLandscape: isLandscape) }

  /// What `UIScreen`, `UIDevice` and other code with no environment of its own see.
  package static var current: Traits {
    get { stored.withLock { $0 } ?? Traits() }
    set { stored.withLock { $0 = newValue } }
  }

  /// Starts as nil because Swift 6.3 lays a constant `Traits` out wrongly inside a static mutex.
  private static let stored: Mutex<Traits?> = Mutex(nil)
}
