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
      // As on iOS, blocks lose their markers and follow each other with nothing between them.
      self.init()
      for block in MarkdownBlock.blocks(in: markdown) {
        switch block {
        case .text(let text): append(Self(inlineMarkdown: text, baseURL: baseURL))
        case .code(let code): append(Self(code))
        }
      }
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
    self.init()
    for span in InlineMarkdown.spans(in: inlineMarkdown) {
      var attributes = AttributeContainer()
      if !span.intent.isEmpty { attributes.inlinePresentationIntent = span.intent }
      attributes.link = span.link.flatMap { URL(string: $0.relativeString, relativeTo: baseURL) }
      append(Self(span.text, attributes: attributes))
    }
  }
}

/// A paragraph, heading, list item or fenced listing, without its markers.
private enum MarkdownBlock {
  case text(String)
  case code(String)

  static func blocks(in markdown: String) -> [MarkdownBlock] {
    var blocks: [MarkdownBlock] = []
    var paragraph = ""
    var listing: String?
    func endParagraph() {
      blocks.append(.text(paragraph.trimmingCharacters(in: .whitespacesAndNewlines)))
      paragraph = ""
    }
    for line in markdown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
      let text = line.drop { $0 == ">" || $0.isWhitespace }.trimmingCharacters(in: .whitespaces)
      let firstWord = text.prefix { $0 != " " }
      let isHeading = (1...6).contains(firstWord.count) && firstWord.allSatisfy { $0 == "#" }
      let isNumber = Int(firstWord.dropLast()) != nil && [".", ")"].contains(firstWord.last)
      if text.hasPrefix("```") {
        endParagraph()
        if let code = listing.take() { blocks.append(.code(code)) } else { listing = "" }
      } else if listing != nil {
        listing? += line + "\n"
      } else if text.allSatisfy({ $0 == "-" || $0 == "=" }) {
        endParagraph()
      } else {
        let hasMarker = isHeading || isNumber || ["-", "*", "+"].contains(firstWord)
        if hasMarker { endParagraph() }
        paragraph += text.dropFirst(hasMarker ? firstWord.count : 0)
        paragraph += line.hasSuffix("  ") || line.hasSuffix("\\") ? "\n" : " "
        if isHeading { endParagraph() }
      }
    }
    endParagraph()
    return blocks + (listing.map { [.code($0)] } ?? [])
  }
}
