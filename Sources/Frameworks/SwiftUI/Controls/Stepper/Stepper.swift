import StillsLook

/// A pair of buttons that lower and raise a value.
public struct Stepper<Label: View>: UnaryView {
  package let increment: StepperAction
  package let decrement: StepperAction
  package let onEditingChanged: (Bool) -> Void
  package let label: Label

  public var body: some View {
    LabeledRow(label: label.part("Stepper.label")) {
      StepperButtons(
        canDecrement: decrement.isPossible(), canIncrement: increment.isPossible(), step: step
      )
      .overhangingListRow()
    }
    .control("Stepper")
  }

  private func step(isUp: Bool) {
    onEditingChanged(true)
    (isUp ? increment : decrement).perform()
    onEditingChanged(false)
  }
}

/// What one of a stepper's buttons does.
package struct StepperAction {
  package let isPossible: () -> Bool
  package let perform: () -> Void

  init(_ action: (() -> Void)?) {
    isPossible = { action != nil }
    perform = { action?() }
  }

  init<Value: Strideable>(
    _ value: Binding<Value>, by step: Value.Stride, in bounds: ClosedRange<Value>?
  ) {
    let limit = step < 0 ? bounds?.lowerBound : bounds?.upperBound
    let isPossible = {
      limit.map { step < 0 ? value.wrappedValue > $0 : value.wrappedValue < $0 } ?? true
    }
    self.isPossible = isPossible
    perform = {
      guard isPossible() else { return }
      // The limit steps back instead of the value past it, which could overflow.
      let current = value.wrappedValue
      if let limit,
        step < 0 ? current <= limit.advanced(by: -step) : current >= limit.advanced(by: -step)
      {
        value.wrappedValue = limit
      } else {
        value.wrappedValue = current.advanced(by: step)
      }
    }
  }
}

private struct StepperButtons: View {
  @Environment(\.isEnabled) private var isEnabled: Bool
  let canDecrement: Bool
  let canIncrement: Bool
  let step: @MainActor (_ isUp: Bool) -> Void

  var body: some View {
    HStack(spacing: 0) {
      button(.minus, isPossible: canDecrement)
        .respondingToTap(role: "Button", named: "Decrement") { step(false) }
      Capsule().fill(Color(system: .quaternaryLabel)).frame(
        width: 1, height: Look.current.stepper.ruleHeight)
      button(.plus, isPossible: canIncrement)
        .respondingToTap(role: "Button", named: "Increment") { step(true) }
    }
    .frame(width: Look.current.stepper.width, height: Look.current.stepper.height)
    .background(
      Color(system: .tertiaryFill),
      in: RoundedRectangle(cornerRadius: Look.current.stepper.cornerRadius))
  }

  private func button(_ sign: Strokes, isPossible: Bool) -> some View {
    sign.mark(
      width: Look.current.stepper.signSide, height: Look.current.stepper.signSide,
      thickness: Look.current.stepper.signThickness
    )
    .foregroundStyle(Color(system: isEnabled && isPossible ? .label : .tertiaryLabel))
    .frame(maxWidth: .infinity)
  }
}

extension Stepper {
  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      increment: StepperAction(onIncrement), decrement: StepperAction(onDecrement),
      onEditingChanged: onEditingChanged, label: label())
  }

  @_disfavoredOverload
  public init(
    onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, @ViewBuilder label: () -> Label
  ) {
    self.init(
      label: label, onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }

  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      increment: StepperAction(value, by: step, in: bounds),
      decrement: StepperAction(value, by: -step, in: bounds), onEditingChanged: onEditingChanged,
      label: label())
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(
      value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }

  /// The format is for the text field that only macOS shows.
  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
    step: Format.FormatInput.Stride = 1, format: Format, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
    self.init(
      value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }
}

extension Stepper where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }

  public init<Value: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
    step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: { Text(titleKey) },
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
    step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: { Text(title) },
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: LocalizedStringResource, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
    step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: { Text(title) },
      onEditingChanged: onEditingChanged)
  }

  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>,
    in bounds: ClosedRange<Format.FormatInput>? = nil, step: Format.FormatInput.Stride = 1,
    format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
    self.init(titleKey, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>,
    in bounds: ClosedRange<Format.FormatInput>? = nil, step: Format.FormatInput.Stride = 1,
    format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
    self.init(title, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }
}
