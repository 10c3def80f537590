extension NSAttributedString.Key {
  public static let font: Self = Self("NSFont")
  public static let paragraphStyle: Self = Self("NSParagraphStyle")
  public static let foregroundColor: Self = Self("NSColor")
  public static let backgroundColor: Self = Self("NSBackgroundColor")
  public static let ligature: Self = Self("NSLigature")
  public static let kern: Self = Self("NSKern")
  public static let tracking: Self = Self("NSTracking")
  public static let strikethroughStyle: Self = Self("NSStrikethrough")
  public static let strikethroughColor: Self = Self("NSStrikethroughColor")
  public static let underlineStyle: Self = Self("NSUnderline")
  public static let underlineColor: Self = Self("NSUnderlineColor")
  public static let strokeColor: Self = Self("NSStrokeColor")
  public static let strokeWidth: Self = Self("NSStrokeWidth")
  public static let shadow: Self = Self("NSShadow")
  public static let link: Self = Self("NSLink")
  public static let baselineOffset: Self = Self("NSBaselineOffset")
}

/// The look of a line under or through text.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let single: Self = Self(rawValue: 1)
  public static let thick: Self = Self(rawValue: 2)
  public static let double: Self = Self(rawValue: 9)
  public static let patternDot: Self = Self(rawValue: 0x100)
  public static let patternDash: Self = Self(rawValue: 0x200)
  public static let patternDashDot: Self = Self(rawValue: 0x300)
  public static let patternDashDotDot: Self = Self(rawValue: 0x400)
  public static let byWord: Self = Self(rawValue: 0x8000)
}

/// Where lines lie between the margins.
public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

/// What happens to a line that is too long.
public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail
  case byTruncatingMiddle
}

/// How a paragraph is laid out.
public class NSParagraphStyle: NSObject {
  fileprivate struct Values {
    var alignment: NSTextAlignment = .natural
    var lineBreakMode: NSLineBreakMode = .byWordWrapping
    var lineSpacing: CGFloat = 0
  }

  fileprivate var values: Values = Values()

  public static var `default`: NSParagraphStyle { NSParagraphStyle() }

  public var alignment: NSTextAlignment { values.alignment }
  public var lineBreakMode: NSLineBreakMode { values.lineBreakMode }
  public var lineSpacing: CGFloat { values.lineSpacing }

  public override func mutableCopy() -> Any {
    let copy = NSMutableParagraphStyle()
    copy.values = values
    return copy
  }
}

/// A paragraph style that can be changed.
public final class NSMutableParagraphStyle: NSParagraphStyle {
  public override var alignment: NSTextAlignment {
    get { values.alignment }
    set { values.alignment = newValue }
  }

  public override var lineBreakMode: NSLineBreakMode {
    get { values.lineBreakMode }
    set { values.lineBreakMode = newValue }
  }

  public override var lineSpacing: CGFloat {
    get { values.lineSpacing }
    set { values.lineSpacing = newValue }
  }

  public var paragraphSpacing: CGFloat = 0
  public var lineHeightMultiple: CGFloat = 0
  public var minimumLineHeight: CGFloat = 0
  public var maximumLineHeight: CGFloat = 0
  public var firstLineHeadIndent: CGFloat = 0
  public var headIndent: CGFloat = 0
}

/// A shadow behind text.
public final class NSShadow: NSObject {
  public var shadowOffset: CGSize = .zero
  public var shadowBlurRadius: CGFloat = 0
  public var shadowColor: Any?
}
