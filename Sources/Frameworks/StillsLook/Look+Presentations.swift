import Foundation

extension Look {
  /// Sheets, and what becomes of the screen behind any presentation.
  package struct Sheet: Sendable {
    // Measured
    /// How much lower a sheet on glass starts than the one that presents it.
    package var stackingStep: CGFloat = 10
    package var stackedDimming: Double = 0.12

    // Reported
    /// Around a sheet that floats on glass.
    package var floatingMargin: CGFloat = 8

    // Estimated
    package var formWidth: CGFloat = 580
    package var formHeight: CGFloat = 650
    package var pageWidth: CGFloat = 704
    package var mediumShare: CGFloat = 0.56
    package var cornerRadius: CGFloat = 10
    package var presenterPeek: CGFloat = 10
    package var statusBarHeight: CGFloat = 20
    package var margin: CGFloat = 16
    package var darkDimming: Double = 0.48
    package var dimming: Double = 0.2
    package var grabberWidth: CGFloat = 36
    package var grabberHeight: CGFloat = 5
    package var grabberTop: CGFloat = 5
    package var lightening: Double = 0.1
    package var hazeOpacity: Double = 0.02
    package var hazeBlur: Double = 25
    package var shadowOpacity: Double = 0.22
    package var shadowRadius: CGFloat = 24
  }

  /// Popovers.
  package struct Popover: Sendable {
    // Estimated
    package var arrowLength: CGFloat = 13
    package var arrowHalfWidth: CGFloat = 14
    package var cornerRadius: CGFloat = 13
    package var margin: CGFloat = 10
    package var leastRoom: CGFloat = 60
    package var width: CGFloat = 320
    package var height: CGFloat = 480
  }

  /// A menu that is open.
  package struct Menu: Sendable {
    // Recalled
    package var width: CGFloat = 250
    package var cornerRadius: CGFloat = 13
    package var margin: CGFloat = 16
    package var rowPadding: CGFloat = 11.83
    package var dividerHeight: CGFloat = 8
    // Estimated
    package var endPadding: CGFloat = 0
    package var iconSpacing: CGFloat = 12
    package var gap: CGFloat = 8
    package var shadowOpacity: Double = 0.2
    package var shadowRadius: CGFloat = 24
  }

  /// The buttons beside a row that was swiped.
  package struct SwipeActions: Sendable {
    // Recalled
    package var leastWidth: CGFloat = 74
    // Estimated
    package var padding: CGFloat = 14
    package var margin: CGFloat = 0
    package var cornerRadius: CGFloat = 0
  }

  /// Alerts and action sheets.
  package struct Dialog: Sendable {
    // Estimated
    package var cornerRadius: CGFloat = 14
    package var longestPairedTitle: Int = 13
    package var accessibleAlertWidth: CGFloat = 350
    package var alertWidth: CGFloat = 270
    package var textSpacing: CGFloat = 4
    package var fieldsTop: CGFloat = 12
    package var fieldsBottom: CGFloat = -6
    package var alertTop: CGFloat = 19.67
    package var textMargin: CGFloat = 16
    package var alertBottom: CGFloat = 20.33
    package var fieldPadding: CGFloat = 7
    package var fieldCornerRadius: CGFloat = 7
    package var sheetMargin: CGFloat = 8
    package var sheetTextPadding: CGFloat = 14.33
    package var widestSheet: CGFloat = 424
    package var buttonPadding: CGFloat = 10
    package var alertButtonHeight: CGFloat = 44
    package var sheetButtonHeight: CGFloat = 57
  }
}
