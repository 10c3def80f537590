@_exported import CStillsStatuses
import StillsServices

/// A simulator has no camera, so none is ever found.
open class AVCaptureDevice: NSObject, @unchecked Sendable {
  public enum Position: Int, Sendable {
    case unspecified
    case back
    case front
  }

  public enum TorchMode: Int, Sendable {
    case off
    case on
    case auto
  }

  public enum FlashMode: Int, Sendable {
    case off
    case on
    case auto
  }

  public enum FocusMode: Int, Sendable {
    case locked
    case autoFocus
    case continuousAutoFocus
  }

  public enum ExposureMode: Int, Sendable {
    case locked
    case autoExpose
    case continuousAutoExposure
    case custom
  }

  public enum AutoFocusRangeRestriction: Int, Sendable {
    case none
    case near
    case far
  }

  public struct DeviceType: _StringConstant {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let builtInWideAngleCamera: Self = Self(
      "AVCaptureDeviceTypeBuiltInWideAngleCamera")
    public static let builtInUltraWideCamera: Self = Self(
      "AVCaptureDeviceTypeBuiltInUltraWideCamera")
    public static let builtInTelephotoCamera: Self = Self(
      "AVCaptureDeviceTypeBuiltInTelephotoCamera")
    public static let builtInDualCamera: Self = Self("AVCaptureDeviceTypeBuiltInDualCamera")
    public static let builtInDualWideCamera: Self = Self("AVCaptureDeviceTypeBuiltInDualWideCamera")
    public static let builtInTripleCamera: Self = Self("AVCaptureDeviceTypeBuiltInTripleCamera")
    public static let builtInTrueDepthCamera: Self = Self(
      "AVCaptureDeviceTypeBuiltInTrueDepthCamera")
    public static let builtInLiDARDepthCamera: Self = Self(
      "AVCaptureDeviceTypeBuiltInLiDARDepthCamera")
    public static let builtInMicrophone: Self = Self("AVCaptureDeviceTypeBuiltInMicrophone")
    public static let microphone: Self = Self("AVCaptureDeviceTypeMicrophone")
    public static let external: Self = Self("AVCaptureDeviceTypeExternal")
    public static let continuityCamera: Self = Self("AVCaptureDeviceTypeContinuityCamera")
  }

  open class DiscoverySession: NSObject, @unchecked Sendable {
    public let devices: [AVCaptureDevice] = []

    public init(deviceTypes: [DeviceType], mediaType: AVMediaType?, position: Position) {}
  }

  open class Format: NSObject, @unchecked Sendable {
    public let formatDescription: CMFormatDescription = CMFormatDescription(
      dimensions: CMVideoDimensions())
    public let videoMaxZoomFactor: CGFloat = 1
    public let videoFieldOfView: Float = 0
  }

  public let uniqueID: String = ""
  public let localizedName: String = ""
  public let position: Position = .unspecified
  public let deviceType: DeviceType = .builtInWideAngleCamera
  public let formats: [Format] = []
  public let hasTorch: Bool = false
  public let hasFlash: Bool = false
  public let isTorchAvailable: Bool = false
  public let isTorchActive: Bool = false
  public let isFlashAvailable: Bool = false
  public let isFocusPointOfInterestSupported: Bool = false
  public let isExposurePointOfInterestSupported: Bool = false
  public let isAutoFocusRangeRestrictionSupported: Bool = false
  public let minAvailableVideoZoomFactor: CGFloat = 1
  public let maxAvailableVideoZoomFactor: CGFloat = 1
  public let minimumFocusDistance: Int = -1
  open var activeFormat: Format = Format()
  open var torchMode: TorchMode = .off
  open var focusMode: FocusMode = .locked
  open var exposureMode: ExposureMode = .locked
  open var autoFocusRangeRestriction: AutoFocusRangeRestriction = .none
  open var focusPointOfInterest: CGPoint = .zero
  open var exposurePointOfInterest: CGPoint = .zero
  open var videoZoomFactor: CGFloat = 1
  open var isSubjectAreaChangeMonitoringEnabled: Bool = false
  open var activeVideoMinFrameDuration: CMTime = .invalid
  open var activeVideoMaxFrameDuration: CMTime = .invalid

  open class var userPreferredCamera: AVCaptureDevice? { nil }
  open class var systemPreferredCamera: AVCaptureDevice? { nil }

  open class func `default`(for type: AVMediaType) -> AVCaptureDevice? { nil }
  open class func `default`(_ deviceType: DeviceType, for type: AVMediaType?, position: Position)
    -> AVCaptureDevice?
  { nil }
  open class func authorizationStatus(for type: AVMediaType) -> AVAuthorizationStatus {
    .notDetermined
  }

  open class func requestAccess(for type: AVMediaType, completionHandler: @escaping (Bool) -> Void)
  {}

  @discardableResult open class func requestAccess(for type: AVMediaType) async -> Bool {
    await Permission.unanswered()
  }

  open func isFocusModeSupported(_ mode: FocusMode) -> Bool { false }
  open func isExposureModeSupported(_ mode: ExposureMode) -> Bool { false }
  open func isTorchModeSupported(_ mode: TorchMode) -> Bool { false }
  open func lockForConfiguration() throws { throw AVError(.deviceNotConnected) }
  open func setTorchModeOn(level: Float) throws { throw AVError(.deviceNotConnected) }
  open func unlockForConfiguration() {}
}

open class AVCaptureInput: NSObject, @unchecked Sendable {}

open class AVCaptureDeviceInput: AVCaptureInput, @unchecked Sendable {
  public let device: AVCaptureDevice

  public init(device: AVCaptureDevice) throws { throw AVError(.deviceNotConnected) }
}
