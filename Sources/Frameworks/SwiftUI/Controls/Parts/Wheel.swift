import StillsLook

/// The drum of a wheel picker: columns over the band that marks the selection.
struct Wheel<Columns: View>: View {
  @ViewBuilder let columns: Columns

  var body: some View {
    HStack(spacing: 0) { columns }
      .frame(
        minWidth: 0, idealWidth: Look.current.wheel.idealWidth, maxWidth: .infinity, minHeight: 0,
        idealHeight: Look.current.wheel.height,
        maxHeight: Look.current.wheel.height
      )
      .background {
        RoundedRectangle(cornerRadius: Look.current.wheel.bandCornerRadius).fill(
          Color(system: .quaternaryFill)
        )
        .frame(height: Look.current.wheel.rowHeight).padding(
          .horizontal, Look.current.wheel.bandMargin)
      }
      .clipped()
      .lineLimit(1)
      .defaultForegroundStyle(Color.primary)
      .environment(\.controlContext, .standard)
      .dimmedWhenDisabled()
  }
}

/// The rows around the selected one, turning away above and below it.
struct WheelColumn<Row: View>: View {
  var alignment: Alignment = .center
  /// The row at a distance from the selected one, if there is any.
  let row: (Int) -> Row?

  var body: some View {
    ZStack(alignment: alignment) {
      ForEach(-3..<4) { distance in
        let turn = WheelTurn.all[abs(distance)]
        row(distance)?
          .frame(height: Look.current.wheel.rowHeight)
          .scaleEffect(x: turn.width, y: turn.height, anchor: anchor)
          .opacity(turn.opacity)
          .offset(y: distance < 0 ? -turn.offset : turn.offset)
      }
    }
  }

  private var anchor: UnitPoint {
    alignment == .leading ? .leading : alignment == .trailing ? .trailing : .center
  }
}

/// How a row looks on a drum of radius 84 that turns by 21° for each row.
private struct WheelTurn {
  let offset: CGFloat
  let width: CGFloat
  let height: CGFloat
  let opacity: Double

  static let all: [WheelTurn] = [
    WheelTurn(offset: 0, width: 1, height: 1, opacity: 0.85),
    WheelTurn(offset: 30, width: 0.95, height: 0.92, opacity: 0.38),
    WheelTurn(offset: 56, width: 0.94, height: 0.72, opacity: 0.34),
    WheelTurn(offset: 75, width: 0.93, height: 0.44, opacity: 0.2),
  ]
}
