/// A text field that shows dots in place of what is entered.
public struct SecureField<Label: View>: UnaryView {
  package var input: TextInput
  package let label: Label

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    input = TextInput(text: text, prompt: prompt, isSecure: true)
    self.label = label()
  }

  public var body: some View {
    input.styled(label: _StyleContent(label, part: "SecureField.label"))
      .control("SecureField", value: String(repeating: "•", count: input.text.wrappedValue.count))
  }
}

extension SecureField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  {
    self.init(titleKey, text: text)
    input.onCommit = onCommit
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
    input.onCommit = onCommit
  }
}
