extension Text {
  /// A way to show a date.
  public struct DateStyle: Hashable, Codable, Sendable {
    fileprivate enum Kind: Hashable, Codable { case time, date, relative, offset, timer }

    fileprivate let kind: Kind

    public static let time: DateStyle = DateStyle(kind: .time)
    public static let date: DateStyle = DateStyle(kind: .date)
    public static let relative: DateStyle = DateStyle(kind: .relative)
    public static let offset: DateStyle = DateStyle(kind: .offset)
    public static let timer: DateStyle = DateStyle(kind: .timer)
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(formatting: [date, style]) { environment in
      let now = Date()
      switch style.kind {
      case .time: return Text(date, format: Date.FormatStyle(time: .shortened))
      case .date: return Text(date, format: Date.FormatStyle(date: .long))
      case .timer: return Self.clock(abs(date.timeIntervalSince(now)), showsHours: true)
      case .relative:
        return Text(verbatim: Self.distance(date, now, .short, units: 2, in: environment))
      case .offset:
        let distance = Self.distance(date, now, .full, units: 1, in: environment)
        return Text(verbatim: (date > now ? "-" : "+") + distance)
      }
    }
  }

  public init(_ dates: ClosedRange<Date>) {
    self.init(formatting: [dates]) { environment in
      var calendar = environment.calendar
      calendar.timeZone = environment.timeZone
      let style = Date.IntervalFormatStyle(
        locale: environment.locale, calendar: calendar, timeZone: calendar.timeZone)
      let isOneDay = calendar.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
      let format = isOneDay ? style.hour().minute() : style.month(.abbreviated).day()
      return Text(verbatim: format.format(dates.lowerBound..<dates.upperBound))
    }
  }

  public init(_ interval: DateInterval) {
    self.init(interval.start...interval.end)
  }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true,
    showsHours: Bool = true
  ) {
    self.init(formatting: [timerInterval, pauseTime as Any, countsDown, showsHours]) { _ in
      let start = timerInterval.lowerBound
      let end = timerInterval.upperBound
      let now = max(start, min(Date(), pauseTime ?? end, end))
      let seconds =
        countsDown ? end.timeIntervalSince(now).rounded(.up) : now.timeIntervalSince(start)
      return Self.clock(seconds, showsHours: showsHours)
    }
  }

  private static func clock(_ interval: TimeInterval, showsHours: Bool) -> Text {
    let seconds = Int(exactly: interval.rounded(.down)) ?? 0
    let hasHours = showsHours && seconds >= 3600
    return Text(
      Duration.seconds(seconds),
      format: .time(pattern: hasHours ? .hourMinuteSecond : .minuteSecond))
  }

  private static func distance(
    _ first: Date, _ second: Date, _ style: DateComponentsFormatter.UnitsStyle, units: Int,
    in environment: EnvironmentValues
  ) -> String {
    var calendar = environment.calendar
    calendar.locale = environment.locale
    let formatter = DateComponentsFormatter()
    formatter.calendar = calendar
    formatter.unitsStyle = style
    formatter.maximumUnitCount = units
    formatter.allowedUnits = [.year, .month, .day, .hour, .minute, .second]
    return formatter.string(from: min(first, second), to: max(first, second)) ?? ""
  }
}
