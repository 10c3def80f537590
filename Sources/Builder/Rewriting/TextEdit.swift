import Foundation
import StillsSupport
import SwiftSyntax

/// Replaces some bytes of a source file with text that holds no line break.
struct TextEdit {
  var range: Range<Int>
  var text: String

  init(_ range: Range<Int>, _ text: String = "") {
    self.range = range
    self.text = text
  }

  init(_ node: some SyntaxProtocol, _ text: String = "") {
    self.init(node.byteSpan, text)
  }

  init(inserting text: String, at offset: Int) {
    self.init(offset..<offset, text)
  }
}

/// Source text after edits, in which every line still has its number.
struct EditedText {
  private(set) var bytes: [UInt8] = []
  /// Each edit that was made, and where its text lies in `bytes`.
  private var made: [(source: Range<Int>, result: Range<Int>)] = []

  /// An edit that starts inside another is dropped.
  init(_ source: [UInt8], edits: [TextEdit]) {
    let ordered = edits.sorted {
      ($0.range.lowerBound, -$0.range.count) < ($1.range.lowerBound, -$1.range.count)
    }
    var cursor = 0
    for edit in ordered where edit.range.lowerBound >= cursor {
      bytes += source[cursor..<edit.range.lowerBound]
      let start = bytes.count
      bytes += edit.text.utf8
      bytes += source[edit.range].filter { $0 == LineTable.lineFeed }
      made.append((edit.range, start..<bytes.count))
      cursor = edit.range.upperBound
    }
    bytes += source[cursor...]
  }

  /// Where an offset was before the edits. One in an edit's text gives the start of that edit.
  func sourceOffset(of offset: Int) -> Int {
    guard let edit = made.last(where: { $0.result.lowerBound <= offset }) else { return offset }
    return edit.result.contains(offset)
      ? edit.source.lowerBound : edit.source.upperBound + offset - edit.result.upperBound
  }
}

/// Converts between byte offsets and the compiler's lines and columns, which count from 1.
struct LineTable {
  static let lineFeed: UInt8 = 10
  private var starts: [Int] = [0]

  init(_ bytes: [UInt8]) {
    // A plain loop, because this runs over every file in unoptimized builds too.
    var index = 0
    while index < bytes.count {
      if bytes[index] == Self.lineFeed { starts.append(index + 1) }
      index += 1
    }
  }

  func line(at offset: Int) -> Int {
    starts.firstIndex { $0 > offset } ?? starts.count
  }

  func offset(line: Int, column: Int) -> Int {
    let index = min(max(line, 1), starts.count) - 1
    // In code that a macro has moved, the column can lie past the end of the line.
    return min(starts[index] + column - 1, starts.dropFirst(index + 1).first.map { $0 - 1 } ?? .max)
  }
}

extension [UInt8] {
  /// Source as UTF-8 in which every line ends in a line feed, which is all that `LineTable` counts.
  var normalizedSource: [UInt8] {
    var bytes = (try? [UInt8](Data(self).normalizedText())) ?? self
    guard bytes.holds("\r") else { return bytes }
    for index in bytes.indices where bytes[index] == UInt8(ascii: "\r") {
      if bytes.dropFirst(index + 1).first != LineTable.lineFeed {
        bytes[index] = LineTable.lineFeed
      }
    }
    return bytes
  }
}
