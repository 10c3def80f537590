import CStillsMarkdown
import Foundation
import StillsSupport

/// Reads Markdown into pieces of styled text.
package enum Markdown {
  /// A piece of text in one style.
  package struct Span: Equatable, Sendable {
    package var text: String
    package var intent: InlinePresentationIntent = []
    package var link: URL?
  }

  /// Debian's cmark-gfm has no mode for inline syntax alone. So the text is made one line, which
  /// starts and ends with a space that isn't stripped, and that is always one paragraph. These are
  /// spaces of the Ogham script and of typesetters, which emphasis and links take for any other.
  private static let edge: String = "\u{1680}"
  private static let lineEnds: [(end: String, mark: String)] = [
    ("\n", " \u{1680}\u{2000} "), ("\r", " \u{1680}\u{2001} "),
  ]

  /// Reads only emphasis, code and links, and keeps all white space, as `Text` does.
  package static func inlineSpans(in text: String) -> [Span] {
    // Every label passes through here, and libc searches many times faster than Swift does.
    let mayHaveMarkup = text.withCString {
      strcspn($0, "*_~`[<\\&@") < text.utf8.count || strstr($0, "www.") != nil
        || strstr($0, "://") != nil
    }
    guard mayHaveMarkup else { return text.isEmpty ? [] : [Span(text: text)] }
    let line = lineEnds.reduce(text.replacingOccurrences(of: "\\\n", with: "\n")) {
      $0.replacingOccurrences(of: $1.end, with: $1.mark, options: .literal)
    }
    var spans = spans(in: "\(edge) \(line) \(edge)")
    spans[0].text = String(spans[0].text.unicodeScalars.dropFirst(2))
    spans[spans.count - 1].text = String(spans[spans.count - 1].text.unicodeScalars.dropLast(2))
    for index in spans.indices {
      let isCode = spans[index].intent.contains(.code)
      spans[index].text = lineEnds.reduce(spans[index].text) {
        $0.replacingOccurrences(of: $1.mark, with: isCode ? " " : $1.end, options: .literal)
      }
    }
    return spans.filter { !$0.text.isEmpty }
  }

  /// As on iOS, blocks lose their markers and follow each other with nothing between them.
  package static func spans(in document: String) -> [Span] {
    var spans: [Span] = []
    let text = document.replacingOccurrences(of: "\0", with: "\u{FFFD}", options: .literal)
    let wasRead = withUnsafeMutablePointer(to: &spans) { spans in
      stills_read_markdown(
        text,
        { context, text, styles, link in
          guard let spans = context?.assumingMemoryBound(to: [Span].self), let text else { return }
          spans.pointee.add(
            Span(
              text: String(cString: text), intent: InlinePresentationIntent(rawValue: UInt(styles)),
              link: link.flatMap { URL(string: String(cString: $0)) }))
        }, spans)
    }
    guard wasRead else {
      Diagnostics.warn("Markdown is drawn as plain text. Install libcmark-gfm-extensions-dev")
      return [Span(text: document)]
    }
    return spans
  }
}

extension [Markdown.Span] {
  /// Joins a span to the last one, if their styles are the same.
  fileprivate mutating func add(_ span: Markdown.Span) {
    if let last, last.intent == span.intent, last.link == span.link {
      self[count - 1].text += span.text
    } else {
      append(span)
    }
  }
}
