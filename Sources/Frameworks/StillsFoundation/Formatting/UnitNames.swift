import Foundation

/// How much room a unit's name takes.
public enum MeasurementUnitWidth: Codable, Hashable, Sendable {
  case narrow, abbreviated, wide
}

/// Names units in English. Linux's Foundation has no localized names for them.
enum UnitNames {
  /// Symbol, then the singular, then the plural unless it only adds an s.
  private static let table: String = """
    km=kilometer;m=meter;cm=centimeter;mm=millimeter;mi=mile;yd=yard;ft=foot=feet;in=inch=inches;\
    kg=kilogram;g=gram;mg=milligram;lb=pound;oz=ounce;st=stone;L=liter;mL=milliliter;gal=gallon;\
    cup=cup;fl oz=fluid ounce;tbsp=tablespoon;tsp=teaspoon;hr=hour;min=minute;s=second;\
    ms=millisecond;°C=degree Celsius=degrees Celsius;°F=degree Fahrenheit=degrees Fahrenheit;\
    K=kelvin;°=degree;km/h=kilometer per hour=kilometers per hour;mph=mile per hour=miles per hour;\
    m/s=meter per second=meters per second;kn=knot;kCal=Calorie;cal=calorie;kJ=kilojoule;J=joule;\
    kWh=kilowatt-hour;W=watt;kW=kilowatt;V=volt;A=ampere;Hz=hertz=hertz;hPa=hectopascal;B=byte;\
    kB=kilobyte;MB=megabyte;GB=gigabyte;TB=terabyte
    """

  static func name(of unit: Unit, width: MeasurementUnitWidth, isSingular: Bool) -> String {
    let rows = table.split(separator: ";").lazy.map { $0.split(separator: "=").map(String.init) }
    guard width == .wide, let row = rows.first(where: { $0[0] == unit.symbol }) else {
      return unit.symbol == "kCal" ? "kcal" : unit.symbol
    }
    return isSingular ? row[1] : row.count > 2 ? row[2] : row[1] + "s"
  }

  static func text(number: String, unit: Unit, width: MeasurementUnitWidth) -> String {
    let name = name(of: unit, width: width, isSingular: number == "1")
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
