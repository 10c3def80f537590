extension InspectableView where View: SingleViewContent {
  public func angularGradient() throws -> InspectableView<ViewType.AngularGradient> { try child() }
  public func anyView() throws -> InspectableView<ViewType.AnyView> { try child() }
  public func asyncImage() throws -> InspectableView<ViewType.AsyncImage> { try child() }
  public func button() throws -> InspectableView<ViewType.Button> { try child() }
  public func canvas() throws -> InspectableView<ViewType.Canvas> { try child() }
  public func color() throws -> InspectableView<ViewType.Color> { try child() }
  public func colorPicker() throws -> InspectableView<ViewType.ColorPicker> { try child() }
  public func contentUnavailableView() throws -> InspectableView<ViewType.ContentUnavailableView> {
    try child()
  }
  public func controlGroup() throws -> InspectableView<ViewType.ControlGroup> { try child() }
  public func datePicker() throws -> InspectableView<ViewType.DatePicker> { try child() }
  public func disclosureGroup() throws -> InspectableView<ViewType.DisclosureGroup> { try child() }
  public func divider() throws -> InspectableView<ViewType.Divider> { try child() }
  public func editButton() throws -> InspectableView<ViewType.EditButton> { try child() }
  public func ellipticalGradient() throws -> InspectableView<ViewType.EllipticalGradient> {
    try child()
  }
  public func emptyView() throws -> InspectableView<ViewType.EmptyView> { try child() }
  public func forEach() throws -> InspectableView<ViewType.ForEach> { try child() }
  public func form() throws -> InspectableView<ViewType.Form> { try child() }
  public func gauge() throws -> InspectableView<ViewType.Gauge> { try child() }
  public func geometryReader() throws -> InspectableView<ViewType.GeometryReader> { try child() }
  public func grid() throws -> InspectableView<ViewType.Grid> { try child() }
  public func gridRow() throws -> InspectableView<ViewType.GridRow> { try child() }
  public func group() throws -> InspectableView<ViewType.Group> { try child() }
  public func groupBox() throws -> InspectableView<ViewType.GroupBox> { try child() }
  public func hSplitView() throws -> InspectableView<ViewType.HSplitView> { try child() }
  public func hStack() throws -> InspectableView<ViewType.HStack> { try child() }
  public func image() throws -> InspectableView<ViewType.Image> { try child() }
  public func label() throws -> InspectableView<ViewType.Label> { try child() }
  public func labeledContent() throws -> InspectableView<ViewType.LabeledContent> { try child() }
  public func lazyHGrid() throws -> InspectableView<ViewType.LazyHGrid> { try child() }
  public func lazyHStack() throws -> InspectableView<ViewType.LazyHStack> { try child() }
  public func lazyVGrid() throws -> InspectableView<ViewType.LazyVGrid> { try child() }
  public func lazyVStack() throws -> InspectableView<ViewType.LazyVStack> { try child() }
  public func linearGradient() throws -> InspectableView<ViewType.LinearGradient> { try child() }
  public func link() throws -> InspectableView<ViewType.Link> { try child() }
  public func list() throws -> InspectableView<ViewType.List> { try child() }
  public func menu() throws -> InspectableView<ViewType.Menu> { try child() }
  public func multiDatePicker() throws -> InspectableView<ViewType.MultiDatePicker> { try child() }
  public func navigationLink() throws -> InspectableView<ViewType.NavigationLink> { try child() }
  public func navigationSplitView() throws -> InspectableView<ViewType.NavigationSplitView> {
    try child()
  }
  public func navigationStack() throws -> InspectableView<ViewType.NavigationStack> { try child() }
  public func navigationView() throws -> InspectableView<ViewType.NavigationView> { try child() }
  public func outlineGroup() throws -> InspectableView<ViewType.OutlineGroup> { try child() }
  public func pasteButton() throws -> InspectableView<ViewType.PasteButton> { try child() }
  public func picker() throws -> InspectableView<ViewType.Picker> { try child() }
  public func progressView() throws -> InspectableView<ViewType.ProgressView> { try child() }
  public func radialGradient() throws -> InspectableView<ViewType.RadialGradient> { try child() }
  public func renameButton() throws -> InspectableView<ViewType.RenameButton> { try child() }
  public func scrollView() throws -> InspectableView<ViewType.ScrollView> { try child() }
  public func scrollViewReader() throws -> InspectableView<ViewType.ScrollViewReader> {
    try child()
  }
  public func section() throws -> InspectableView<ViewType.Section> { try child() }
  public func secureField() throws -> InspectableView<ViewType.SecureField> { try child() }
  public func shape() throws -> InspectableView<ViewType.Shape> { try child() }
  public func shareLink() throws -> InspectableView<ViewType.ShareLink> { try child() }
  public func slider() throws -> InspectableView<ViewType.Slider> { try child() }
  public func spacer() throws -> InspectableView<ViewType.Spacer> { try child() }
  public func stepper() throws -> InspectableView<ViewType.Stepper> { try child() }
  public func tabView() throws -> InspectableView<ViewType.TabView> { try child() }
  public func text() throws -> InspectableView<ViewType.Text> { try child() }
  public func textEditor() throws -> InspectableView<ViewType.TextEditor> { try child() }
  public func textField() throws -> InspectableView<ViewType.TextField> { try child() }
  public func timelineView() throws -> InspectableView<ViewType.TimelineView> { try child() }
  public func toggle() throws -> InspectableView<ViewType.Toggle> { try child() }
  public func vSplitView() throws -> InspectableView<ViewType.VSplitView> { try child() }
  public func vStack() throws -> InspectableView<ViewType.VStack> { try child() }
  public func viewModifierContent() throws -> InspectableView<ViewType.ViewModifierContent> {
    try child()
  }
  public func viewThatFits() throws -> InspectableView<ViewType.ViewThatFits> { try child() }
  public func zStack() throws -> InspectableView<ViewType.ZStack> { try child() }
  public func styleConfigurationLabel() throws -> InspectableView<ViewType.StyleConfiguration.Label>
  { try child() }
  public func styleConfigurationContent() throws -> InspectableView<
    ViewType.StyleConfiguration.Content
  > { try child() }
  public func styleConfigurationTitle() throws -> InspectableView<ViewType.StyleConfiguration.Title>
  { try child() }
  public func styleConfigurationIcon() throws -> InspectableView<ViewType.StyleConfiguration.Icon> {
    try child()
  }
  public func styleConfigurationCurrentValueLabel() throws -> InspectableView<
    ViewType.StyleConfiguration.CurrentValueLabel
  > { try child() }
}
