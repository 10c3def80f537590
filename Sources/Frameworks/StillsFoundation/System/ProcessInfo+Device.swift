import Foundation

extension ProcessInfo {
  public enum ThermalState: Int, Sendable {
    case nominal, fair, serious, critical
  }

  public static let thermalStateDidChangeNotification: Notification.Name = Notification.Name(
    "NSProcessInfoThermalStateDidChangeNotification")

  public var thermalState: ThermalState { .nominal }
  public var isLowPowerModeEnabled: Bool { false }
  public var isiOSAppOnMac: Bool { false }
  public var isMacCatalystApp: Bool { false }

  public struct ActivityOptions: OptionSet, Sendable {
    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }

    public static let background: Self = Self(rawValue: 0xFF)
    public static let userInitiated: Self = Self(rawValue: 0xFF_FFFF)
    public static let idleSystemSleepDisabled: Self = Self(rawValue: 1 << 20)
    public static let idleDisplaySleepDisabled: Self = Self(rawValue: 1 << 40)
    public static let latencyCritical: Self = Self(rawValue: 0xFF << 32)
  }

  public func beginActivity(options: ActivityOptions, reason: String) -> any NSObjectProtocol {
    NSObject()
  }
  public func endActivity(_ activity: any NSObjectProtocol) {}

  public func performExpiringActivity(
    withReason reason: String, using block: @escaping @Sendable (Bool) -> Void
  ) {
    DispatchQueue.global().async { block(false) }
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension Notification.Name {
  public static let NSProcessInfoPowerStateDidChange: Self = Self(
    "NSProcessInfoPowerStateDidChangeNotification")
  public static let NSSystemClockDidChange: Self = Self("NSSystemClockDidChangeNotification")
}
