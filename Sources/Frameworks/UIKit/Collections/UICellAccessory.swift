@MainActor @preconcurrency public struct UICellAccessory {
  public enum DisplayedState: Hashable, Sendable { case always, whenEditing, whenNotEditing }
  public enum LayoutDimension: Hashable, Sendable {
    case actual, standard
    case custom(CGFloat)
  }

  public enum Placement {
    public typealias Position = ([UICellAccessory]) -> Int

    case leading(displayed: DisplayedState = .always, at: Position = { $0.count })
    case trailing(displayed: DisplayedState = .always, at: Position = { _ in 0 })
  }

  /// Each kind has its own type on iOS, with these members.
  public struct Options {
    public enum Style: Hashable, Sendable { case automatic, header, cell }

    public var style: Style
    public var isHidden: Bool
    public var reservedLayoutWidth: LayoutDimension
    public var tintColor: UIColor?
    public var font: UIFont?

    public init(
      style: Style = .automatic, isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil,
      tintColor: UIColor? = nil, font: UIFont? = nil
    ) {
      self.style = style
      self.isHidden = isHidden ?? false
      self.reservedLayoutWidth = reservedLayoutWidth ?? .standard
      self.tintColor = tintColor
      self.font = font
    }
  }

  public typealias DisclosureIndicatorOptions = Options
  public typealias CheckmarkOptions = Options
  public typealias OutlineDisclosureOptions = Options
  public typealias LabelOptions = Options
  public typealias DeleteOptions = Options
  public typealias ReorderOptions = Options
  public typealias MultiselectOptions = Options
  public typealias ActionHandler = () -> Void

  public struct CustomViewConfiguration {
    public let customView: UIView
    public let placement: Placement
    public var isHidden: Bool
    public var reservedLayoutWidth: LayoutDimension
    public var tintColor: UIColor?
    public var maintainsFixedSize: Bool

    public init(
      customView: UIView, placement: Placement, isHidden: Bool? = nil,
      reservedLayoutWidth: LayoutDimension? = nil, tintColor: UIColor? = nil,
      maintainsFixedSize: Bool? = nil
    ) {
      self.customView = customView
      self.placement = placement
      self.isHidden = isHidden ?? false
      self.reservedLayoutWidth = reservedLayoutWidth ?? .standard
      self.tintColor = tintColor
      self.maintainsFixedSize = maintainsFixedSize ?? false
    }
  }

  let displayed: DisplayedState
  let isHidden: Bool
  /// From the leading side; those below zero stand before the content.
  let order: Int
  let makeView: @MainActor (UICollectionViewListCell) -> UIView

  var isLeading: Bool { order < 0 }

  private static func symbol(
    _ name: String, _ color: UIColor?, order: Int, _ displayed: DisplayedState, _ options: Options
  ) -> Self {
    Self(displayed: displayed, isHidden: options.isHidden, order: order) { _ in
      .symbolAccessory(name, color: options.tintColor ?? color)
    }
  }

  public static func disclosureIndicator(
    displayed: DisplayedState = .always, options: Options = Options()
  ) -> Self {
    Self(displayed: displayed, isHidden: options.isHidden, order: 5) {
      MarkView.chevron(color: options.tintColor ?? .tertiaryLabel, for: $0.traitCollection)
    }
  }

  public static func outlineDisclosure(
    displayed: DisplayedState = .always, options: Options = Options(),
    actionHandler: ActionHandler? = nil
  ) -> Self {
    Self(displayed: displayed, isHidden: options.isHidden, order: 5) { cell in
      let view = MarkView.chevron(
        cell.isExpanded == true ? .down : .forward, color: options.tintColor ?? .tintColor,
        for: cell.traitCollection)
      if cell.isExpanded == true {
        view.bounds.size = CGSize(width: view.bounds.height, height: view.bounds.width)
      }
      return view
    }
  }

  public static func checkmark(displayed: DisplayedState = .always, options: Options = Options())
    -> Self
  {
    Self(displayed: displayed, isHidden: options.isHidden, order: 3) { _ in
      .symbolAccessory("checkmark", color: options.tintColor, weight: .semibold, scale: .medium)
    }
  }

  public static func detail(
    displayed: DisplayedState = .always, options: Options = Options(),
    actionHandler: ActionHandler? = nil
  ) -> Self { symbol("info.circle", nil, order: 4, displayed, options) }

  public static func delete(
    displayed: DisplayedState = .whenEditing, options: Options = Options(),
    actionHandler: ActionHandler? = nil
  ) -> Self { symbol("minus.circle.fill", .systemRed, order: -2, displayed, options) }

  public static func insert(
    displayed: DisplayedState = .whenEditing, options: Options = Options(),
    actionHandler: ActionHandler? = nil
  ) -> Self { symbol("plus.circle.fill", .systemGreen, order: -2, displayed, options) }

  public static func reorder(displayed: DisplayedState = .whenEditing, options: Options = Options())
    -> Self
  { symbol("line.3.horizontal", .tertiaryLabel, order: 6, displayed, options) }

  public static func multiselect(
    displayed: DisplayedState = .whenEditing, options: Options = Options()
  ) -> Self {
    Self(displayed: displayed, isHidden: options.isHidden, order: -2) {
      $0.isSelected
        ? .symbolAccessory("checkmark.circle.fill", color: options.tintColor)
        : .symbolAccessory("circle", color: .tertiaryLabel)
    }
  }

  public static func label(
    text: String, displayed: DisplayedState = .always, options: Options = Options()
  ) -> Self {
    Self(displayed: displayed, isHidden: options.isHidden, order: 2) { _ in
      let label = UILabel()
      (label.text, label.font, label.textColor) = (
        text, options.font ?? .stock(.body),
        options.tintColor ?? .secondaryLabel
      )
      return label.sizedAsAccessory()
    }
  }

  public static func customView(configuration: CustomViewConfiguration) -> Self {
    let (displayed, order): (DisplayedState, Int) =
      switch configuration.placement {
      case .leading(let displayed, _): (displayed, -1)
      case .trailing(let displayed, _): (displayed, 1)
      }
    return Self(displayed: displayed, isHidden: configuration.isHidden, order: order) { _ in
      if let tint = configuration.tintColor { configuration.customView.tintColor = tint }
      return configuration.customView.sizedAsAccessory()
    }
  }
}
