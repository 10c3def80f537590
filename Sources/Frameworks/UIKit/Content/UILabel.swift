import StillsTypesetter

public enum UIBaselineAdjustment: Int, Sendable { case alignBaselines, alignCenters, none }

/// A view of text.
open class UILabel: UIView {
  @_Setting(.layout) open var font: UIFont! = .systemFont(ofSize: 17) {
    didSet { if font == nil { font = .systemFont(ofSize: 17) } else { restyle(.font, font) } }
  }
  @_Setting(.layout) open var textColor: UIColor! = .label {
    didSet {
      if textColor == nil { textColor = .label } else { restyle(.foregroundColor, textColor) }
    }
  }
  @_Setting(.layout) open var textAlignment: NSTextAlignment = .natural {
    didSet { restyleParagraphs { $0.alignment = textAlignment } }
  }
  @_Setting(.layout) open var lineBreakMode: NSLineBreakMode = .byTruncatingTail {
    didSet { restyleParagraphs { $0.lineBreakMode = lineBreakMode } }
  }
  @_Setting(.layout) open var numberOfLines: Int = 1
  @_Setting(.layout) open var adjustsFontSizeToFitWidth: Bool = false
  @_Setting(.layout) open var minimumScaleFactor: CGFloat = 0
  @_Setting(.layout) open var allowsDefaultTighteningForTruncation: Bool = false
  @_Setting(.layout) open var adjustsFontForContentSizeCategory: Bool = false
  @_Setting(.layout) open var preferredMaxLayoutWidth: CGFloat = 0
  @_Setting(.layout) open var isEnabled: Bool = true
  @_Setting(.layout) open var isHighlighted: Bool = false
  @_Setting(.layout) open var highlightedTextColor: UIColor? = nil
  @_Setting(.layout) open var shadowColor: UIColor? = nil
  @_Setting(.layout) open var shadowOffset: CGSize = CGSize(width: 0, height: -1)
  open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
  open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard

  private var content: TextContent = TextContent()
  private var styled: (text: StyledText, traits: UITraitCollection)?
  private var blocks: [(options: TextBlock.Options, block: TextBlock)] = []

  open var text: String? {
    get { content.string }
    set { if content.set(newValue) { settingDidChange() } }
  }

  open var attributedText: NSAttributedString? {
    get { content.attributed(defaults: attributes) }
    set { if content.set(newValue) { settingDidChange() } }
  }

  override func setUp() {
    isUserInteractionEnabled = false
    isOpaque = false
    contentMode = .redraw
  }

  override func contentDidChange() {
    styled = nil
    blocks = []
  }

  override var wrapsContent: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }
  override var defaultSpeech: Speech? {
    text?.isEmpty == false ? Speech(label: text, traits: ["static text"]) : nil
  }

  package override var baselineInsets: (first: CGFloat, last: CGFloat)? {
    let block = block(in: CGSize(width: widestLine, height: .infinity), lines: numberOfLines)
    return (block.firstBaseline, block.size.height - block.lastBaseline)
  }

  open override var intrinsicContentSize: CGSize { fittedSize(width: widestLine) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    fittedSize(width: numberOfLines == 1 || size.width <= 0 ? .infinity : size.width)
  }

  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
    guard text?.isEmpty == false else { return CGRect(origin: bounds.origin, size: .zero) }
    return block(in: bounds.size, lines: lines).frame(
      at: bounds.origin, width: bounds.width < 1e6 ? bounds.width : 0)
  }

  open override func draw(_ rect: CGRect) { drawText(in: bounds) }

  open func drawText(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext(), text?.isEmpty == false else { return }
    let (block, frame) = placedBlock(in: rect)
    let drawing = ContentCanvas.drawing
    let number = drawing?.context === context ? drawing?.canvas.describe(block, in: frame) : nil
    context.glyphSource = FontLibrary.shared
    context.draw(
      block.items(
        at: frame.origin, width: frame.width, traits: traitCollection, textNumber: number ?? 0))
  }

  /// A subclass may override how text is drawn, and so goes through `draw(_:)`.
  override func paintContent(on canvas: ContentCanvas) {
    guard !Origin.isUsers(type(of: self)), text?.isEmpty == false, !bounds.isEmpty else { return }
    let (block, frame) = placedBlock(in: bounds)
    let overflows = block.size.width > bounds.width + 1 || block.size.height > bounds.height + 1
    guard overflows else { return canvas.draw(block, in: frame) }
    canvas.clipped(to: canvas.bounds) { canvas.draw(block, in: frame) }
  }

  private var widestLine: CGFloat {
    numberOfLines == 1
      ? .infinity
      : preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth ?? .infinity
  }

  private func fittedSize(width: CGFloat) -> CGSize {
    // A subclass insets the rectangle, so it has to be finite.
    let room = CGRect(x: 0, y: 0, width: min(width, 1e7), height: 1e7)
    return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
  }

  private func placedBlock(in rect: CGRect) -> (block: TextBlock, frame: CGRect) {
    // Half a point of slack keeps a line that rounding to pixels has nearly lost.
    let room = CGSize(width: rect.width + 0.01, height: rect.height + 0.5)
    let block = block(in: room, lines: numberOfLines, shrinks: adjustsFontSizeToFitWidth)
    let scale = traitCollection.displayScale
    let top = ((rect.midY - block.size.height / 2) * scale + 1e-4).rounded() / scale
    return (block, CGRect(x: rect.minX, y: top, width: rect.width, height: block.size.height))
  }

  private func block(in size: CGSize, lines: Int, shrinks: Bool = false) -> TextBlock {
    let traits = traitCollection
    if let seen = styled?.traits, seen != traits { contentDidChange() }
    var options = TextBlock.Options()
    if size.width < 1e6 { options.width = size.width }
    if size.height < 1e6 { options.height = size.height }
    options.lineLimit = lines > 0 ? lines : nil
    options.lineBreakMode = lineBreakMode
    options.alignment = textAlignment
    options.minimumScale = shrinks ? min(max(minimumScaleFactor, 0.05), 1) : 1
    options.allowsTightening = allowsDefaultTighteningForTruncation
    options.isRightToLeft = isRightToLeft
    options.displayScale = traits.displayScale
    if let known = blocks.first(where: { $0.options == options }) { return known.block }
    let text =
      styled?.text
      ?? content.styled(
        defaults: attributes, isRightToLeft: isRightToLeft,
        adjusting: adjustsFontForContentSizeCategory ? traitCollection : nil)
    styled = (text, traits)
    let block = TextBlock(text, options: options)
    blocks = blocks.suffix(3) + [(options, block)]
    return block
  }

  open override func tintColorDidChange() { contentDidChange() }

  private var attributes: StyledText.Attributes {
    let color = isHighlighted ? highlightedTextColor ?? textColor : textColor
    var attributes: StyledText.Attributes = [
      .font: (font ?? .systemFont(ofSize: 17)).following(
        adjustsFontForContentSizeCategory ? traitCollection : nil),
      .foregroundColor: isEnabled ? resolved(color ?? .label) : UIColor.tertiaryLabel,
    ]
    if let shadowColor {
      let shadow = NSShadow()
      shadow.shadowColor = shadowColor
      shadow.shadowOffset = shadowOffset
      attributes[.shadow] = shadow
    }
    return attributes
  }

  private func restyle(_ key: NSAttributedString.Key, _ value: Any?) {
    if !AppearanceProxy.isSettingDefaults, content.restyle(key, value) { settingDidChange() }
  }

  private func restyleParagraphs(_ change: (NSMutableParagraphStyle) -> Void) {
    if content.restyleParagraphs(change) { settingDidChange() }
  }
}
