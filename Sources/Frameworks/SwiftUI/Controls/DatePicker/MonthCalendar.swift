import StillsLook

/// One month's days under its name, with the selected ones marked.
struct MonthCalendar: View {
  @Environment(\.self) private var environment: EnvironmentValues
  /// Any moment in it.
  let month: Date
  let selected: [Date]
  let minimumDate: Date?
  let maximumDate: Date?

  /// The weeks share this, so that every month is equally high.
  private static let gridHeight: CGFloat = Look.current.datePicker.gridHeight

  var body: some View {
    let names = DateNames(in: environment)
    let weeks = Self.weeks(of: month, in: names.calendar)
    let rowHeight = Self.gridHeight / CGFloat(max(5, weeks.count))
    VStack(spacing: 0) {
      heading(names, days: weeks.joined().compactMap { $0 }).frame(
        height: Look.current.datePicker.headingHeight)
      weekdays(names.calendar).frame(height: Look.current.datePicker.weekdaysHeight)
      VStack(spacing: 0) {
        ForEach(weeks.indices, id: \.self) { week in
          HStack(spacing: 0) {
            ForEach(weeks[week].indices, id: \.self) { weekday in
              ZStack { if let day = weeks[week][weekday] { cell(day, names) } }
                .frame(minWidth: 0, maxWidth: .infinity)
                .frame(height: rowHeight)
            }
          }
        }
      }
      .frame(height: Self.gridHeight, alignment: .top)
    }
    .frame(
      minWidth: Look.current.datePicker.leastWidth, idealWidth: Look.current.datePicker.idealWidth,
      maxWidth: .infinity
    )
    .lineLimit(1)
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    .environment(\.controlContext, .standard)
    .dimmedWhenDisabled()
  }

  /// Rows of seven, with nil for the days of other months.
  static func weeks(of month: Date, in calendar: Calendar) -> [[Date?]] {
    guard let start = calendar.dateInterval(of: .month, for: month)?.start,
      let count = calendar.range(of: .day, in: .month, for: month)?.count
    else { return [] }
    let blanks = (calendar.component(.weekday, from: start) - calendar.firstWeekday + 7) % 7
    return stride(from: -blanks, to: count, by: 7).map { first in
      (first..<first + 7).map { day in
        (0..<count).contains(day) ? calendar.date(byAdding: .day, value: day, to: start) : nil
      }
    }
  }

  private func heading(_ names: DateNames, days: [Date]) -> some View {
    func arrow(_ shape: Strokes, from day: Date?, by step: Int) -> some View {
      let next = day.flatMap { names.calendar.date(byAdding: .day, value: step, to: $0) }
      return shape.mark(
        width: Look.current.datePicker.arrowWidth, height: Look.current.datePicker.arrowHeight,
        thickness: Look.current.datePicker.arrowThickness
      )
      .foregroundStyle(next.map { isOffered($0, names.calendar) } == true ? tint : unavailable)
    }
    return HStack(spacing: 0) {
      Text(verbatim: names.string(from: month, pattern: names.pattern(for: "yMMMM")))
        .font(.headline).foregroundStyle(Color.primary)
      Strokes.forward.mark(
        width: Look.current.datePicker.titleMarkWidth,
        height: Look.current.datePicker.titleMarkHeight,
        thickness: Look.current.datePicker.titleMarkThickness
      ).foregroundStyle(.tint).padding(
        .leading, Look.current.datePicker.titleMarkSpacing)
      Spacer()
      arrow(.backward, from: days.first, by: -1).padding(
        .trailing, Look.current.datePicker.arrowSpacing)
      arrow(.forward, from: days.last, by: 1)
    }
    .padding(.horizontal, Look.current.datePicker.calendarPadding)
  }

  private func weekdays(_ calendar: Calendar) -> some View {
    let symbols = calendar.shortStandaloneWeekdaySymbols
    return HStack(spacing: 0) {
      ForEach(symbols.indices, id: \.self) { column in
        Text(verbatim: symbols[(column + calendar.firstWeekday - 1) % symbols.count])
          .frame(minWidth: 0, maxWidth: .infinity)
      }
    }
    .font(.footnote.weight(.semibold))
    .minimumScaleFactor(Look.current.datePicker.leastTextScale)
    .textCase(.uppercase)
    .foregroundStyle(unavailable)
  }

  private func cell(_ day: Date, _ names: DateNames) -> some View {
    let calendar = names.calendar
    let isSelected = selected.contains { calendar.isDate($0, inSameDayAs: day) }
    let isToday = calendar.isDate(day, inSameDayAs: Date())
    let plain = isOffered(day, calendar) ? AnyShapeStyle(Color.primary) : unavailable
    let faint =
      environment.colorScheme == .dark
      ? Look.current.datePicker.darkSelectionOpacity : Look.current.datePicker.selectionOpacity
    return ZStack {
      if isSelected {
        Circle().fill(.tint).opacity(isToday ? 1 : faint).frame(
          maxWidth: Look.current.datePicker.largestSelectionSide)
      }
      Text(verbatim: names.digits(calendar.component(.day, from: day)))
        .font(.title3.weight(isSelected ? .semibold : .regular))
        .foregroundStyle(
          isSelected && isToday ? AnyShapeStyle(Color.white) : isSelected || isToday ? tint : plain)
    }
  }

  private func isOffered(_ day: Date, _ calendar: Calendar) -> Bool {
    day >= minimumDate.map(calendar.startOfDay) ?? day && day <= maximumDate ?? day
  }

  private var tint: AnyShapeStyle { AnyShapeStyle(.tint) }
  private var unavailable: AnyShapeStyle { AnyShapeStyle(Color(system: .tertiaryLabel)) }
}
