import StillsLook

/// An open ring with a dot at the value.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let dial = Dial(
      startDegrees: Look.current.gauge.startDegrees, sweepDegrees: Look.current.gauge.sweepDegrees)
    EnvironmentReader { environment in
      dial.stroke(dial.bending(environment.tint), style: Dial.stroke)
        .gaugeMarker(diameter: Dial.stroke.lineWidth, at: dial.point(at: configuration.value))
    }
    .frame(width: Dial.side, height: Dial.side)
    // Mirrored as a picture, so that a gradient turns with the arc.
    .environment(\.layoutDirection, .leftToRight)
    .flipsForRightToLeftLayoutDirection(true)
    .overlay {
      configuration.currentValueLabel.dialText(
        size: Look.current.gauge.valueFontSize, width: Look.current.gauge.valueWidth)
    }
    .overlay(alignment: .bottom) {
      HStack(spacing: 0) {
        if let minimum = configuration.minimumValueLabel {
          minimum
          Spacer(minLength: 2)
          configuration.maximumValueLabel
        } else {
          configuration.visibleLabel
        }
      }
      .dialText(size: Look.current.gauge.labelFontSize, width: Look.current.gauge.labelWidth)
    }
  }
}

/// A closed ring that fills from the top.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ZStack {
      Circle().strokeBorder(.tint, lineWidth: Dial.stroke.lineWidth).opacity(
        Look.current.gauge.ringOpacity)
      if configuration.value > 0 {
        Dial(startDegrees: -90, sweepDegrees: 360 * configuration.value).stroke(
          .tint, style: Dial.stroke)
      }
      (configuration.currentValueLabel ?? configuration.label).dialText(
        size: Look.current.gauge.capacityFontSize, width: Look.current.gauge.valueWidth)
    }
    .frame(width: Dial.side, height: Dial.side)
    .accessoryTint()
  }
}

/// An arc of a gauge's ring, clockwise from three o'clock.
private struct Dial: Shape {
  static let side: CGFloat = Look.current.gauge.dialSide
  static let stroke: StrokeStyle = StrokeStyle(
    lineWidth: Look.current.gauge.dialThickness, lineCap: .round)

  let startDegrees: Double
  let sweepDegrees: Double

  func path(in rect: CGRect) -> Path {
    var path = Path()
    path.addArc(
      center: CGPoint(x: rect.midX, y: rect.midY), radius: (rect.width - Self.stroke.lineWidth) / 2,
      startAngle: .degrees(startDegrees), endAngle: .degrees(startDegrees + sweepDegrees),
      clockwise: false)
    return path
  }

  func point(at fraction: Double) -> CGPoint {
    Dial(startDegrees: startDegrees, sweepDegrees: sweepDegrees * fraction)
      .path(in: CGRect(x: 0, y: 0, width: Self.side, height: Self.side)).currentPoint ?? .zero
  }

  /// A plain gradient runs along the arc.
  func bending(_ tint: AnyShapeStyle?) -> AnyShapeStyle {
    guard let gradient = tint?.base as? Gradient else {
      return tint ?? AnyShapeStyle(ForegroundStyle())
    }
    return AnyShapeStyle(
      AngularGradient(
        gradient: gradient, center: .center, startAngle: .degrees(startDegrees),
        endAngle: .degrees(startDegrees + sweepDegrees)))
  }
}

extension View {
  fileprivate func dialText(size: CGFloat, width: CGFloat) -> some View {
    defaultFont(.system(size: size, weight: .medium))
      .lineLimit(1).minimumScaleFactor(Look.current.gauge.leastTextScale).labelStyle(.iconOnly)
      .frame(width: width)
  }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
  public static var accessoryCircular: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
  public static var accessoryCircularCapacity: Self { Self() }
}
