import SwiftUI

extension _StyleContent: BuiltIn {
  var kind: String {
    let mark = (content.content as? any ModifiedView)?.appliedModifier as? PartModifier
    let name = mark?.name.split(separator: ".").last ?? "label"
    return "StyleConfiguration" + name.capitalizingFirstLetter
  }

  nonisolated fileprivate static func empty(_ name: String) -> _StyleContent {
    MainThread.sync { _StyleContent(EmptyView(), part: name) }
  }
}

extension ButtonStyleConfiguration {
  public init(isPressed: Bool) {
    self.init(role: nil, label: .empty("label"), isPressed: isPressed)
  }
}

extension PrimitiveButtonStyleConfiguration {
  public init(onTrigger: @escaping () -> Void) {
    nonisolated(unsafe) let onTrigger = onTrigger
    self.init(role: nil, label: .empty("label")) { onTrigger() }
  }
}

extension ToggleStyleConfiguration {
  public init(isOn: Bool) {
    self.init(label: .empty("label"), isOn: Binding(wrappedValue: isOn), isMixed: false)
  }
}

extension ProgressViewStyleConfiguration {
  public init(fractionCompleted: Double?) {
    self.init(
      fractionCompleted: fractionCompleted, label: .empty("label"),
      currentValueLabel: .empty("currentValueLabel"))
  }
}

/// The body of a style, whose own state and environment are filled in.
private struct StyleReader<Style>: View, Transparent {
  @Dynamic var style: Style
  let makeBody: @MainActor (Style) -> any View

  var body: some View { Erased(content: makeBody(style)) }
}

private struct Erased: PrimitiveView, Transparent {
  let content: any View

  func entries(in node: Node, limit: Int) -> EntryList {
    node.child { content }.entries(limit: limit)
  }
}

private func inspectStyle<Style>(
  _ style: Style, body: @escaping @MainActor (Style) -> any View
) throws -> InspectableView<ViewType.ClassifiedView> {
  nonisolated(unsafe) let style = style
  return try MainThread.sync {
    let session = Session(StyleReader(style: style, makeBody: body))
    return .init(try session.reading { try Step.root(at: session.host.root, in: session) })
  }
}

extension ButtonStyle {
  nonisolated public func inspect(isPressed: Bool) throws -> InspectableView<
    ViewType.ClassifiedView
  > {
    try inspectStyle(self) { $0.makeBody(configuration: .init(isPressed: isPressed)) }
  }
}

extension PrimitiveButtonStyle {
  nonisolated public func inspect(
    onTrigger: @escaping () -> Void = {}
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    nonisolated(unsafe) let configuration = Configuration(onTrigger: onTrigger)
    return try inspectStyle(self) { $0.makeBody(configuration: configuration) }
  }
}

extension ToggleStyle {
  nonisolated public func inspect(isOn: Bool) throws -> InspectableView<ViewType.ClassifiedView> {
    nonisolated(unsafe) let configuration = Configuration(isOn: isOn)
    return try inspectStyle(self) { $0.makeBody(configuration: configuration) }
  }
}

extension ProgressViewStyle {
  nonisolated public func inspect(
    fractionCompleted: Double? = nil
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    try inspectStyle(self) {
      $0.makeBody(configuration: .init(fractionCompleted: fractionCompleted))
    }
  }
}

extension LabelStyle {
  nonisolated public func inspect() throws -> InspectableView<ViewType.ClassifiedView> {
    try inspectStyle(self) {
      $0.makeBody(configuration: .init(title: .empty("title"), icon: .empty("icon")))
    }
  }
}

extension GroupBoxStyle {
  nonisolated public func inspect() throws -> InspectableView<ViewType.ClassifiedView> {
    try inspectStyle(self) {
      $0.makeBody(configuration: .init(label: .empty("label"), content: .empty("content")))
    }
  }
}

extension MenuStyle {
  nonisolated public func inspect() throws -> InspectableView<ViewType.ClassifiedView> {
    try inspectStyle(self) {
      $0.makeBody(
        configuration: .init(label: .empty("label"), content: .empty("content"), primaryAction: nil)
      )
    }
  }
}

extension InspectableView {
  public func buttonStyle() throws -> Any {
    try style("buttonStyle", PrimitiveButtonStyleConfiguration.self)
  }

  public func labelStyle() throws -> Any { try style("labelStyle", LabelStyleConfiguration.self) }
  public func menuStyle() throws -> Any { try style("menuStyle", MenuStyleConfiguration.self) }
  public func toggleStyle() throws -> Any {
    try style("toggleStyle", ToggleStyleConfiguration.self)
  }
  public func gaugeStyle() throws -> Any { try style("gaugeStyle", GaugeStyleConfiguration.self) }
  public func formStyle() throws -> Any { try style("formStyle", FormStyleConfiguration.self) }

  public func datePickerStyle() throws -> Any {
    try style("datePickerStyle", DatePickerStyleConfiguration.self)
  }

  public func groupBoxStyle() throws -> Any {
    try style("groupBoxStyle", GroupBoxStyleConfiguration.self)
  }

  public func progressViewStyle() throws -> Any {
    try style("progressViewStyle", ProgressViewStyleConfiguration.self)
  }

  public func textFieldStyle() throws -> Any {
    try style("textFieldStyle", TextField<_StyleContent>.self)
  }

  public func listStyle() throws -> Any {
    try inherited("listStyle") { (modifier: ListStyleModifier) in modifier.style }
  }

  public func pickerStyle() throws -> Any {
    try inherited("pickerStyle") { (modifier: PickerStyleModifier) in modifier.style }
  }

  /// The `style` of the user's own modifier, whose type is named for the call: `cardStyle` has
  /// `CardStyleModifier`.
  public func customStyle(_ modifierName: String) throws -> Any {
    try inherited(modifierName) { (modifier: any ViewModifier) in
      let name = Reflection.name(of: type(of: modifier))
      guard name.lowercased().hasPrefix(modifierName.lowercased()) else { return nil }
      return Mirror(reflecting: modifier).descendant("style")
    }
  }

  private func style<Configuration>(_ name: String, _ type: Configuration.Type) throws -> Any {
    try inherited(name) { (modifier: ControlStyleModifier<Configuration>) in modifier.style.base }
  }
}
