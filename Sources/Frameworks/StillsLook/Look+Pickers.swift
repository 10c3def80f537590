import Foundation

extension Look {
  /// The segmented picker.
  package struct SegmentedControl: Sendable {
    // Measured
    package var height: CGFloat = 32

    // Recalled
    package var fontSize: CGFloat = 13
    package var cornerRadius: CGFloat = 9
    package var thumbCornerRadius: CGFloat = 7

    // Estimated
    package var segmentPadding: CGFloat = 8
    package var ruleHeight: CGFloat = 16
    package var shadowOpacity: Double = 0.12
    package var shadowRadius: CGFloat = 4
    package var shadowOffset: CGFloat = 3
  }

  /// The marks at the end of rows and menus, as shares of `unit`, which grows with Dynamic Type.
  package struct Chevron: Sendable {
    // Recalled
    package var width: CGFloat = 0.7
    package var height: CGFloat = 1.2

    // Estimated
    package var unit: CGFloat = 10
    package var menuSpacing: CGFloat = 0.55
    package var menuWidth: CGFloat = 0.92
    package var menuHeight: CGFloat = 1.3
    package var menuThickness: CGFloat = 0.15
    package var spacing: CGFloat = 1.1
    package var thickness: CGFloat = 0.2
  }

  /// The drum of wheel pickers, and the columns of a date's.
  package struct Wheel: Sendable {
    // Estimated
    package var fontSize: CGFloat = 21
    package var idealWidth: CGFloat = 320
    package var height: CGFloat = 216
    package var bandCornerRadius: CGFloat = 8
    package var rowHeight: CGFloat = 32
    package var bandMargin: CGFloat = 9
    package var columnPadding: CGFloat = 11
    package var dateFontSize: CGFloat = 22
    package var leastTextScale: CGFloat = 0.7
    package var weekdayWidth: CGFloat = 122
    package var monthWidth: CGFloat = 116
    package var dayWidth: CGFloat = 32
    package var yearWidth: CGFloat = 60
    package var timeWidth: CGFloat = 30
    package var periodWidth: CGFloat = 38
  }

  /// The compact date picker's pills, and the graphical one's calendar.
  package struct DatePicker: Sendable {
    // Measured
    package var pillVerticalPadding: CGFloat = 7

    // Recalled
    package var pillCornerRadius: CGFloat = 8

    // Estimated
    package var spacing: CGFloat = 4
    package var pillHorizontalPadding: CGFloat = 12
    package var calendarPadding: CGFloat = 8
    package var idealWidth: CGFloat = 320
    package var gridHeight: CGFloat = 230
    package var headingHeight: CGFloat = 48
    package var weekdaysHeight: CGFloat = 22
    package var leastWidth: CGFloat = 280
    package var arrowWidth: CGFloat = 10.5
    package var arrowHeight: CGFloat = 18
    package var arrowThickness: CGFloat = 2.4
    package var titleMarkWidth: CGFloat = 7
    package var titleMarkHeight: CGFloat = 12
    package var titleMarkThickness: CGFloat = 2.2
    package var titleMarkSpacing: CGFloat = 7
    package var arrowSpacing: CGFloat = 30
    package var leastTextScale: CGFloat = 0.5
    package var darkSelectionOpacity: Double = 0.24
    package var selectionOpacity: Double = 0.12
    package var largestSelectionSide: CGFloat = 44
  }
}
