import StillsLook

public final class UIListContentView: UIView, UIContentView {
  private var content: UIListContentConfiguration
  private let row: RowContent = RowContent(
    image: UIImageView(image: nil), title: UILabel(), detail: UILabel())

  public var configuration: any UIContentConfiguration {
    get { content }
    set {
      content = newValue as? UIListContentConfiguration ?? content
      fill()
    }
  }

  public init(configuration: UIListContentConfiguration) {
    content = configuration
    super.init(frame: .zero)
    for part in [row.image, row.title, row.detail] { part.map(addSubview) }
    fill()
  }

  public required init?(coder: NSCoder) { nil }

  override var wrapsContent: Bool { true }

  /// Where the text starts, from the leading side.
  var textStart: CGFloat { arranged.textStart(margins: margins) }

  public override var intrinsicContentSize: CGSize {
    CGSize(
      width: Self.noIntrinsicMetric,
      height: sizeThatFits(CGSize(width: wrappingWidth ?? 1e5, height: 0)).height)
  }

  public override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(
      width: size.width,
      height: max(content.minimumHeight, arranged.height(width: size.width, margins: margins)))
  }

  public override func layoutSubviews() { arranged.layOut(in: self, margins: margins) }

  private var margins: NSDirectionalEdgeInsets {
    var margins = content.directionalLayoutMargins
    guard content.axesPreservingSuperviewLayoutMargins.contains(.horizontal),
      let outer = parent?.directionalLayoutMargins
    else { return margins }
    margins.leading = max(margins.leading, outer.leading)
    margins.trailing = max(margins.trailing, outer.trailing)
    return margins
  }

  private var arranged: RowContent {
    var row = row
    let isLarge = traitCollection.preferredContentSizeCategory.isAccessibilityCategory
    row.arrangement =
      content.prefersSideBySideTextAndSecondaryText && !isLarge ? .sideBySide : .stacked
    row.imageSpacing = content.imageToTextPadding
    row.textSpacing = CGSize(
      width: content.textToSecondaryTextHorizontalPadding,
      height: content.textToSecondaryTextVerticalPadding)
    row.largestImage = content.imageProperties.maximumSize
    row.reservedImage = content.imageProperties.reservedLayoutSize
    return row
  }

  private func fill() {
    let image = content.imageProperties
    row.image?.image = content.image
    row.image?.tintColor =
      image.tintColorTransformer?(image.tintColor ?? tintColor) ?? image.tintColor
    row.image?.preferredSymbolConfiguration =
      image.preferredSymbolConfiguration
      ?? UIImage.SymbolConfiguration(textStyle: .body, scale: .large)
    row.image?.layer.cornerRadius = image.cornerRadius
    row.image?.clipsToBounds = image.cornerRadius > 0
    row.title?.show(content.text, or: content.attributedText, by: content.textProperties)
    row.detail?.show(
      content.secondaryText, or: content.secondaryAttributedText,
      by: content.secondaryTextProperties)
    settingDidChange()
  }
}

extension UILabel {
  fileprivate func show(
    _ plain: String?, or attributed: NSAttributedString?,
    by style: UIListContentConfiguration.TextProperties
  ) {
    text =
      switch style.transform {
      case .none: plain
      case .uppercase: plain?.localizedUppercase
      case .lowercase: plain?.localizedLowercase
      case .capitalized: plain?.localizedCapitalized
      }
    font = style.font
    textColor = style.resolvedColor()
    textAlignment = [.center: .center, .justified: .justified][style.alignment] ?? .natural
    lineBreakMode = style.lineBreakMode
    numberOfLines = style.numberOfLines
    adjustsFontSizeToFitWidth = style.adjustsFontSizeToFitWidth
    minimumScaleFactor = style.minimumScaleFactor
    adjustsFontForContentSizeCategory = style.adjustsFontForContentSizeCategory
    if let attributed { attributedText = attributed }
  }
}

/// Lays out the image and two labels of a row, for configurations and for a cell's own labels.
@MainActor
struct RowContent {
  enum Arrangement {
    case stacked, sideBySide
    /// The title in a narrow column, before the detail.
    case captioned
  }

  var image: UIImageView?
  var title: UILabel?
  var detail: UILabel?
  var arrangement: Arrangement = .stacked
  var imageSpacing: CGFloat = Look.current.table.imageSpacing
  var textSpacing: CGSize = CGSize(
    width: Look.current.table.accessorySpacing, height: Look.current.table.subtitleSpacing)
  /// Zero sets no limit, or reserves nothing.
  var largestImage: CGSize = .zero
  var reservedImage: CGSize = .zero

  func textStart(margins: NSDirectionalEdgeInsets) -> CGFloat {
    margins.leading + (imageColumn.width > 0 ? imageColumn.width + imageSpacing : 0)
  }

  func height(width: CGFloat, margins: NSDirectionalEdgeInsets) -> CGFloat {
    max(imageColumn.height, frames(width: width, margins: margins).height) + margins.top
      + margins.bottom
  }

  func layOut(in view: UIView, margins: NSDirectionalEdgeInsets) {
    let (titleFrame, detailFrame, height) = frames(width: view.bounds.width, margins: margins)
    let middle = view.bounds.midY + (margins.top - margins.bottom) / 2
    // Text that is taller than a fixed row is cut to it.
    func placed(_ frame: CGRect) -> CGRect {
      let moved = frame.offsetBy(dx: 0, dy: middle - height / 2)
      return view.mirrored(
        moved.height > view.bounds.height
          ? CGRect(x: moved.minX, y: 0, width: moved.width, height: view.bounds.height) : moved)
    }
    title?.frame = placed(titleFrame)
    detail?.frame = placed(detailFrame)
    var size = imageSize
    let shrink = min(1, view.bounds.height / max(size.height, 1))
    size = CGSize(width: size.width * shrink, height: size.height * shrink)
    image?.frame = view.mirrored(
      CGRect(x: margins.leading, y: middle, width: imageColumn.width, height: 0).centered(size))
  }

  private var imageSize: CGSize {
    let size = image?.sizeThatFits(.zero) ?? .zero
    let factor = NSLayoutConstraint.Axis.both.map {
      largestImage[$0] > 0 ? largestImage[$0] / max(size[$0], 1) : 1
    }.reduce(1, min)
    return CGSize(width: size.width * factor, height: size.height * factor)
  }

  /// Symbols share one width, so that the texts beside them line up, and make no row taller.
  private var imageColumn: CGSize {
    let isSymbol = image?.image?.isSymbolImage == true
    let standard =
      (Look.current.table.symbolWidthPerFontSize
      * UIFont.stock(.body).pointSize).rounded()
    let width =
      reservedImage.width > 0
      ? reservedImage.width : isSymbol || reservedImage.width < 0 ? standard : imageSize.width
    return CGSize(
      width: width,
      height: reservedImage.height > 0 ? reservedImage.height : isSymbol ? 0 : imageSize.height)
  }

  private func frames(width: CGFloat, margins: NSDirectionalEdgeInsets) -> (
    title: CGRect, detail: CGRect, height: CGFloat
  ) {
    let x = textStart(margins: margins)
    let room = max(1, width - x - margins.trailing)
    func size(of label: UILabel?, in width: CGFloat) -> CGSize {
      let size = label?.sizeThatFits(CGSize(width: max(1, width), height: .infinity)) ?? .zero
      return CGSize(width: min(size.width, max(0, width)), height: size.height)
    }
    guard arrangement != .stacked else {
      let (first, second) = (size(of: title, in: room), size(of: detail, in: room))
      let top = first.height + (first.height > 0 && second.height > 0 ? textSpacing.height : 0)
      return (
        CGRect(x: x, y: 0, width: room, height: first.height),
        CGRect(x: x, y: top, width: room, height: second.height), top + second.height
      )
    }
    let wanted = size(of: detail, in: room).width
    let least = wanted > 0 ? min(wanted, room / 3) + textSpacing.width : 0
    var first = size(of: title, in: room - least)
    if arrangement == .captioned { first.width = Look.current.table.captionColumnWidth }
    let second = size(of: detail, in: room - first.width - textSpacing.width)
    let height = max(first.height, second.height)
    let start =
      arrangement == .captioned ? x + first.width + textSpacing.width : x + room - second.width
    return (
      CGRect(origin: CGPoint(x: x, y: (height - first.height) / 2), size: first),
      CGRect(origin: CGPoint(x: start, y: (height - second.height) / 2), size: second), height
    )
  }
}
