import StillsLook

/// An image, a text and a second text, as the system's rows and headers show them.
public struct UIListContentConfiguration: UIContentConfiguration {
  public struct TextProperties {
    public enum TextAlignment: Hashable, Sendable { case natural, center, justified }
    public enum TextTransform: Hashable, Sendable { case none, uppercase, lowercase, capitalized }

    public var font: UIFont
    public var color: UIColor
    public var colorTransformer: UIConfigurationColorTransformer?
    public var alignment: TextAlignment = .natural
    public var transform: TextTransform = .none
    public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    public var numberOfLines: Int = 0
    public var adjustsFontSizeToFitWidth: Bool = false
    public var minimumScaleFactor: CGFloat = 0
    public var allowsDefaultTighteningForTruncation: Bool = false
    public var adjustsFontForContentSizeCategory: Bool = true

    public func resolvedColor() -> UIColor { colorTransformer?(color) ?? color }
  }

  public struct ImageProperties {
    public static let standardDimension: CGFloat = -1

    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
    public var tintColor: UIColor?
    public var tintColorTransformer: UIConfigurationColorTransformer?
    public var cornerRadius: CGFloat = 0
    public var maximumSize: CGSize = .zero
    public var reservedLayoutSize: CGSize = .zero
    public var accessibilityIgnoresInvertColors: Bool = false
  }

  public var image: UIImage?
  public var imageProperties: ImageProperties = ImageProperties()
  public var text: String?
  public var attributedText: NSAttributedString?
  public var textProperties: TextProperties
  public var secondaryText: String?
  public var secondaryAttributedText: NSAttributedString?
  public var secondaryTextProperties: TextProperties
  public var directionalLayoutMargins: NSDirectionalEdgeInsets
  public var axesPreservingSuperviewLayoutMargins: UIAxis = .horizontal
  public var prefersSideBySideTextAndSecondaryText: Bool = false
  public var imageToTextPadding: CGFloat = Look.current.table.imageSpacing
  public var textToSecondaryTextHorizontalPadding: CGFloat = Look.current.table.accessorySpacing
  public var textToSecondaryTextVerticalPadding: CGFloat = Look.current.table.subtitleSpacing
  var minimumHeight: CGFloat = 0

  private init(_ style: UIFont.TextStyle, _ color: UIColor, top: CGFloat, bottom: CGFloat) {
    textProperties = TextProperties(font: .stock(style), color: color)
    secondaryTextProperties = TextProperties(
      font: .stock(.subheadline), color: color)
    directionalLayoutMargins = NSDirectionalEdgeInsets(
      top: top, leading: 8, bottom: bottom, trailing: 8)
  }

  public static func cell() -> Self {
    let look = Look.current.list
    var content = Self(.body, .label, top: look.rowPadding, bottom: look.rowPadding)
    content.minimumHeight = look.rowHeight
    return content
  }

  public static func subtitleCell() -> Self {
    var content = cell()
    content.secondaryTextProperties.font = .stock(.footnote)
    return content
  }

  public static func valueCell() -> Self {
    var content = cell()
    content.secondaryTextProperties = TextProperties(
      font: .stock(.body), color: .secondaryLabel)
    content.prefersSideBySideTextAndSecondaryText = true
    return content
  }

  public static func groupedHeader() -> Self {
    let look = Look.current.list
    if Look.current.hasGlass {
      return Self(.headline, .secondaryLabel, top: look.headerTop, bottom: look.headerBottom)
    }
    var content = Self(
      .footnote, .secondaryLabel, top: look.headerTop - 2.0 / 3, bottom: look.headerBottom)
    // It grows with the text size, and never shrinks.
    content.textProperties.font = .systemFont(
      ofSize: max(13, content.textProperties.font.pointSize))
    content.textProperties.transform = .uppercase
    content.minimumHeight = Look.current.table.groupedHeaderHeight
    return content
  }

  public static func groupedFooter() -> Self {
    Self(
      .footnote, .secondaryLabel, top: Look.current.list.footerTop,
      bottom: Look.current.list.headerBottom)
  }

  public static func plainHeader() -> Self {
    var content = Self(.subheadline, .secondaryLabel, top: 5, bottom: 5)
    content.textProperties.font = .systemFont(
      ofSize: content.textProperties.font.pointSize, weight: .semibold)
    content.minimumHeight = Look.current.table.plainHeaderHeight
    return content
  }

  public static func prominentInsetGroupedHeader() -> Self {
    let look = Look.current.list
    var content = Self(
      .title3, .label, top: look.prominentHeaderTop, bottom: look.prominentHeaderBottom)
    content.textProperties.font = .systemFont(
      ofSize: content.textProperties.font.pointSize, weight: .semibold)
    return content
  }

  public static func header() -> Self { groupedHeader() }
  public static func footer() -> Self { groupedFooter() }
  public static func plainFooter() -> Self { plainHeader() }
  public static func extraProminentInsetGroupedHeader() -> Self { prominentInsetGroupedHeader() }
  public static func sidebarHeader() -> Self { prominentInsetGroupedHeader() }
  public static func sidebarCell() -> Self { cell() }
  public static func sidebarSubtitleCell() -> Self { subtitleCell() }

  @MainActor public func makeContentView() -> any UIView & UIContentView {
    UIListContentView(configuration: self)
  }

  public func updated(for state: any UIConfigurationState) -> Self {
    guard (state as? UICellConfigurationState)?.isDisabled == true else { return self }
    var dimmed = self
    dimmed.textProperties.color = .tertiaryLabel
    return dimmed
  }
}
