import UIKit
@_exported import Vision

public enum RecognizedItem: Identifiable, Sendable {
  public struct Bounds: Sendable {
    public var topLeft: CGPoint
    public var topRight: CGPoint
    public var bottomRight: CGPoint
    public var bottomLeft: CGPoint
  }

  public struct Text: Identifiable, Sendable {
    public let id: UUID
    public let bounds: Bounds
    public let transcript: String
    public let observation: VNRecognizedTextObservation
  }

  public struct Barcode: Identifiable, Sendable {
    public let id: UUID
    public let bounds: Bounds
    public let payloadStringValue: String?
    public let observation: VNBarcodeObservation
  }

  case text(Text)
  case barcode(Barcode)

  public var id: UUID { parts.id }
  public var bounds: Bounds { parts.bounds }

  private var parts: (id: UUID, bounds: Bounds) {
    switch self {
    case .text(let text): (text.id, text.bounds)
    case .barcode(let code): (code.id, code.bounds)
    }
  }
}

@MainActor @preconcurrency public protocol DataScannerViewControllerDelegate: AnyObject {}

/// A simulator has no camera.
open class DataScannerViewController: UIViewController, Undrawn {
  public enum QualityLevel: Sendable { case balanced, fast, accurate }
  public enum ScanningUnavailable: Error { case unsupported, cameraRestricted }
  public enum TextContentType: Sendable {
    case dateTimeDuration, emailAddress, flightNumber, fullStreetAddress, shipmentTrackingNumber,
      telephoneNumber, currency
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
  }

  public struct RecognizedDataType: Hashable, Sendable {
    private var symbologies: [VNBarcodeSymbology]?
    private var languages: [String]?
    private var contentType: TextContentType?

    public static func barcode(symbologies: [VNBarcodeSymbology] = []) -> Self {
      Self(symbologies: symbologies)
    }
    public static func text(languages: [String] = [], textContentType: TextContentType? = nil)
      -> Self
    { Self(languages: languages, contentType: textContentType) }
  }

  public let recognizedDataTypes: Set<RecognizedDataType>
  public let qualityLevel: QualityLevel
  public let recognizesMultipleItems: Bool
  public let overlayContainerView: UIView = UIView()
  open weak var delegate: (any DataScannerViewControllerDelegate)?
  open var regionOfInterest: CGRect?
  open var zoomFactor: Double = 1

  public init(
    recognizedDataTypes: Set<RecognizedDataType>, qualityLevel: QualityLevel = .balanced,
    recognizesMultipleItems: Bool = false, isHighFrameRateTrackingEnabled: Bool = true,
    isPinchToZoomEnabled: Bool = true, isGuidanceEnabled: Bool = true,
    isHighlightingEnabled: Bool = false
  ) {
    self.recognizedDataTypes = recognizedDataTypes
    self.qualityLevel = qualityLevel
    self.recognizesMultipleItems = recognizesMultipleItems
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open class var isSupported: Bool { false }
  open class var isAvailable: Bool { false }
  open class var supportedTextRecognitionLanguages: [String] { [] }

  open var isScanning: Bool { false }
  open var recognizedItems: AsyncStream<[RecognizedItem]> { AsyncStream { $0.finish() } }

  open func startScanning() throws { throw ScanningUnavailable.unsupported }
  open func stopScanning() {}
  open func capturePhoto() async throws -> UIImage { throw ScanningUnavailable.unsupported }
}
