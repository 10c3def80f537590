import Foundation

extension Look {
  /// The margins of UIKit's views.
  package struct Margins: Sendable {
    // Recalled
    package var standard: CGFloat = 8
    package var narrowScreen: CGFloat = 16
    package var wideScreen: CGFloat = 20
    package var narrowestWideScreen: CGFloat = 414
    package var readableWidth: CGFloat = 672
  }

  /// What UIKit's tables and list cells don't share with SwiftUI's lists.
  package struct Table: Sendable {
    // Measured
    package var groupedHeaderHeight: CGFloat = 38
    package var emptyFooterHeight: CGFloat = 52.0 / 3
    /// The layout margin above and below the content of a header or footer of an app's own.
    package var headerMargin: CGFloat = 7.5
    package var imageSpacing: CGFloat = 15
    package var symbolWidthPerFontSize: CGFloat = 1.43

    // Recalled
    package var emptyHeaderHeight: CGFloat = 53.0 / 3
    package var plainHeaderHeight: CGFloat = 28
    package var plainHeaderPadding: CGFloat = 22
    package var accessorySpacing: CGFloat = 8
    package var indentStep: CGFloat = 10
    package var subtitleSpacing: CGFloat = 3
    package var legacySubtitleSize: CGFloat = 12
    package var captionColumnWidth: CGFloat = 91
  }

  /// What a `UIButton` doesn't share with SwiftUI's.
  package struct PlainButton: Sendable {
    // Recalled
    package var systemFontSize: CGFloat = 15
    package var verticalPadding: CGFloat = 6
    package var leastWidth: CGFloat = 30
    package var configuredCornerRadius: CGFloat = 5.95
  }
}

extension Look.Wheel {
  package typealias Turn = (offset: CGFloat, width: CGFloat, height: CGFloat, opacity: Double)

  /// How rows look, from the selected one outwards, on a drum of radius 84 that turns 21° for each.
  package var turns: [Turn] {
    [(0, 1, 1, 0.85), (30, 0.95, 0.92, 0.38), (56, 0.94, 0.72, 0.34), (75, 0.93, 0.44, 0.2)]
  }
}
