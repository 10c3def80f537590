import StillsSupport

open class UIActivityItemProvider: Operation, UIActivityItemSource, @unchecked Sendable {
  public let placeholderItem: Any?

  public init(placeholderItem: Any) { self.placeholderItem = placeholderItem }

  open var activityType: UIActivity.ActivityType? { nil }
  open var item: Any { placeholderItem as Any }
}

@MainActor @preconcurrency public protocol UIDocumentInteractionControllerDelegate: NSObjectProtocol
{}

@MainActor @preconcurrency open class UIDocumentInteractionController: NSObject {
  open weak var delegate: (any UIDocumentInteractionControllerDelegate)?
  open var url: URL?
  open var uti: String?
  open var name: String?

  public init(url: URL) { self.url = url }

  @discardableResult open func presentPreview(animated: Bool) -> Bool {
    Diagnostics.warn("A UIDocumentInteractionController is not drawn", about: [url])
    return false
  }

  @discardableResult
  open func presentOptionsMenu(from rect: CGRect, in view: UIView, animated: Bool) -> Bool {
    presentPreview(animated: animated)
  }

  @discardableResult
  open func presentOpenInMenu(from rect: CGRect, in view: UIView, animated: Bool) -> Bool {
    presentPreview(animated: animated)
  }
}

@MainActor @preconcurrency open class UIPrintInfo: NSObject {
  public enum OutputType: Int, Sendable { case general, photo, grayscale, photoGrayscale }

  open var jobName: String = ""
  open var outputType: OutputType = .general

  public init(dictionary: [AnyHashable: Any]?) {}

  open class func printInfo() -> UIPrintInfo { UIPrintInfo(dictionary: nil) }
}

@MainActor @preconcurrency open class UIPrintInteractionController: NSObject {
  public typealias CompletionHandler = (UIPrintInteractionController, Bool, (any Error)?) -> Void

  public static let shared: UIPrintInteractionController = UIPrintInteractionController()

  open var printInfo: UIPrintInfo?
  open var printingItem: Any?
  open var printingItems: [Any]?

  open class var isPrintingAvailable: Bool { true }

  @discardableResult
  open func present(animated: Bool, completionHandler: CompletionHandler? = nil) -> Bool {
    Diagnostics.warn("A UIPrintInteractionController is not drawn")
    return false
  }
}
