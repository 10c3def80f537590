/// The styles of Dynamic Type.
package enum TextStyleName: Int, CaseIterable, Sendable {
  case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote
  case caption, caption2
}

/// A text style's size and line pitch at one Dynamic Type size, in points.
package struct TextStyleMetrics: Hashable, Sendable {
  package var size: Double
  package var leading: Double

  package static func of(_ style: TextStyleName, contentSizeIndex: Int) -> TextStyleMetrics {
    table[style.rawValue][min(max(contentSizeIndex, 0), 11)]
  }

  /// From Apple's Human Interface Guidelines: a row per style, a column per size.
  private static let table: [[TextStyleMetrics]] = """
    31/38 32/39 33/40 34/41 36/43 38/46 40/48 44/52 48/57 52/61 56/66 60/70
    25/31 26/32 27/33 28/34 30/37 32/39 34/41 38/46 43/51 48/57 53/62 58/68
    19/24 20/25 21/26 22/28 24/30 26/32 28/34 34/41 39/47 44/52 50/59 56/66
    17/22 18/23 19/24 20/25 22/28 24/30 26/32 31/38 37/44 43/51 49/58 55/65
    14/19 15/20 16/21 17/22 19/24 21/26 23/29 28/34 33/40 40/48 47/56 53/62
    14/19 15/20 16/21 17/22 19/24 21/26 23/29 28/34 33/40 40/48 47/56 53/62
    13/18 14/19 15/20 16/21 18/23 20/25 22/28 26/32 32/39 38/46 44/52 51/60
    12/16 13/18 14/19 15/20 17/22 19/24 21/28 25/31 30/37 36/43 42/50 49/58
    12/16 12/16 12/16 13/18 15/20 17/22 19/24 23/29 27/33 33/40 38/46 44/52
    11/13 11/13 11/13 12/16 14/19 16/21 18/23 22/28 26/32 32/39 37/44 43/51
    11/13 11/13 11/13 11/13 13/18 15/20 17/22 20/25 24/30 29/35 34/41 40/48
    """.split(separator: "\n").map { row in
      row.split(separator: " ").map { cell in
        let numbers = cell.split(separator: "/").compactMap { Double($0) }
        return TextStyleMetrics(size: numbers[0], leading: numbers[1])
      }
    }
}
