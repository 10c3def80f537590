import Foundation

/// Writes a date as its distance from another, in the largest whole unit.
open class RelativeDateTimeFormatter: Formatter {
  public enum DateTimeStyle: Int, Sendable {
    case numeric, named
  }

  public enum UnitsStyle: Int, Sendable {
    case full, spellOut, short, abbreviated
  }

  private static let units: [(Calendar.Component, Date.RelativeFormatStyle.Field)] = [
    (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour),
    (.minute, .minute), (.second, .second),
  ]

  open var dateTimeStyle: DateTimeStyle = .numeric
  open var unitsStyle: UnitsStyle = .full
  open var formattingContext: Context = .unknown
  open var calendar: Calendar! = .current
  open var locale: Locale! = .current

  open func localizedString(for date: Date, relativeTo reference: Date) -> String {
    let units = Set(Self.units.map(\.0))
    let distance = (calendar ?? .current).dateComponents(units, from: reference, to: date)
    return string(from: distance, reference: reference)
  }

  open func localizedString(fromTimeInterval interval: TimeInterval) -> String {
    let now = Date()
    return localizedString(for: now + interval, relativeTo: now)
  }

  open func localizedString(from components: DateComponents) -> String {
    string(from: components, reference: Date())
  }

  open override func string(for value: Any?) -> String? {
    (value as? Date).map { localizedString(for: $0, relativeTo: Date()) }
  }

  private func string(from distance: DateComponents, reference: Date) -> String {
    let calendar: Calendar = calendar ?? .current
    let (unit, field) =
      Self.units.first { distance.value(for: $0.0) ?? 0 != 0 } ?? (.second, .second)
    let date = calendar.date(byAdding: unit, value: distance.value(for: unit) ?? 0, to: reference)
    let style: Date.RelativeFormatStyle.UnitsStyle =
      switch unitsStyle {
      case .full: .wide
      case .spellOut: .spellOut
      case .short: .abbreviated
      case .abbreviated: .narrow
      }
    let isCapitalized = formattingContext == .beginningOfSentence
    return Date.AnchoredRelativeFormatStyle(
      anchor: date ?? reference, allowedFields: [field],
      presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: style,
      locale: locale ?? .current, calendar: calendar,
      capitalizationContext: isCapitalized ? .beginningOfSentence : .unknown
    ).format(reference)
  }
}
