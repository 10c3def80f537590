import StillsFoundation
import XCTest

final class MarkdownTests: XCTestCase {
  /// Each styled span as `{flags:text}`, with its link after an arrow.
  private func styled(_ markdown: String) -> String {
    let letters: [(InlinePresentationIntent, String)] = [
      (.stronglyEmphasized, "b"), (.emphasized, "i"), (.code, "c"), (.strikethrough, "s"),
    ]
    return Markdown.inlineSpans(in: markdown).map { span in
      let flags = letters.filter { span.intent.contains($0.0) }.map(\.1).joined()
      let link = span.link.map { "→\($0)" } ?? ""
      return flags.isEmpty && link.isEmpty ? span.text : "{\(flags):\(span.text)\(link)}"
    }.joined()
  }

  func testEmphasis() {
    XCTAssertEqual(styled("a **b** _c_ ***d*** ~~e~~"), "a {b:b} {i:c} {bi:d} {s:e}")
    XCTAssertEqual(styled("*a **b** c*"), "{i:a }{bi:b}{i: c}")
    XCTAssertEqual(styled("*a**b*"), "{i:a**b}")
    XCTAssertEqual(styled("**a*"), "*{i:a}")
    XCTAssertEqual(styled("`*a*` `` ` `` \\*b\\* &amp;&#65;"), "{c:*a*} {c:`} *b* &A")
  }

  func testTextThatOnlyLooksLikeMarkupStays() {
    for text in [
      "snake_case_name", "2 * 3 * 4", "[a] (b)", "a < b & c", "`open", "[a](b", "~5 km", "Time: 3",
      "<", "\\",
    ] {
      XCTAssertEqual(styled(text), text)
    }
  }

  func testInlineTextKeepsItsWhiteSpaceAndWhatWouldStartABlock() {
    for text in ["  # a & b  \n\n    - c\r\n1. d\n---\n> e\t", "[a]: b", "```\n<div>", "\n_\n"] {
      XCTAssertEqual(styled(text), text)
    }
    XCTAssertEqual(
      styled("**a**\n_b\nc_ `d\ne`\nwww.f.test\n"),
      "{b:a}\n{i:b\nc} {c:d e}\n{:www.f.test→http://www.f.test}\n")
  }

  func testLinks() {
    XCTAssertEqual(styled("[**a**](app:/x_(y) \"t\")!"), "{b:a→app:/x_(y)}!")
    XCTAssertEqual(styled("(www.a.test/b_c_d)."), "({:www.a.test/b_c_d→http://www.a.test/b_c_d}).")
    XCTAssertEqual(styled("<a@b.test> ![c](d.png)"), "{:a@b.test→mailto:a@b.test} c")
  }

  func testEveryPrefixOfADocumentParses() {
    let text = "**[a *b* `c`](<d e> 'f')** ![g](h) <i:j> &#x1F600; ~~k~~ \\"
    for length in 1...text.count {
      XCTAssertFalse(Markdown.inlineSpans(in: String(text.prefix(length))).isEmpty)
    }
  }

  func testAttributedStrings() throws {
    let string = try AttributedString(markdown: "# Title\n\n- **one**\n  two\n")
    XCTAssertEqual(String(string.characters), "Titleone two")
    XCTAssertEqual(string.runs.map(\.inlinePresentationIntent), [nil, .stronglyEmphasized, nil])
  }
}
