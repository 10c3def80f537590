extension InspectableView where View: MultipleViewContent {
  public func angularGradient(_ index: Int) throws -> InspectableView<ViewType.AngularGradient> {
    try child(index)
  }
  public func anyView(_ index: Int) throws -> InspectableView<ViewType.AnyView> { try child(index) }
  public func asyncImage(_ index: Int) throws -> InspectableView<ViewType.AsyncImage> {
    try child(index)
  }
  public func button(_ index: Int) throws -> InspectableView<ViewType.Button> { try child(index) }
  public func canvas(_ index: Int) throws -> InspectableView<ViewType.Canvas> { try child(index) }
  public func color(_ index: Int) throws -> InspectableView<ViewType.Color> { try child(index) }
  public func colorPicker(_ index: Int) throws -> InspectableView<ViewType.ColorPicker> {
    try child(index)
  }
  public func contentUnavailableView(_ index: Int) throws -> InspectableView<
    ViewType.ContentUnavailableView
  > { try child(index) }
  public func controlGroup(_ index: Int) throws -> InspectableView<ViewType.ControlGroup> {
    try child(index)
  }
  public func datePicker(_ index: Int) throws -> InspectableView<ViewType.DatePicker> {
    try child(index)
  }
  public func disclosureGroup(_ index: Int) throws -> InspectableView<ViewType.DisclosureGroup> {
    try child(index)
  }
  public func divider(_ index: Int) throws -> InspectableView<ViewType.Divider> { try child(index) }
  public func editButton(_ index: Int) throws -> InspectableView<ViewType.EditButton> {
    try child(index)
  }
  public func ellipticalGradient(_ index: Int) throws -> InspectableView<
    ViewType.EllipticalGradient
  > { try child(index) }
  public func emptyView(_ index: Int) throws -> InspectableView<ViewType.EmptyView> {
    try child(index)
  }
  public func forEach(_ index: Int) throws -> InspectableView<ViewType.ForEach> { try child(index) }
  public func form(_ index: Int) throws -> InspectableView<ViewType.Form> { try child(index) }
  public func gauge(_ index: Int) throws -> InspectableView<ViewType.Gauge> { try child(index) }
  public func geometryReader(_ index: Int) throws -> InspectableView<ViewType.GeometryReader> {
    try child(index)
  }
  public func grid(_ index: Int) throws -> InspectableView<ViewType.Grid> { try child(index) }
  public func gridRow(_ index: Int) throws -> InspectableView<ViewType.GridRow> { try child(index) }
  public func group(_ index: Int) throws -> InspectableView<ViewType.Group> { try child(index) }
  public func groupBox(_ index: Int) throws -> InspectableView<ViewType.GroupBox> {
    try child(index)
  }
  public func hSplitView(_ index: Int) throws -> InspectableView<ViewType.HSplitView> {
    try child(index)
  }
  public func hStack(_ index: Int) throws -> InspectableView<ViewType.HStack> { try child(index) }
  public func image(_ index: Int) throws -> InspectableView<ViewType.Image> { try child(index) }
  public func label(_ index: Int) throws -> InspectableView<ViewType.Label> { try child(index) }
  public func labeledContent(_ index: Int) throws -> InspectableView<ViewType.LabeledContent> {
    try child(index)
  }
  public func lazyHGrid(_ index: Int) throws -> InspectableView<ViewType.LazyHGrid> {
    try child(index)
  }
  public func lazyHStack(_ index: Int) throws -> InspectableView<ViewType.LazyHStack> {
    try child(index)
  }
  public func lazyVGrid(_ index: Int) throws -> InspectableView<ViewType.LazyVGrid> {
    try child(index)
  }
  public func lazyVStack(_ index: Int) throws -> InspectableView<ViewType.LazyVStack> {
    try child(index)
  }
  public func linearGradient(_ index: Int) throws -> InspectableView<ViewType.LinearGradient> {
    try child(index)
  }
  public func link(_ index: Int) throws -> InspectableView<ViewType.Link> { try child(index) }
  public func list(_ index: Int) throws -> InspectableView<ViewType.List> { try child(index) }
  public func menu(_ index: Int) throws -> InspectableView<ViewType.Menu> { try child(index) }
  public func multiDatePicker(_ index: Int) throws -> InspectableView<ViewType.MultiDatePicker> {
    try child(index)
  }
  public func navigationLink(_ index: Int) throws -> InspectableView<ViewType.NavigationLink> {
    try child(index)
  }
  public func navigationSplitView(_ index: Int) throws -> InspectableView<
    ViewType.NavigationSplitView
  > { try child(index) }
  public func navigationStack(_ index: Int) throws -> InspectableView<ViewType.NavigationStack> {
    try child(index)
  }
  public func navigationView(_ index: Int) throws -> InspectableView<ViewType.NavigationView> {
    try child(index)
  }
  public func outlineGroup(_ index: Int) throws -> InspectableView<ViewType.OutlineGroup> {
    try child(index)
  }
  public func pasteButton(_ index: Int) throws -> InspectableView<ViewType.PasteButton> {
    try child(index)
  }
  public func picker(_ index: Int) throws -> InspectableView<ViewType.Picker> { try child(index) }
  public func progressView(_ index: Int) throws -> InspectableView<ViewType.ProgressView> {
    try child(index)
  }
  public func radialGradient(_ index: Int) throws -> InspectableView<ViewType.RadialGradient> {
    try child(index)
  }
  public func renameButton(_ index: Int) throws -> InspectableView<ViewType.RenameButton> {
    try child(index)
  }
  public func scrollView(_ index: Int) throws -> InspectableView<ViewType.ScrollView> {
    try child(index)
  }
  public func scrollViewReader(_ index: Int) throws -> InspectableView<ViewType.ScrollViewReader> {
    try child(index)
  }
  public func section(_ index: Int) throws -> InspectableView<ViewType.Section> { try child(index) }
  public func secureField(_ index: Int) throws -> InspectableView<ViewType.SecureField> {
    try child(index)
  }
  public func shape(_ index: Int) throws -> InspectableView<ViewType.Shape> { try child(index) }
  public func shareLink(_ index: Int) throws -> InspectableView<ViewType.ShareLink> {
    try child(index)
  }
  public func slider(_ index: Int) throws -> InspectableView<ViewType.Slider> { try child(index) }
  public func spacer(_ index: Int) throws -> InspectableView<ViewType.Spacer> { try child(index) }
  public func stepper(_ index: Int) throws -> InspectableView<ViewType.Stepper> { try child(index) }
  public func tabView(_ index: Int) throws -> InspectableView<ViewType.TabView> { try child(index) }
  public func text(_ index: Int) throws -> InspectableView<ViewType.Text> { try child(index) }
  public func textEditor(_ index: Int) throws -> InspectableView<ViewType.TextEditor> {
    try child(index)
  }
  public func textField(_ index: Int) throws -> InspectableView<ViewType.TextField> {
    try child(index)
  }
  public func timelineView(_ index: Int) throws -> InspectableView<ViewType.TimelineView> {
    try child(index)
  }
  public func toggle(_ index: Int) throws -> InspectableView<ViewType.Toggle> { try child(index) }
  public func tupleView(_ index: Int) throws -> InspectableView<ViewType.TupleView> {
    try child(index)
  }
  public func vSplitView(_ index: Int) throws -> InspectableView<ViewType.VSplitView> {
    try child(index)
  }
  public func vStack(_ index: Int) throws -> InspectableView<ViewType.VStack> { try child(index) }
  public func viewModifierContent(_ index: Int) throws -> InspectableView<
    ViewType.ViewModifierContent
  > { try child(index) }
  public func viewThatFits(_ index: Int) throws -> InspectableView<ViewType.ViewThatFits> {
    try child(index)
  }
  public func zStack(_ index: Int) throws -> InspectableView<ViewType.ZStack> { try child(index) }
  public func styleConfigurationLabel(_ index: Int) throws -> InspectableView<
    ViewType.StyleConfiguration.Label
  > { try child(index) }
  public func styleConfigurationContent(_ index: Int) throws -> InspectableView<
    ViewType.StyleConfiguration.Content
  > { try child(index) }
  public func styleConfigurationTitle(_ index: Int) throws -> InspectableView<
    ViewType.StyleConfiguration.Title
  > { try child(index) }
  public func styleConfigurationIcon(_ index: Int) throws -> InspectableView<
    ViewType.StyleConfiguration.Icon
  > { try child(index) }
  public func styleConfigurationCurrentValueLabel(_ index: Int) throws -> InspectableView<
    ViewType.StyleConfiguration.CurrentValueLabel
  > { try child(index) }
}
