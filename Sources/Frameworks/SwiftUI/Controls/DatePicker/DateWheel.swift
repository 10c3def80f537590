import StillsLook

/// The wheels of a date picker, in the locale's order.
struct DateWheel: View {
  private struct Column {
    let width: CGFloat
    let alignment: Alignment
    /// The text at a distance from the selected row.
    let text: (Int) -> String?
  }

  @Environment(\.self) private var environment: EnvironmentValues
  let date: Date
  let components: DatePickerComponents

  var body: some View {
    let columns = columns(DateNames(in: environment))
    Wheel {
      ForEach(columns.indices, id: \.self) { index in
        let column = columns[index]
        WheelColumn(alignment: column.alignment) { column.text($0).map { Text(verbatim: $0) } }
          .frame(width: column.width, alignment: column.alignment)
          .padding(.horizontal, Look.current.wheel.columnPadding)
      }
    }
    .font(.system(size: Look.current.wheel.dateFontSize))
    .foregroundStyle(Color.primary)
    .minimumScaleFactor(Look.current.wheel.leastTextScale)
  }

  private func columns(_ names: DateNames) -> [Column] {
    guard components.contains(.hourAndMinute) else { return dateColumns(names) }
    let pattern = names.pattern(for: "EEEMMMd").replacingOccurrences(of: ",", with: "")
    let day = Column(width: Look.current.wheel.weekdayWidth, alignment: .trailing) { distance in
      names.calendar.date(byAdding: .day, value: distance, to: date).map {
        names.calendar.isDate($0, inSameDayAs: Date())
          ? "Today" : names.string(from: $0, pattern: pattern)
      }
    }
    return (components.contains(.date) ? [day] : []) + timeColumns(names)
  }

  private func dateColumns(_ names: DateNames) -> [Column] {
    let calendar = names.calendar
    let order = Array(names.letters(for: "yMMMMd"))
    let months = calendar.standaloneMonthSymbols
    let month = Column(width: Look.current.wheel.monthWidth, alignment: .leading) { distance in
      months.isEmpty
        ? nil : months[wrapped(calendar.component(.month, from: date) - 1 + distance, months.count)]
    }
    let day = Column(width: Look.current.wheel.dayWidth, alignment: .trailing) { distance in
      names.digits(1 + wrapped(calendar.component(.day, from: date) - 1 + distance, 31))
    }
    let year = Column(width: Look.current.wheel.yearWidth, alignment: .center) { distance in
      names.digits(calendar.component(.year, from: date) + distance)
    }
    let fields: [(letter: Character, column: Column)] = [("M", month), ("d", day), ("y", year)]
    return fields.sorted {
      order.firstIndex(of: $0.letter) ?? 0 < order.firstIndex(of: $1.letter) ?? 0
    }
    .map(\.column)
  }

  private func timeColumns(_ names: DateNames) -> [Column] {
    let calendar = names.calendar
    let hour = calendar.component(.hour, from: date)
    let hasPeriods = names.letters(for: "jm").contains { $0 == "h" || $0 == "K" }
    let hours = Column(width: Look.current.wheel.timeWidth, alignment: .trailing) { distance in
      hasPeriods
        ? names.digits(1 + wrapped(hour - 1 + distance, 12))
        : names.digits(wrapped(hour + distance, 24), atLeast: 2)
    }
    let minutes = Column(width: Look.current.wheel.timeWidth, alignment: .center) { distance in
      names.digits(wrapped(calendar.component(.minute, from: date) + distance, 60), atLeast: 2)
    }
    let periods = Column(width: Look.current.wheel.periodWidth, alignment: .leading) { distance in
      [0: calendar.amSymbol, 1: calendar.pmSymbol][hour / 12 + distance]
    }
    // A time reads from left to right in every language.
    let time = environment.layoutDirection == .rightToLeft ? [minutes, hours] : [hours, minutes]
    return hasPeriods ? time + [periods] : time
  }

  private func wrapped(_ number: Int, _ count: Int) -> Int { (number % count + count) % count }
}
