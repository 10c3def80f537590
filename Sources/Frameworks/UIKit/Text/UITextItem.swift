/// What a text view's delegate is told about a touched link or attachment. No step touches one.
@MainActor @preconcurrency open class UITextItem: NSObject {
  public enum Content {
    case link(URL)
    case textAttachment(NSTextAttachment)
    case tag(String)
  }

  @MainActor @preconcurrency open class MenuConfiguration: NSObject {
    public enum Preview {
      case `default`
      case view(UIView)
    }

    public init(preview: Preview? = .default, menu: UIMenu) {}
  }

  public let content: Content
  public let range: NSRange

  init(content: Content, range: NSRange) {
    self.content = content
    self.range = range
  }
}

@MainActor @preconcurrency public protocol UITextPasteConfigurationSupporting: NSObjectProtocol {}

@MainActor @preconcurrency public protocol UITextPasteDelegate: NSObjectProtocol {}

@MainActor @preconcurrency public protocol UITextPasteItem: NSObjectProtocol {
  var itemProvider: NSItemProvider { get }
  func setResult(string: String)
  func setResult(attributedString: NSAttributedString)
  func setNoResult()
  func setDefaultResult()
}

extension UITextView: UITextPasteConfigurationSupporting {}
extension UITextField: UITextPasteConfigurationSupporting {}
