/// Shows how far a task has come, or that it is under way.
public struct ProgressView<Label: View, CurrentValueLabel: View>: UnaryView {
  /// Nil if it isn't known.
  package let fractionCompleted: Double?
  package let label: Label?
  package let currentValueLabel: CurrentValueLabel?
  package var progress: Progress?

  public var body: some View {
    Styled(
      ProgressViewStyleConfiguration(
        fractionCompleted: fractionCompleted,
        label: _StyleContent(ifGiven: label, part: "ProgressView.label"),
        currentValueLabel: _StyleContent(
          ifGiven: currentValueLabel, part: "ProgressView.currentValueLabel"))
    ) { DefaultProgressViewStyle().makeBody(configuration: $0) }
    .control("ProgressView", value: fractionCompleted.map { "\(Int(($0 * 100).rounded()))%" })
  }
}

extension ProgressView {
  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    let range = 0...(total > 0 ? Double(total) : 0)
    self.init(
      fractionCompleted: value.map { range.fraction(at: Double($0)) }, label: label(),
      currentValueLabel: currentValueLabel())
  }

  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    let start = timerInterval.lowerBound
    let end = timerInterval.upperBound
    self.init(
      value: countsDown ? end.timeIntervalSinceNow : -start.timeIntervalSinceNow,
      total: end.timeIntervalSince(start), label: label, currentValueLabel: currentValueLabel)
  }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  public init() where Label == EmptyView {
    self.init(fractionCompleted: nil, label: nil, currentValueLabel: nil)
  }

  public init(@ViewBuilder label: () -> Label) {
    self.init(fractionCompleted: nil, label: label(), currentValueLabel: nil)
  }

  public init(_ titleKey: LocalizedStringKey) where Label == Text {
    self.init { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol) where Label == Text {
    self.init { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource) where Label == Text {
    self.init { Text(title) }
  }

  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label
  ) {
    self.init(value: value, total: total, label: label) { EmptyView() }
  }

  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0)
  where Label == EmptyView {
    self.init(value: value, total: total) { EmptyView() }
  }

  public init<Value: BinaryFloatingPoint>(
    _ titleKey: LocalizedStringKey, value: Value?, total: Value = 1.0
  ) where Label == Text {
    self.init(value: value, total: total) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    _ title: some StringProtocol, value: Value?, total: Value = 1.0
  ) where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }
}

extension ProgressView where Label == Text, CurrentValueLabel == Text {
  public init(_ progress: Progress) {
    let fraction = progress.isIndeterminate ? nil : (0...1).fraction(at: progress.fractionCompleted)
    let counts = Text("\(progress.completedUnitCount) of \(progress.totalUnitCount)")
    self.init(
      fractionCompleted: fraction, label: fraction.map { Text("\(Int($0 * 100))% completed") },
      currentValueLabel: fraction == nil ? nil : counts, progress: progress)
  }
}

/// The time that is left, or has passed, under a timer's bar.
public struct DefaultDateProgressLabel: View {
  let interval: ClosedRange<Date>
  let countsDown: Bool

  public var body: some View { Text(timerInterval: interval, countsDown: countsDown) }
}

extension ProgressView where CurrentValueLabel == DefaultDateProgressLabel {
  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label
  ) {
    self.init(timerInterval: timerInterval, countsDown: countsDown, label: label) {
      DefaultDateProgressLabel(interval: timerInterval, countsDown: countsDown)
    }
  }

  public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true) where Label == EmptyView {
    self.init(timerInterval: timerInterval, countsDown: countsDown) { EmptyView() }
  }
}

extension ProgressView where Label == _StyleContent, CurrentValueLabel == _StyleContent {
  public init(_ configuration: ProgressViewStyleConfiguration) {
    self.init(
      fractionCompleted: configuration.fractionCompleted, label: configuration.label,
      currentValueLabel: configuration.currentValueLabel)
  }
}
