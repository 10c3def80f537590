extension TextField {
  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil,
    @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    // Input that doesn't parse leaves a value that can't be nil as it was.
    let optional = Binding<Format.FormatInput?>(
      get: { value.wrappedValue }, set: { if let new = $0 { value.wrappedValue = new } })
    self.init(input: TextInput(optional, format: format, prompt: prompt), label: label())
  }

  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil,
    @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(input: TextInput(value, format: format, prompt: prompt), label: label())
  }

  public init<Value>(
    value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    @ViewBuilder label: () -> Label
  ) {
    let text = Binding(
      get: { formatter.text(for: value.wrappedValue) },
      set: { if let new: Value = formatter.value(from: $0) { value.wrappedValue = new } })
    self.init(input: TextInput(text: text, prompt: prompt), label: label())
  }
}

extension TextField where Label == Text {
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format,
    prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format,
    prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format,
    prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format,
    prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  public init<Value>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil
  ) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil
  ) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(title) }
  }

  public init<Value>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(titleKey, value: value, formatter: formatter)
    input.onEditingChanged = onEditingChanged
    input.onCommit = onCommit
  }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, value: value, formatter: formatter)
    input.onEditingChanged = onEditingChanged
    input.onCommit = onCommit
  }

  public init<Value>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter,
    onCommit: @escaping () -> Void
  ) {
    self.init(titleKey, value: value, formatter: formatter)
    input.onCommit = onCommit
  }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter,
    onCommit: @escaping () -> Void
  ) {
    self.init(title, value: value, formatter: formatter)
    input.onCommit = onCommit
  }
}

extension TextInput {
  fileprivate init<Format: ParseableFormatStyle>(
    _ value: Binding<Format.FormatInput?>, format: Format, prompt: Text?
  ) where Format.FormatOutput == String {
    let text = Binding(
      get: { value.wrappedValue.map(format.format) ?? "" },
      set: { value.wrappedValue = try? format.parseStrategy.parse($0) })
    self.init(text: text, prompt: prompt)
    localizedText = { locale in value.wrappedValue.map(format.locale(locale).format) ?? "" }
  }
}

extension Formatter {
  fileprivate func text(for value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle == .optional else { return string(for: value) ?? "" }
    return mirror.children.first.map { text(for: $0.value) } ?? ""
  }

  /// Linux's `Formatter` has no general way to parse, so only these two kinds can.
  fileprivate func value<Value>(from text: String) -> Value? {
    if let number = (self as? NumberFormatter)?.number(from: text) { return number as? Value }
    return (self as? DateFormatter)?.date(from: text).flatMap { $0 as? Value }
  }
}
