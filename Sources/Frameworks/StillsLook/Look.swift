import StillsSupport

/// The system's metrics and colours, with those of iOS 18 as the defaults. Lengths are in points.
///
/// Each number stands under its source:
/// - *Measured* on pictures from simulators, those that docs/fidelity.md scores against.
/// - *Reported* by other projects that measured a simulator.
/// - *Recalled* from general knowledge of iOS, with no picture to back it.
/// - *Estimated* so that the control looks right beside the others.
package struct Look: Sendable {
  /// The look of the picture being drawn. It changes between pictures, so no `static let` may keep
  /// a number that differs between looks.
  package static var current: Look {
    // An address spares each of the many readers a copy of the whole.
    unsafeAddress { SystemVersion.currentDesign == .iOS26 ? iOS26 : iOS18 }
  }

  nonisolated(unsafe) private static let iOS18: UnsafePointer<Look> = lasting(Look())
  nonisolated(unsafe) private static let iOS26: UnsafePointer<Look> = lasting(.makeIOS26())

  private static func lasting(_ look: Look) -> UnsafePointer<Look> {
    let pointer = UnsafeMutablePointer<Look>.allocate(capacity: 1)
    pointer.initialize(to: look)
    return UnsafePointer(pointer)
  }

  /// Whether bars, sheets and alerts are made of glass, as from iOS 26 on.
  package var hasGlass: Bool = false

  package var layout: Layout = Layout()
  package var control: Control = Control()
  package var button: Button = Button()
  package var toggle: Toggle = Toggle()
  package var slider: Slider = Slider()
  package var stepper: Stepper = Stepper()
  package var segmentedControl: SegmentedControl = SegmentedControl()
  package var chevron: Chevron = Chevron()
  package var wheel: Wheel = Wheel()
  package var datePicker: DatePicker = DatePicker()
  package var colorWell: ColorWell = ColorWell()
  package var textField: TextField = TextField()
  package var progress: Progress = Progress()
  package var gauge: Gauge = Gauge()
  package var container: Container = Container()
  package var list: List = List()
  package var margins: Margins = Margins()
  package var table: Table = Table()
  package var plainButton: PlainButton = PlainButton()
  package var navigationBar: NavigationBar = NavigationBar()
  package var searchBar: SearchBar = SearchBar()
  package var tabBar: TabBar = TabBar()
  package var pageControl: PageControl = PageControl()
  package var sheet: Sheet = Sheet()
  package var popover: Popover = Popover()
  package var dialog: Dialog = Dialog()
  package var menu: Menu = Menu()
  package var swipeActions: SwipeActions = SwipeActions()
  package var glassBar: GlassBar = GlassBar()
  package var glassTabBar: GlassTabBar = GlassTabBar()
  package var glassDialog: GlassDialog = GlassDialog()
  package var scrollEdge: ScrollEdge = ScrollEdge()
  package var materials: Materials = Materials()
  package var colors: [SystemColor: SystemColor.Values] = SystemColor.standardValues
}
