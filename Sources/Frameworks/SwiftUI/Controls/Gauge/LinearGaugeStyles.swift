import StillsLook

public struct DefaultGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    LinearCapacityGaugeStyle().makeBody(configuration: configuration)
  }
}

/// A thick bar that fills, between its labels.
public struct LinearCapacityGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: Look.current.gauge.spacing) {
      configuration.visibleLabel
      configuration.betweenBounds(
        Track(
          fraction: configuration.value, thickness: Look.current.gauge.thickness,
          color: Color(system: .tertiaryFill)))
      configuration.currentValueLabel
    }
  }
}

/// A thin bar that fills, with leading labels.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.betweenBounds(
      VStack(alignment: .leading, spacing: Look.current.gauge.accessorySpacing) {
        configuration.visibleLabel
        Track(
          fraction: configuration.value, thickness: Look.current.gauge.accessoryCapacityThickness
        ).accessoryTint()
        configuration.currentValueLabel.defaultFont(.caption).defaultForegroundStyle(
          Color.secondary)
      })
  }
}

/// A bar with a dot at the value.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    HStack {
      configuration.minimumValueLabel ?? configuration.currentValueLabel
      GeometryReader { geometry in
        let start = (geometry.size.width - Self.thickness) * configuration.value
        Capsule().fill(.tint)
          .gaugeMarker(
            diameter: Self.thickness,
            at: CGPoint(x: start + Self.thickness / 2, y: Self.thickness / 2))
      }
      .frame(height: Self.thickness)
      .accessoryTint()
      configuration.maximumValueLabel
    }
    .defaultFont(.body.weight(.semibold))
  }

  private static let thickness: CGFloat = Look.current.gauge.accessoryThickness
}

extension GaugeStyleConfiguration {
  @MainActor var visibleLabel: some View {
    EnvironmentReader { if $0.labelsVisibility != .hidden { label } }
  }

  @MainActor fileprivate func betweenBounds(_ bar: some View) -> some View {
    HStack {
      minimumValueLabel
      bar
      maximumValueLabel
    }
  }
}

extension View {
  /// Accessory gauges take the foreground's colour, not the accent, unless they are tinted.
  func accessoryTint() -> some View {
    transformEnvironment(\.tint) { $0 = $0 ?? AnyShapeStyle(ForegroundStyle()) }
  }

  /// Cuts a gap into a gauge's track, and puts a dot in it.
  func gaugeMarker(diameter: CGFloat, at center: CGPoint) -> some View {
    overlay {
      Circle().fill(Color.black).frame(width: diameter * 2, height: diameter * 2).position(center)
        .blendMode(.destinationOut)
    }
    .compositingGroup()
    .overlay { Circle().frame(width: diameter, height: diameter).position(center) }
  }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
  public static var automatic: Self { Self() }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
  public static var linearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
  public static var accessoryLinearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
  public static var accessoryLinear: Self { Self() }
}
