import Foundation

/// What a measurement is of, which decides the unit that it is shown in.
public enum MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  case general, asProvided, person, personHeight, personWeight, road, weather, wind, food, workout
  case barometric, rainfall, snowfall, visibility, focalLength, liquid
}

extension Measurement where UnitType: Dimension {
  /// Writes a measurement in the locale's customary unit.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public typealias UnitWidth = MeasurementUnitWidth

    public var width: UnitWidth
    public var locale: Locale
    public var usage: MeasurementFormatUnitUsage<UnitType>
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?
    public var hidesScaleName: Bool

    public init(
      width: UnitWidth, locale: Locale = .current,
      usage: MeasurementFormatUnitUsage<UnitType> = .general, hidesScaleName: Bool = false,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      self.width = width
      self.locale = locale
      self.usage = usage
      self.hidesScaleName = hidesScaleName
      self.numberFormatStyle = numberFormatStyle
    }

    public func locale(_ locale: Locale) -> Self {
      var copy = self
      copy.locale = locale
      return copy
    }

    public func format(_ measurement: Measurement<UnitType>) -> String {
      var value: Double = measurement.value
      var unit: Unit = measurement.unit
      var digits: FloatingPointFormatStyle<Double> = .number
      if usage != .asProvided {
        (value, unit) = UnitNames.customary(
          value, unit, locale: locale, isPersonal: usage == .personHeight)
        // ICU's rounding after a conversion: whole numbers, but at least two significant digits.
        digits = digits.precision(abs(value) < 10 ? .significantDigits(1...2) : .fractionLength(0))
      }
      let number = (numberFormatStyle ?? digits).locale(locale).format(value)
      if unit is UnitTemperature, hidesScaleName || width == .narrow && unit.symbol == "°F" {
        return number + "°"
      }
      return UnitNames.text(number: number, value: value, unit: unit, width: width, locale: locale)
    }
  }

  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }

  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput
  where S.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle {
  public static func measurement<UnitType>(
    width: MeasurementUnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(
      width: width, usage: usage, hidesScaleName: hidesScaleName,
      numberFormatStyle: numberFormatStyle)
  }
}
