import Foundation

extension AttributedString {
  /// How Markdown is read.
  public struct MarkdownParsingOptions: Sendable {
    public enum FailurePolicy: Sendable {
      case throwError, returnPartiallyParsedIfPossible
    }

    public enum InterpretedSyntax: Sendable {
      case full, inlineOnly, inlineOnlyPreservingWhitespace
    }

    public var allowsExtendedAttributes: Bool
    public var interpretedSyntax: InterpretedSyntax
    public var failurePolicy: FailurePolicy
    public var languageCode: String?
    public var appliesSourcePositionAttributes: Bool

    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil,
      appliesSourcePositionAttributes: Bool = false
    ) {
      self.allowsExtendedAttributes = allowsExtendedAttributes
      self.interpretedSyntax = interpretedSyntax
      self.failurePolicy = failurePolicy
      self.languageCode = languageCode
      self.appliesSourcePositionAttributes = appliesSourcePositionAttributes
    }
  }

  public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil)
    throws
  {
    switch options.interpretedSyntax {
    case .inlineOnlyPreservingWhitespace:
      self.init(inlineMarkdown: markdown, baseURL: baseURL)
    case .inlineOnly:
      let words = markdown.split(whereSeparator: \.isWhitespace)
      self.init(inlineMarkdown: words.joined(separator: " "), baseURL: baseURL)
    case .full:
      self.init(Markdown.spans(in: markdown), baseURL: baseURL)
    }
  }

  public init(markdown: Data, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws
  {
    guard let text = String(data: markdown, encoding: .utf8) else {
      throw CocoaError(.fileReadInapplicableStringEncoding)
    }
    try self.init(markdown: text, options: options, baseURL: baseURL)
  }

  public init(contentsOf url: URL, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil)
    throws
  {
    try self.init(markdown: Data(contentsOf: url), options: options, baseURL: baseURL)
  }

  init(inlineMarkdown: String, baseURL: URL? = nil) {
    self.init(Markdown.inlineSpans(in: inlineMarkdown), baseURL: baseURL)
  }

  private init(_ spans: [Markdown.Span], baseURL: URL?) {
    self.init()
    for span in spans {
      var attributes = AttributeContainer()
      if !span.intent.isEmpty { attributes.inlinePresentationIntent = span.intent }
      attributes.link = span.link.flatMap { URL(string: $0.relativeString, relativeTo: baseURL) }
      append(Self(span.text, attributes: attributes))
    }
  }
}
