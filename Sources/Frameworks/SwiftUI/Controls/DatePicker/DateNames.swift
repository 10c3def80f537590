/// Writes dates in the locale, calendar and time zone of an environment.
struct DateNames {
  let calendar: Calendar
  private let locale: Locale

  init(in environment: EnvironmentValues) {
    var calendar = environment.calendar
    calendar.locale = environment.locale
    calendar.timeZone = environment.timeZone
    self.calendar = calendar
    locale = environment.locale
  }

  func string(from value: Date, date: DateFormatter.Style, time: DateFormatter.Style) -> String {
    let formatter = formatter
    formatter.dateStyle = date
    formatter.timeStyle = time
    return formatter.string(from: value)
  }

  func string(from value: Date, pattern: String) -> String {
    let formatter = formatter
    formatter.dateFormat = pattern
    return formatter.string(from: value)
  }

  /// The locale's pattern for some fields, such as "MMMM d, y" for "yMMMMd".
  func pattern(for fields: String) -> String {
    DateFormatter.dateFormat(fromTemplate: fields, options: 0, locale: locale) ?? fields
  }

  /// The letters of a pattern's fields, in order, without its quoted text.
  func letters(for fields: String) -> String {
    pattern(for: fields).split(separator: "'", omittingEmptySubsequences: false).enumerated()
      .filter { $0.offset.isMultiple(of: 2) }.map(\.element).joined()
  }

  func digits(_ number: Int, atLeast length: Int = 1) -> String {
    number.formatted(.number.precision(.integerLength(length...)).grouping(.never).locale(locale))
  }

  private var formatter: DateFormatter {
    let formatter = DateFormatter()
    formatter.locale = locale
    formatter.calendar = calendar
    formatter.timeZone = calendar.timeZone
    return formatter
  }
}
