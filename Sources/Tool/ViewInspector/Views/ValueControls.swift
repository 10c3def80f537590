import SwiftUI

@MainActor
private protocol AnyToggle {
  var isOn: Binding<Bool> { get }
}

extension Toggle: Labelled, AnyToggle {}

extension InspectableView where View == ViewType.Toggle {
  public func isOn() throws -> Bool {
    try value { (toggle: any AnyToggle) in toggle.isOn.wrappedValue }
  }

  public func tap() throws {
    try operate { (toggle: any AnyToggle) in toggle.isOn.wrappedValue.toggle() }
  }
}

@MainActor
private protocol AnySlider {
  var value: Binding<Double> { get }
  var bounds: ClosedRange<Double> { get }
  var fraction: Double { get }
  var onEditingChanged: (Bool) -> Void { get }
}

extension Slider: Labelled, AnySlider {
  var otherParts: [Part] {
    guard ValueLabel.self != EmptyView.self else { return [] }
    return [
      Part("minimumValueLabel", minimumValueLabel, mark: "Slider.minimumValueLabel"),
      Part("maximumValueLabel", maximumValueLabel, mark: "Slider.maximumValueLabel"),
    ]
  }
}

extension InspectableView where View == ViewType.Slider {
  /// How far the thumb is along the track, from 0 to 1.
  public func value() throws -> Double { try value { (slider: any AnySlider) in slider.fraction } }

  /// Moves the thumb to a fraction of the track.
  public func setValue(_ fraction: Double) throws {
    try operate { (slider: any AnySlider) in
      let low = slider.bounds.lowerBound
      let high = slider.bounds.upperBound
      slider.value.wrappedValue = low + (high - low) * Swift.min(1, Swift.max(0, fraction))
    }
  }

  public func callOnEditingChanged() throws {
    try operate { (slider: any AnySlider) in slider.onEditingChanged(false) }
  }

  public func minimumValueLabel() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("minimumValueLabel")
  }

  public func maximumValueLabel() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("maximumValueLabel")
  }
}

@MainActor
private protocol AnyStepper {
  var increment: StepperAction { get }
  var decrement: StepperAction { get }
  var onEditingChanged: (Bool) -> Void { get }
}

extension Stepper: Labelled, AnyStepper {}

extension InspectableView where View == ViewType.Stepper {
  public func increment() throws { try press { $0.increment } }
  public func decrement() throws { try press { $0.decrement } }

  public func callOnEditingChanged() throws {
    try operate { (stepper: any AnyStepper) in stepper.onEditingChanged(false) }
  }

  /// At the end of the range a press does nothing.
  private func press(_ half: @MainActor (any AnyStepper) -> StepperAction) throws {
    try operate { (stepper: any AnyStepper) in
      if half(stepper).isPossible() { half(stepper).perform() }
    }
  }
}

@MainActor
private protocol AnyProgressView {
  var fractionCompleted: Double? { get }
  var progress: Progress? { get }
}

extension ProgressView: BuiltIn, AnyProgressView {
  var parts: [Part] {
    [
      Part("labelView", label.map { $0 }, mark: "ProgressView.label"),
      Part(
        "currentValueLabelView", currentValueLabel.map { $0 },
        mark: "ProgressView.currentValueLabel"),
    ]
  }
}

extension InspectableView where View == ViewType.ProgressView {
  public func fractionCompleted() throws -> Double? {
    try value { (view: any AnyProgressView) in view.fractionCompleted }
  }

  public func progress() throws -> Progress {
    try value { (view: any AnyProgressView) in
      try require(view.progress, "progress", of: "ProgressView")
    }
  }

  public func currentValueLabelView() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("currentValueLabelView")
  }
}

@MainActor
private protocol AnyGauge {
  var value: Double { get }
}

extension Gauge: Labelled, AnyGauge {
  var otherParts: [Part] {
    [
      Part("currentValueLabelView", currentValueLabel, mark: "Gauge.currentValueLabel"),
      Part("minimumValueLabel", minimumValueLabel, mark: "Gauge.minimumValueLabel"),
      Part("maximumValueLabel", maximumValueLabel, mark: "Gauge.maximumValueLabel"),
    ]
  }
}

extension InspectableView where View == ViewType.Gauge {
  public func value() throws -> Double { try value { (gauge: any AnyGauge) in gauge.value } }

  public func currentValueLabelView() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("currentValueLabelView")
  }

  public func minimumValueLabel() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("minimumValueLabel")
  }

  public func maximumValueLabel() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("maximumValueLabel")
  }
}
