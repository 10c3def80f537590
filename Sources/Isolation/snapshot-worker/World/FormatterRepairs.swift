import Foundation
import StillsSnapshotModel

/// Mends what Linux's formatters write otherwise than iOS's.
enum FormatterRepairs {
  static func install() throws(PreviewProblem) {
    try MethodTable.replace(
      "$s10Foundation15NumberFormatterC6string4fromSSSgAA8NSNumberC_tF",
      with: "stills_number_string_from", in: NumberFormatter.self)
    try MethodTable.replace(
      "$s10Foundation15NumberFormatterC6string3forSSSgyp_tF", with: "stills_number_string_for",
      in: NumberFormatter.self)
    try MethodTable.replace(
      "$s10Foundation13DateFormatterC6string4fromSS0A10Essentials0B0V_tF",
      with: "stills_date_string_from", in: DateFormatter.self)
  }
}

extension NumberFormatter {
  private static let usualMaximum: [Style: Int] = [
    .none: 0, .percent: 0, .decimal: 3, .currency: 2, .currencyISOCode: 2, .currencyAccounting: 2,
  ]

  @_silgen_name("$s10Foundation15NumberFormatterC6string4fromSSSgAA8NSNumberC_tF")
  private func linuxString(from number: NSNumber) -> String?

  @_silgen_name("$s10Foundation15NumberFormatterC6string3forSSSgyp_tF")
  private func linuxString(for value: Any) -> String?

  @_silgen_name("stills_number_string_for")
  public func deviceString(for value: Any) -> String? {
    (value as? NSNumber).flatMap(deviceString(from:)) ?? linuxString(for: value)
  }

  /// Linux ignores the most fraction digits unless the least are 0, so the number is rounded first.
  @_silgen_name("stills_number_string_from")
  public func deviceString(from number: NSNumber) -> String? {
    guard minimumFractionDigits > 0, !usesSignificantDigits, number.doubleValue.isFinite,
      let usual = Self.usualMaximum[numberStyle], usual != maximumFractionDigits,
      let exact = copy() as? NumberFormatter
    else { return linuxString(from: number) }
    let rounding = NumberFormatter()
    rounding.locale = Locale(identifier: "en_US_POSIX")
    (rounding.roundingMode, rounding.roundingIncrement) = (roundingMode, roundingIncrement)
    (rounding.maximumFractionDigits, rounding.multiplier) = (maximumFractionDigits, multiplier)
    guard let digits = rounding.linuxString(from: number), let rounded = Double(digits) else {
      return linuxString(from: number)
    }
    let needed = digits.drop { $0 != "." }.dropFirst().count
    exact.minimumFractionDigits = max(needed, min(fractionDigitsOfZero, maximumFractionDigits))
    exact.roundingMode = .halfEven
    return exact.linuxString(from: NSNumber(value: rounded / (multiplier?.doubleValue ?? 1)))
  }

  /// `minimumFractionDigits` says 2 for every currency, also for those that have none.
  private var fractionDigitsOfZero: Int {
    guard let plain = copy() as? NumberFormatter else { return minimumFractionDigits }
    (plain.zeroSymbol, plain.minimumIntegerDigits, plain.formatWidth) = (nil, 1, 0)
    return (plain.linuxString(from: 0)?.count(where: \.isNumber) ?? 1) - 1
  }
}

extension DateFormatter {
  @_silgen_name("$s10Foundation13DateFormatterC6string4fromSS0A10Essentials0B0V_tF")
  private func linuxString(from date: Date) -> String

  /// Linux ignores `doesRelativeDateFormatting`.
  @_silgen_name("stills_date_string_from")
  public func deviceString(from date: Date) -> String {
    let whole = linuxString(from: date)
    guard doesRelativeDateFormatting, dateStyle != .none else { return whole }
    var calendar: Calendar = calendar
    calendar.timeZone = timeZone
    let (today, day) = (calendar.startOfDay(for: Date()), calendar.startOfDay(for: date))
    guard abs(calendar.dateComponents([.day], from: today, to: day).day ?? .max) <= 2 else {
      return whole
    }
    let name = Date.AnchoredRelativeFormatStyle(
      anchor: day, allowedFields: [.day], presentation: .named, locale: locale, calendar: calendar,
      capitalizationContext: .beginningOfSentence
    ).format(today)
    // Only some languages have a word for two days from now.
    guard !name.contains(where: \.isNumber) else { return whole }
    let dayOnly = DateFormatter()
    (dayOnly.locale, dayOnly.calendar, dayOnly.timeZone) = (locale, calendar, timeZone)
    dayOnly.dateStyle = dateStyle
    return whole.replacing(dayOnly.linuxString(from: date), with: name)
  }
}
