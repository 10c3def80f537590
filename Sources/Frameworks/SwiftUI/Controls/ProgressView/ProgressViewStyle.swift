import StillsLook

/// The look of a progress view.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct ProgressViewStyleConfiguration {
  public typealias Label = _StyleContent
  public typealias CurrentValueLabel = _StyleContent

  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?

  package init(fractionCompleted: Double?, label: Label?, currentValueLabel: CurrentValueLabel?) {
    self.fractionCompleted = fractionCompleted
    self.label = label
    self.currentValueLabel = currentValueLabel
  }
}

/// A bar if the progress is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

/// A bar between its labels.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  nonisolated public init() {
    tint = nil
  }

  nonisolated public init(tint: Color) {
    self.tint = tint
  }

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let showsLabels = environment.labelsVisibility != .hidden
      VStack(alignment: .leading, spacing: Look.current.progress.barSpacing) {
        if showsLabels { configuration.label }
        Track(fraction: configuration.fractionCompleted ?? 0)
          .tint(tint.map(AnyShapeStyle.init) ?? environment.tint)
        if showsLabels {
          configuration.currentValueLabel.defaultFont(.caption).defaultForegroundStyle(
            Color.secondary)
        }
      }
    }
  }
}

/// A spinner above its labels. As on iOS, it doesn't show the amount.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  nonisolated public init() {
    tint = nil
  }

  nonisolated public init(tint: Color) {
    self.tint = tint
  }

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      VStack(spacing: Look.current.progress.spinnerSpacing) {
        Spinner().foregroundStyle(
          tint.map(AnyShapeStyle.init) ?? environment.tint ?? AnyShapeStyle(Color.secondary))
        if environment.labelsVisibility != .hidden {
          configuration.label
          configuration.currentValueLabel.defaultFont(.caption)
        }
      }
      .defaultForegroundStyle(Color.secondary)
    }
  }
}

/// The first frame of the activity indicator: eight spokes that fade against the clock.
private struct Spinner: View {
  @Environment(\.controlSize) private var size: ControlSize
  @ScaledMetric private var regularSide: CGFloat = Look.current.progress.spinnerSide

  private static let opacities: [Double] = Look.current.progress.spokeOpacities

  var body: some View {
    let side =
      size < .regular
      ? regularSide * Look.current.progress.smallSpinnerScale
      : size > .regular ? regularSide * Look.current.progress.largeSpinnerScale : regularSide
    ZStack {
      ForEach(0..<8) { spoke in
        Capsule()
          .frame(
            width: side * Look.current.progress.spokeWidth,
            height: side * Look.current.progress.spokeLength
          )
          .frame(width: side, height: side, alignment: .top)
          .rotationEffect(.degrees(45 * Double(spoke)))
          .opacity(Self.opacities[spoke])
      }
    }
    // It turns the same way in every language.
    .environment(\.layoutDirection, .leftToRight)
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  public static var circular: Self { Self() }
}

extension View {
  public func progressViewStyle<Style: ProgressViewStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
