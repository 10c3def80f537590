/// A view of text.
open class UILabel: UIView {
  open var text: String?
  open var attributedText: NSAttributedString?
  open var font: UIFont! = .systemFont(ofSize: 17) { didSet { noteRestyling(to: font) } }
  open var textColor: UIColor! = .label { didSet { noteRestyling(to: textColor) } }
  open var textAlignment: NSTextAlignment = .natural { didSet { noteRestyling(to: textAlignment) } }
  open var numberOfLines: Int = 1 { didSet { noteRestyling(to: numberOfLines) } }
  open var adjustsFontSizeToFitWidth: Bool = false {
    didSet { noteRestyling(to: adjustsFontSizeToFitWidth) }
  }
  open var minimumScaleFactor: CGFloat = 0 { didSet { noteRestyling(to: minimumScaleFactor) } }
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  open var adjustsFontForContentSizeCategory: Bool = false
  open var preferredMaxLayoutWidth: CGFloat = 0
}

/// A view of an image.
open class UIImageView: UIView {
  open var image: UIImage?

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }
}

/// A row or column of views.
open class UIStackView: UIView {
  /// Where views lie across the axis.
  public enum Alignment: Int, Sendable {
    case fill, leading, top, firstBaseline, center, trailing, bottom, lastBaseline
  }

  /// How views share the axis.
  public enum Distribution: Int, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  open var axis: NSLayoutConstraint.Axis = .horizontal
  open var alignment: Alignment = .fill
  open var distribution: Distribution = .fill
  open var spacing: CGFloat = 0

  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addArrangedSubview(view) }
  }

  open var arrangedSubviews: [UIView] { subviews }

  open func addArrangedSubview(_ view: UIView) { addSubview(view) }
}

/// A spinner.
open class UIActivityIndicatorView: UIView {
  /// A spinner's size.
  public enum Style: Int, Sendable { case medium, large }

  open var style: Style = .medium { didSet { noteRestyling(to: style) } }
  open var color: UIColor! = .secondaryLabel { didSet { noteRestyling(to: color) } }
  open var hidesWhenStopped: Bool = true
  public private(set) var isAnimating: Bool = false

  public convenience init(style: Style) {
    self.init(frame: .zero)
    self.style = style
  }

  open func startAnimating() { isAnimating = true }
  open func stopAnimating() { isAnimating = false }
}

/// A progress bar.
open class UIProgressView: UIView {
  open var progress: Float = 0
  open var progressTintColor: UIColor? { didSet { noteRestyling(to: progressTintColor) } }
  open var trackTintColor: UIColor? { didSet { noteRestyling(to: trackTintColor) } }
}

/// An effect on what lies behind a view.
open class UIVisualEffect: NSObject {}

/// A blur.
open class UIBlurEffect: UIVisualEffect {
  /// A blur's material.
  public enum Style: Int, Sendable {
    case extraLight, light, dark, regular, prominent, systemUltraThinMaterial
    case systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
    case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight
    case systemThickMaterialLight, systemChromeMaterialLight, systemUltraThinMaterialDark
    case systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
    case systemChromeMaterialDark
  }

  public let style: Style

  public init(style: Style) { self.style = style }
}

/// Content that takes its colour from a blur.
open class UIVibrancyEffect: UIVisualEffect {
  /// What the content is.
  public enum Style: Int, Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill
    case tertiaryFill, separator
  }

  public init(blurEffect: UIBlurEffect, style: Style = .label) {}
}

public typealias UIVibrancyEffectStyle = UIVibrancyEffect.Style

/// A view with an effect.
open class UIVisualEffectView: UIView {
  open var effect: UIVisualEffect?
  public let contentView: UIView = UIView()

  public convenience init(effect: UIVisualEffect?) {
    self.init(frame: .zero)
    self.effect = effect
  }
}
