import CStillsLocales
import Foundation

/// How much room a unit's name takes.
public enum MeasurementUnitWidth: Codable, Hashable, Sendable {
  case narrow, abbreviated, wide
}

/// Names units, which Linux's Foundation can't do.
enum UnitNames {
  /// CLDR's identifiers, by Foundation's symbols.
  private static let identifiers: [String: String] = [
    "km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter", "mi": "mile",
    "yd": "yard",
    "ft": "foot", "in": "inch", "kg": "kilogram", "g": "gram", "mg": "milligram", "lb": "pound",
    "oz": "ounce", "st": "stone", "L": "liter", "mL": "milliliter", "gal": "gallon", "cup": "cup",
    "fl oz": "fluid-ounce", "tbsp": "tablespoon", "tsp": "teaspoon", "hr": "hour", "min": "minute",
    "s": "second", "ms": "millisecond", "°C": "celsius", "°F": "fahrenheit", "K": "kelvin",
    "°": "degree",
    "km/h": "kilometer-per-hour", "mph": "mile-per-hour", "m/s": "meter-per-second", "kn": "knot",
    "kCal": "foodcalorie", "cal": "calorie", "kJ": "kilojoule", "J": "joule",
    "kWh": "kilowatt-hour",
    "W": "watt", "kW": "kilowatt", "V": "volt", "A": "ampere", "Hz": "hertz", "hPa": "hectopascal",
    "B": "byte", "kB": "kilobyte", "MB": "megabyte", "GB": "gigabyte", "TB": "terabyte",
  ]

  /// The name that follows a value. Only the wide one depends on the value and the locale.
  static func name(of unit: Unit, after value: Double, width: MeasurementUnitWidth, locale: Locale)
    -> String
  {
    var name = [UInt8](repeating: 0, count: Int(StillsLocaleTextSize))
    guard width == .wide, let identifier = identifiers[unit.symbol],
      stills_unit_name(locale.identifier, identifier, value, &name)
    else { return unit.symbol == "kCal" ? "kcal" : unit.symbol }
    return String(decoding: name.prefix { $0 != 0 }, as: UTF8.self)
  }

  /// `number` is the value as it is shown.
  static func text(
    number: String, value: Double, unit: Unit, width: MeasurementUnitWidth, locale: Locale
  ) -> String {
    // Grammar goes by what is shown: 0.98 may read "1", and 1 may read "1.0", which is plural.
    let shown = Int(number).map(Double.init) ?? (value == 1 ? 1.5 : value)
    let name = name(of: unit, after: shown, width: width, locale: locale)
    return number + (width == .narrow || name.hasPrefix("°") ? "" : " ") + name
  }

  /// The measurement in the locale's customary units: the largest in which it is at least 1.
  static func customary(_ value: Double, _ unit: Unit, locale: Locale, isPersonal: Bool = false)
    -> (value: Double, unit: Unit)
  {
    let isUS = locale.measurementSystem == .us
    let candidates: [Dimension] =
      switch unit {
      case is UnitLength where isPersonal: [isUS ? UnitLength.feet : UnitLength.centimeters]
      case is UnitLength:
        isUS
          ? [UnitLength.miles, UnitLength.feet, UnitLength.inches]
          : [UnitLength.kilometers, UnitLength.meters, UnitLength.centimeters]
      case is UnitMass:
        isUS ? [UnitMass.pounds, UnitMass.ounces] : [UnitMass.kilograms, UnitMass.grams]
      case is UnitTemperature: [isUS ? UnitTemperature.fahrenheit : UnitTemperature.celsius]
      case is UnitSpeed: [isUS ? UnitSpeed.milesPerHour : UnitSpeed.kilometersPerHour]
      case is UnitDuration: [UnitDuration.hours, UnitDuration.minutes, UnitDuration.seconds]
      default: []
      }
    guard let base = (unit as? Dimension)?.converter.baseUnitValue(fromValue: value) else {
      return (value, unit)
    }
    let converted: [(value: Double, unit: Unit)] = candidates.map {
      ($0.converter.value(fromBaseUnitValue: base), $0)
    }
    return converted.first { abs($0.value) >= 1 } ?? converted.last ?? (value, unit)
  }
}
