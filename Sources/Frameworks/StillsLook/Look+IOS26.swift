import StillsRasterizer

extension Look {
  /// iOS 26, as its differences from iOS 18.
  static func makeIOS26() -> Look {
    var look = Look()
    look.hasGlass = true
    look.adoptBars()
    look.adoptLists()
    look.adoptControls()
    look.adoptMenus()
    look.adoptPresentations()
    look.adoptColors()
    return look
  }

  private mutating func adoptBars() {
    // Measured
    navigationBar.height = 54
    navigationBar.sheetHeight = 70
    navigationBar.islandOverlap = 0
    navigationBar.itemSpacing = 12
    navigationBar.backMarkWidth = 11
    navigationBar.backMarkHeight = 19
    navigationBar.backMarkThickness = 2.3
    navigationBar.backMarkOffset = -1.5
    searchBar.fieldHeight = 44
    searchBar.cornerRadius = 22
    searchBar.fieldPadding = 12
    searchBar.contentSpacing = 7

    // Reported
    tabBar.badgeHeight = 20

    // Recalled
    navigationBar.landscapeTop = 24

    // Estimated
    navigationBar.padHeight = 54
    tabBar.padMargin = 0
  }

  private mutating func adoptLists() {
    // Measured
    list.rowHeight = 52
    list.rowPadding = 15
    list.cornerRadius = 26
    list.headerTop = 10
    list.headerBottom = 10
    list.footerTop = 8
    list.footerBottom = 6
    list.separatorThickness = 1

    // Estimated
    list.widestNarrowScreen = 413
    list.plainHeaderTop = 22
    list.plainHeaderBottom = 8
  }

  private mutating func adoptControls() {
    // Measured
    toggle.width = 63
    toggle.height = 28
    toggle.layoutWidth = 61
    toggle.knobSide = 24
    toggle.knobWidth = 37
    toggle.shadowOpacity = 0
    toggle.offColor = .tertiaryLabel
    slider.height = 34
    slider.trackThickness = 6
    segmentedControl.cornerRadius = 16
    segmentedControl.thumbCornerRadius = 14
    segmentedControl.ruleHeight = 0
    segmentedControl.shadowOpacity = 0
    stepper.cornerRadius = 16
    datePicker.pillCornerRadius = 17

    // Reported
    slider.thumbSide = 24
    slider.thumbWidth = 37

    // Estimated
    wheel.bandCornerRadius = 16
  }

  private mutating func adoptMenus() {
    // Estimated
    menu.cornerRadius = 32
    menu.margin = 24
    menu.rowPadding = 10.83
    menu.dividerHeight = 1
    menu.endPadding = 10
    swipeActions.leastWidth = 60
    swipeActions.margin = 4
    swipeActions.cornerRadius = 22
  }

  private mutating func adoptPresentations() {
    // Measured
    sheet.cornerRadius = 38
    sheet.presenterPeek = 0

    // Estimated
    popover.cornerRadius = 26
  }

  /// Reported. Teal and the separator are measured too.
  private mutating func adoptColors() {
    colors[.red] = (RGBA(255, 56, 60), RGBA(255, 66, 69))
    colors[.orange] = (RGBA(255, 141, 40), RGBA(255, 146, 48))
    colors[.yellow] = (RGBA(255, 204, 0), RGBA(255, 214, 0))
    colors[.mint] = (RGBA(0, 200, 179), RGBA(0, 218, 195))
    colors[.teal] = (RGBA(0, 195, 208), RGBA(0, 210, 224))
    colors[.cyan] = (RGBA(0, 192, 232), RGBA(60, 211, 254))
    colors[.blue] = (RGBA(0, 136, 255), RGBA(0, 145, 255))
    colors[.indigo] = (RGBA(97, 85, 245), RGBA(109, 124, 255))
    colors[.purple] = (RGBA(203, 48, 224), RGBA(219, 52, 242))
    colors[.brown] = (RGBA(172, 127, 94), RGBA(183, 138, 102))
    colors[.separator] = (RGBA(60, 60, 67, alpha: 0.12), RGBA(84, 84, 88, alpha: 0.5))
  }
}
