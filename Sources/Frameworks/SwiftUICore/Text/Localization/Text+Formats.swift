/// A value that becomes text once the locale, calendar and time zone are known.
package struct FormattedValue: Equatable, @unchecked Sendable {
  /// Everything that the text depends on, for comparing.
  let inputs: [Any]
  let text: (EnvironmentValues) -> Text

  package static func == (left: FormattedValue, right: FormattedValue) -> Bool {
    left.inputs.elementsEqual(right.inputs) { ValueComparison.areSame(erased: $0, $1) }
  }
}

extension Text {
  init(formatting inputs: [Any], text: @escaping (EnvironmentValues) -> Text) {
    self.init(storage: .formatted(FormattedValue(inputs: inputs, text: text)))
  }

  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(formatting: [input, format]) { Text(verbatim: format.adapted(to: $0).format(input)) }
  }

  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == AttributedString {
    self.init(formatting: [input, format]) { Text(format.adapted(to: $0).format(input)) }
  }

  public init<Subject>(_ subject: Subject, formatter: Formatter) {
    self.init(formatting: [subject, formatter]) { environment in
      formatter.adopt(environment)
      return Text(verbatim: formatter.string(for: subject) ?? "")
    }
  }
}

extension FormatStyle {
  /// The style in the environment's locale and, unless it has its own, calendar and time zone.
  func adapted(to environment: EnvironmentValues) -> Self {
    let style = locale(environment.locale)
    guard var dates = style as? Date.FormatStyle else { return style }
    if dates.timeZone == .autoupdatingCurrent { dates.timeZone = environment.timeZone }
    if dates.calendar == .autoupdatingCurrent { dates.calendar = environment.calendar }
    return dates as? Self ?? style
  }
}

extension Formatter {
  /// SwiftUI overwrites these on the caller's own formatter, whatever they were set to.
  fileprivate func adopt(_ environment: EnvironmentValues) {
    let (locale, calendar, zone) = (environment.locale, environment.calendar, environment.timeZone)
    switch self {
    case let dates as DateFormatter:
      (dates.locale, dates.calendar, dates.timeZone) = (locale, calendar, zone)
    case let intervals as DateIntervalFormatter:
      (intervals.locale, intervals.calendar, intervals.timeZone) = (locale, calendar, zone)
    case let dates as ISO8601DateFormatter: dates.timeZone = zone
    case let components as DateComponentsFormatter: components.calendar = calendar
    case let numbers as NumberFormatter: numbers.locale = locale
    case let measurements as MeasurementFormatter:
      (measurements.locale, measurements.numberFormatter.locale) = (locale, locale)
    case let masses as MassFormatter: masses.numberFormatter.locale = locale
    case let lengths as LengthFormatter: lengths.numberFormatter.locale = locale
    case let energies as EnergyFormatter: energies.numberFormatter.locale = locale
    default: break
    }
  }
}
