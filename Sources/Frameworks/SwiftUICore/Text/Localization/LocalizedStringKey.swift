import StillsResources

/// The key under which a text's translations are found, with the values to put into them.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  package enum Argument: Equatable, Sendable {
    case value(FormatArgument)
    case text(Text)
  }

  /// With a specifier such as `%lld` for each argument.
  package let key: String
  package let arguments: [Argument]
  /// The key taken apart, so that an untranslated one needn't be parsed.
  private var pieces: [FormatString.Piece] = []
  private var isTranslated: Bool = false

  public init(_ value: String) {
    key = value
    arguments = []
  }

  public init(stringLiteral value: String) {
    self.init(value)
  }

  public init(stringInterpolation: StringInterpolation) {
    key = stringInterpolation.key
    arguments = stringInterpolation.arguments
    pieces = stringInterpolation.pieces
  }

  /// A string that needs no looking up, only its Markdown read.
  init(finished string: String) {
    self.init(string)
    isTranslated = true
  }

  /// While Markdown is read, each argument is one private-use character, counted from this one.
  /// So markup can surround an argument, and an argument is never taken for markup.
  private static let firstPlaceholder: UInt32 = 0x10_8000

  /// The translation, as texts that each have one look.
  func parts(table: String?, bundle: Bundle?, in environment: EnvironmentValues) -> [Text] {
    let locale = environment.locale
    let values = arguments.map {
      if case .value(let value) = $0 { value } else { FormatArgument.text("") }
    }
    let translation =
      isTranslated
      ? nil
      : ResourceBundle.of(bundle).localizedFormat(
        forKey: key, table: table, localeIdentifier: locale.identifier, arguments: values)
    let (markdown, inserts) = template(translation, locale: locale)
    let inflected = Inflection.applied(to: markdown, locale: locale) { phrase in
      guard case .joined(let parts) = Self.filling(phrase, with: inserts).storage, parts.count == 1,
        case .verbatim(let spelled) = parts[0].storage
      else { return phrase }
      return spelled
    }
    return Markdown.inlineSpans(in: inflected).map { span in
      var text = Self.filling(span.text, with: inserts)
      text.attributes.apply(span.intent)
      return text.linking(to: span.link)
    }
  }

  private func template(_ translation: String?, locale: Locale) -> (
    markdown: String, inserts: [Text]
  ) {
    guard !arguments.isEmpty else { return (translation ?? key, []) }
    var markdown = ""
    var inserts = [Text]()
    for piece in translation.map({ FormatString($0).pieces }) ?? pieces {
      switch piece {
      case .literal(let literal):
        markdown += literal
      case .argument(let index, let specifier):
        guard arguments.indices.contains(index),
          let placeholder = Unicode.Scalar(Self.firstPlaceholder + UInt32(inserts.count))
        else {
          markdown += specifier
          continue
        }
        markdown.unicodeScalars.append(placeholder)
        switch arguments[index] {
        case .text(let text): inserts.append(text)
        case .value(let value):
          inserts.append(Text(verbatim: value.formatted(specifier: specifier, locale: locale)))
        }
      }
    }
    return (markdown, inserts)
  }

  private static func filling(_ template: String, with inserts: [Text]) -> Text {
    guard !inserts.isEmpty else { return Text(verbatim: template) }
    var parts = [Text]()
    var literal = ""
    for scalar in template.unicodeScalars {
      let index = Int(scalar.value) - Int(firstPlaceholder)
      if !inserts.indices.contains(index) {
        literal.unicodeScalars.append(scalar)
      } else if case .verbatim(let string) = inserts[index].storage,
        inserts[index].attributes == TextAttributes()
      {
        // In one run with its neighbours, it is kerned and joined with them.
        literal += string
      } else {
        parts += (literal.isEmpty ? [] : [Text(verbatim: literal)]) + [inserts[index]]
        literal = ""
      }
    }
    return Text(storage: .joined(parts + (literal.isEmpty ? [] : [Text(verbatim: literal)])))
  }
}
