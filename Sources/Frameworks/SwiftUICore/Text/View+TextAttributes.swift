private struct FontKey: EnvironmentKey {
  static let defaultValue: Font? = nil
}

private struct DefaultFontKey: EnvironmentKey {
  static let defaultValue: Font = .body
}

private struct TextAttributesKey: EnvironmentKey {
  static let defaultValue: TextAttributes = TextAttributes()
}

private struct TextCaseKey: EnvironmentKey {
  static let defaultValue: Text.Case? = nil
}

extension EnvironmentValues {
  public var font: Font? {
    get { self[FontKey.self] }
    set { self[FontKey.self] = newValue }
  }

  /// The font of text that is given none. A container sets it for its headers, say.
  package var defaultFont: Font {
    get { self[DefaultFontKey.self] }
    set { self[DefaultFontKey.self] = newValue }
  }

  public var textCase: Text.Case? {
    get { self[TextCaseKey.self] }
    set { self[TextCaseKey.self] = newValue }
  }

  /// What text inherits, apart from its font and foreground.
  package var textAttributes: TextAttributes {
    get { self[TextAttributesKey.self] }
    set { self[TextAttributesKey.self] = newValue }
  }

  /// The font that a plain text would have here.
  package var resolvedFont: ResolvedFont { textAttributes.resolvedFont(in: self) }
}

nonisolated extension View {
  /// The font of a container's content where the user has set none.
  package func defaultFont(_ font: Font) -> some View { environment(\.defaultFont, font) }

  public func font(_ font: Font?) -> some View { environment(\.font, font) }
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

  public func fontWeight(_ weight: Font.Weight?) -> some View {
    environment(\.textAttributes.weight, .some(weight))
  }

  public func fontDesign(_ design: Font.Design?) -> some View {
    environment(\.textAttributes.design, .some(design))
  }

  public func fontWidth(_ width: Font.Width?) -> some View {
    environment(\.textAttributes.width, .some(width))
  }

  public func bold(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isBold, isActive)
  }

  public func italic(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isItalic, isActive)
  }

  public func monospaced(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isMonospaced, isActive)
  }

  public func monospacedDigit() -> some View {
    environment(\.textAttributes.hasMonospacedDigits, true)
  }

  public func kerning(_ kerning: CGFloat) -> some View {
    environment(\.textAttributes.kerning, kerning)
  }

  public func tracking(_ tracking: CGFloat) -> some View {
    environment(\.textAttributes.tracking, tracking)
  }

  public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    environment(\.textAttributes.baselineOffset, baselineOffset)
  }

  public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
    transformEnvironment(\.textAttributes.scale) { if isEnabled { $0 = scale } }
  }

  public func underline(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    let style = isActive ? Text.LineStyle(pattern: pattern, color: color) : nil
    return environment(\.textAttributes.underline, .some(style))
  }

  public func strikethrough(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    let style = isActive ? Text.LineStyle(pattern: pattern, color: color) : nil
    return environment(\.textAttributes.strikethrough, .some(style))
  }
}
