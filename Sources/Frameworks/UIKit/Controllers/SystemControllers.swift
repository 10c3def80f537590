/// A button of an alert.
@MainActor @preconcurrency open class UIAlertAction: NSObject {
  /// A button's role.
  public enum Style: Int, Sendable { case `default`, cancel, destructive }

  public let title: String?
  public let style: Style
  open var isEnabled: Bool = true

  public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.title = title
    self.style = style
  }
}

/// An alert or action sheet.
open class UIAlertController: UIViewController {
  /// Where an alert appears.
  public enum Style: Int, Sendable { case actionSheet, alert }

  open var message: String?
  public private(set) var preferredStyle: Style = .actionSheet
  public private(set) var actions: [UIAlertAction] = []
  public private(set) var textFields: [UITextField]?

  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
    self.message = message
    self.preferredStyle = preferredStyle
  }

  open func addAction(_ action: UIAlertAction) { actions.append(action) }

  open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
    let field = UITextField()
    configurationHandler?(field)
    textFields = (textFields ?? []) + [field]
  }
}

/// A way to share something.
open class UIActivity: NSObject {
  /// Names a way to share.
  public struct ActivityType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let addToReadingList: Self = Self(rawValue: "addToReadingList")
    public static let airDrop: Self = Self(rawValue: "airDrop")
    public static let assignToContact: Self = Self(rawValue: "assignToContact")
    public static let copyToPasteboard: Self = Self(rawValue: "copyToPasteboard")
    public static let mail: Self = Self(rawValue: "mail")
    public static let markupAsPDF: Self = Self(rawValue: "markupAsPDF")
    public static let message: Self = Self(rawValue: "message")
    public static let openInIBooks: Self = Self(rawValue: "openInIBooks")
    public static let postToFacebook: Self = Self(rawValue: "postToFacebook")
    public static let postToFlickr: Self = Self(rawValue: "postToFlickr")
    public static let postToTencentWeibo: Self = Self(rawValue: "postToTencentWeibo")
    public static let postToTwitter: Self = Self(rawValue: "postToTwitter")
    public static let postToVimeo: Self = Self(rawValue: "postToVimeo")
    public static let postToWeibo: Self = Self(rawValue: "postToWeibo")
    public static let print: Self = Self(rawValue: "print")
    public static let saveToCameraRoll: Self = Self(rawValue: "saveToCameraRoll")
  }
}

/// Supplies something to share.
public protocol UIActivityItemSource: NSObjectProtocol {}

/// The share sheet.
open class UIActivityViewController: UIViewController {
  public typealias CompletionWithItemsHandler = (
    UIActivity.ActivityType?, Bool, [Any]?, (any Error)?
  ) -> Void

  open var excludedActivityTypes: [UIActivity.ActivityType]?
  open var completionWithItemsHandler: CompletionWithItemsHandler?

  public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
    super.init(nibName: nil, bundle: nil)
  }
  public required init?(coder: NSCoder) { nil }
}

/// Hears of a picked image.
@MainActor @preconcurrency public protocol UIImagePickerControllerDelegate: NSObjectProtocol {}

/// The camera or the photo library.
open class UIImagePickerController: UINavigationController {
  /// Where an image comes from.
  public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }

  /// What the camera takes.
  public enum CameraCaptureMode: Int, Sendable { case photo, video }

  /// Which camera is used.
  public enum CameraDevice: Int, Sendable { case rear, front }

  /// A key to what was picked.
  public struct InfoKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let originalImage: Self = Self(rawValue: "originalImage")
    public static let editedImage: Self = Self(rawValue: "editedImage")
    public static let imageURL: Self = Self(rawValue: "imageURL")
    public static let mediaURL: Self = Self(rawValue: "mediaURL")
    public static let mediaType: Self = Self(rawValue: "mediaType")
    public static let mediaMetadata: Self = Self(rawValue: "mediaMetadata")
    public static let cropRect: Self = Self(rawValue: "cropRect")
  }

  open var sourceType: SourceType = .photoLibrary
  open var cameraCaptureMode: CameraCaptureMode = .photo
  open var cameraDevice: CameraDevice = .rear
  open var mediaTypes: [String] = ["public.image"]
  open var allowsEditing: Bool = false

  /// A simulator has no camera.
  public static func isSourceTypeAvailable(_ type: SourceType) -> Bool { type != .camera }
}
