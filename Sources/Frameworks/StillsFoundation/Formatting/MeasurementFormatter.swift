import Foundation

/// Writes a measurement with its unit.
open class MeasurementFormatter: Formatter {
  /// Which unit is shown.
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let providedUnit: Self = Self(rawValue: 1)
    public static let naturalScale: Self = Self(rawValue: 2)
    public static let temperatureWithoutUnit: Self = Self(rawValue: 4)
  }

  open var unitOptions: UnitOptions = []
  open var unitStyle: UnitStyle = .medium
  open var locale: Locale! = .current { didSet { numberFormatter?.locale = locale } }
  open var numberFormatter: NumberFormatter! = {
    let formatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()

  private var width: MeasurementUnitWidth {
    unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .abbreviated
  }

  open func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
    var value: Double = measurement.value
    var unit: Unit = measurement.unit
    if unitOptions.isDisjoint(with: [.providedUnit, .temperatureWithoutUnit]) {
      (value, unit) = UnitNames.customary(value, unit, locale: locale ?? .current)
    }
    let number = numberFormatter?.string(from: NSNumber(value: value)) ?? String(value)
    if unit is UnitTemperature, unitOptions.contains(.temperatureWithoutUnit) {
      return number + "°"
    }
    return UnitNames.text(
      number: number, value: value, unit: unit, width: width, locale: locale ?? .current)
  }

  open func string(from unit: Unit) -> String {
    UnitNames.name(of: unit, after: 2, width: width, locale: locale ?? .current)
  }
}
