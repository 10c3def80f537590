import SwiftUI

extension Text: BuiltIn {}

extension InspectableView where View == ViewType.Text {
  /// What the text says, translated, with `Image('name')` for each image in it.
  public func string(locale: Locale = .testsDefault) throws -> String {
    try value { (text: Text) in text.runs(locale: locale).map(\.inspectedString).joined() }
  }

  /// The look of the text, with what it inherits from the views around it.
  public func attributes() throws -> ViewType.Text.Attributes {
    try read { step in
      var inherited = step.node.environment.textAttributes
      inherited.font = step.inheritedValue(\.font)
      var text: Text = try cast(step.value)
      if let style = step.foregroundStyle { text = text.foregroundStyle(style) }
      let runs = text.runs(locale: .testsDefault)
      return .init(runs.map { ($0.inspectedString, $0.attributes.inheriting(inherited)) })
    }
  }

  public func images() throws -> [Image] {
    try value { (text: Text) in
      text.runs(locale: .testsDefault).compactMap {
        if case .image(let image) = $0.content { image } else { nil }
      }
    }
  }

  public func attributedString() throws -> AttributedString {
    try value { (text: Text) in
      guard case .attributed(let string) = text.storage else {
        throw InspectionError.notSupported(
          "Please use attributes() for accessing the text styles on this view")
      }
      return string
    }
  }
}

extension InspectableView {
  /// A part that is always a text, with no step between.
  func textPart(_ name: String) throws -> InspectableView<ViewType.Text> {
    try follow { step in
      let text = step.parts.first { $0.name == name }?.view as? Text
      return try step.open(Part(name, text: text))
    }
  }
}

extension Text {
  /// As written: the case that the views around it ask for is left out.
  fileprivate func runs(locale: Locale) -> [TextRun] {
    var environment = EnvironmentValues()
    environment.locale = locale
    return runs(in: environment)
  }
}

extension TextRun {
  fileprivate var inspectedString: String {
    guard case .image(let image) = content else { return string }
    return "Image('\((try? image.name()) ?? "")')"
  }
}
