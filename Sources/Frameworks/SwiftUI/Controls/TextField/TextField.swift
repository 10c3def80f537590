/// A control for entering text.
public struct TextField<Label: View>: UnaryView {
  package var input: TextInput
  package let label: Label
  /// False for the copy that a style is given, so that the control is described once.
  var isOutermost: Bool = true

  init(input: TextInput, label: Label) {
    self.input = input
    self.label = label
  }

  public var body: some View {
    if isOutermost {
      input.styled(label: _StyleContent(label, part: "TextField.label"))
        .control("TextField", value: input.text.wrappedValue)
    } else {
      input.styled(label: label as? _StyleContent ?? _StyleContent(label, part: "TextField.label"))
    }
  }
}

/// What text fields and secure fields have in common.
package struct TextInput {
  /// For a formatted value, it formats when read and parses when written.
  package let text: Binding<String>
  package var prompt: Text?
  package var axis: Axis = .horizontal
  package var selection: Binding<TextSelection?>?
  package var isSecure: Bool = false
  package var onEditingChanged: (Bool) -> Void = { _ in }
  package var onCommit: () -> Void = {}
  /// A formatted value in the locale of the environment.
  package var localizedText: ((Locale) -> String)?

  @MainActor func styled(label: _StyleContent) -> some View {
    var field = TextField(input: self, label: label)
    field.isOutermost = false
    return Styled(field) { DefaultTextFieldStyle()._body(configuration: $0) }
  }
}

extension TextField {
  public init(
    text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal,
    @ViewBuilder label: () -> Label
  ) {
    self.init(input: TextInput(text: text, prompt: prompt, axis: axis), label: label())
  }

  public init(
    text: Binding<String>, selection: Binding<TextSelection?>, prompt: Text? = nil,
    axis: Axis? = nil, @ViewBuilder label: () -> Label
  ) {
    self.init(text: text, prompt: prompt, axis: axis ?? .horizontal, label: label)
    input.selection = selection
  }
}

extension TextField where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, selection: Binding<TextSelection?>,
    prompt: Text? = nil, axis: Axis? = nil
  ) {
    self.init(text: text, selection: selection, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, selection: Binding<TextSelection?>,
    prompt: Text? = nil, axis: Axis? = nil
  ) {
    self.init(text: text, selection: selection, prompt: prompt, axis: axis) { Text(title) }
  }

  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(
      input: TextInput(text: text, onEditingChanged: onEditingChanged, onCommit: onCommit),
      label: Text(titleKey))
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(
      input: TextInput(text: text, onEditingChanged: onEditingChanged, onCommit: onCommit),
      label: Text(title))
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  {
    self.init(input: TextInput(text: text, onCommit: onCommit), label: Text(titleKey))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(input: TextInput(text: text, onCommit: onCommit), label: Text(title))
  }
}
