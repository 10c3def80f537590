import SwiftUI

extension InspectableView {
  public func accessibilityLabel() throws -> InspectableView<ViewType.Text> {
    try spoken("accessibilityLabel") { if case .label(let text) = $0 { text } else { nil } }
  }

  public func accessibilityValue() throws -> InspectableView<ViewType.Text> {
    try spoken("accessibilityValue") { if case .value(let text) = $0 { text } else { nil } }
  }

  public func accessibilityHint() throws -> InspectableView<ViewType.Text> {
    try spoken("accessibilityHint") { if case .hint(let text) = $0 { text } else { nil } }
  }

  public func accessibilityIdentifier() throws -> String {
    try property("accessibilityIdentifier") {
      if case .identifier(let name) = $0 { name } else { nil }
    }
  }

  public func accessibilityHidden() throws -> Bool {
    try property("accessibilityHidden") { if case .hidden(let flag) = $0 { flag } else { nil } }
  }

  public func accessibilitySortPriority() throws -> Double {
    try property("accessibilitySortPriority") {
      if case .sortPriority(let rank) = $0 { rank } else { nil }
    }
  }

  public func accessibilityActivationPoint() throws -> UnitPoint {
    try property("accessibilityActivationPoint") {
      if case .relativeActivationPoint(let point) = $0 { point } else { nil }
    }
  }

  public func callAccessibilityAction(_ named: some StringProtocol) throws {
    try callAccessibilityAction(AccessibilityActionKind(named: Text(named)))
  }

  public func callAccessibilityAction(_ kind: AccessibilityActionKind) throws {
    let wanted = kind.argument
    try call("accessibilityAction(\(wanted))") { (modifier: AccessibilityAttachmentModifier) in
      guard case .action(let kind, let action) = modifier.property else { return nil }
      return kind.argument == wanted ? action : nil
    }
  }

  public func callAccessibilityAdjustableAction(
    _ direction: AccessibilityAdjustmentDirection = .increment
  ) throws {
    try call("accessibilityAdjustableAction") { (modifier: AccessibilityAttachmentModifier) in
      guard case .adjustableAction(let action) = modifier.property else { return nil }
      return { action(direction) }
    }
  }

  public func callAccessibilityScrollAction(_ edge: Edge) throws {
    try call("accessibilityScrollAction") { (modifier: AccessibilityAttachmentModifier) in
      guard case .scrollAction(let action) = modifier.property else { return nil }
      return { action(edge) }
    }
  }

  /// The outermost one replaces the others.
  private func property<Value>(
    _ name: String, _ work: @Sendable (AccessibilityProperty) -> Value?
  ) throws -> Value {
    try read { step in
      let own = (step.value as? Text)?.ownLabel.map { [AccessibilityProperty.label($0)] } ?? []
      let properties =
        own + step.modifiers.compactMap { ($0 as? AccessibilityAttachmentModifier)?.property }
      guard let value = properties.compactMap(work).last else { throw step.missing(name) }
      return value
    }
  }

  private func spoken(
    _ name: String, _ work: @Sendable (AccessibilityProperty) -> Text?
  ) throws -> InspectableView<ViewType.Text> {
    let text = try property(name, work)
    return try follow { try $0.open(Part(name, text: text)) }
  }
}

extension AccessibilityActionKind {
  /// As a call spells it, which is the same for a literal name and a variable one.
  fileprivate var argument: String {
    switch kind {
    case .activate: ".default"
    case .named(let name): "named: \"\(name.string())\""
    default: ".\(kind)"
    }
  }
}

extension Text {
  /// Of texts that are joined, the first label.
  fileprivate var ownLabel: Text? {
    if let spokenLabel { return Text(storage: spokenLabel) }
    guard case .joined(let parts) = storage else { return nil }
    return parts.lazy.compactMap(\.ownLabel).first
  }
}
