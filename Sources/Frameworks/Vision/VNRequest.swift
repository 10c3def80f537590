// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CoreML
@_exported import CoreMedia
@_exported import StillsServices

public struct VNImageOption: _StringConstant {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let properties: Self = Self("VNImageOptionProperties")
  public static let cameraIntrinsics: Self = Self("VNImageOptionCameraIntrinsics")
  public static let ciContext: Self = Self("VNImageOptionCIContext")
}

public struct VNBarcodeSymbology: _StringConstant {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let qr: Self = Self("VNBarcodeSymbologyQR")
  public static let microQR: Self = Self("VNBarcodeSymbologyMicroQR")
  public static let aztec: Self = Self("VNBarcodeSymbologyAztec")
  public static let dataMatrix: Self = Self("VNBarcodeSymbologyDataMatrix")
  public static let pdf417: Self = Self("VNBarcodeSymbologyPDF417")
  public static let ean8: Self = Self("VNBarcodeSymbologyEAN8")
  public static let ean13: Self = Self("VNBarcodeSymbologyEAN13")
  public static let upce: Self = Self("VNBarcodeSymbologyUPCE")
  public static let itf14: Self = Self("VNBarcodeSymbologyITF14")
  public static let i2of5: Self = Self("VNBarcodeSymbologyI2of5")
  public static let code39: Self = Self("VNBarcodeSymbologyCode39")
  public static let code93: Self = Self("VNBarcodeSymbologyCode93")
  public static let code128: Self = Self("VNBarcodeSymbologyCode128")
  public static let codabar: Self = Self("VNBarcodeSymbologyCodabar")
  public static let gs1DataBar: Self = Self("VNBarcodeSymbologyGS1DataBar")
  public static let code39Checksum: Self = Self("VNBarcodeSymbologyCode39Checksum")
  public static let code39FullASCII: Self = Self("VNBarcodeSymbologyCode39FullASCII")
  public static let code39FullASCIIChecksum: Self = Self(
    "VNBarcodeSymbologyCode39FullASCIIChecksum")
  public static let code93i: Self = Self("VNBarcodeSymbologyCode93i")
  public static let gs1DataBarExpanded: Self = Self("VNBarcodeSymbologyGS1DataBarExpanded")
  public static let gs1DataBarLimited: Self = Self("VNBarcodeSymbologyGS1DataBarLimited")
  public static let i2of5Checksum: Self = Self("VNBarcodeSymbologyI2of5Checksum")
  public static let microPDF417: Self = Self("VNBarcodeSymbologyMicroPDF417")
  public static let msiPlessey: Self = Self("VNBarcodeSymbologyMSIPlessey")
}

public enum VNRequestTextRecognitionLevel: Int, Sendable {
  case accurate
  case fast
}

public enum VNImageCropAndScaleOption: UInt, Sendable {
  case centerCrop
  case scaleFit
  case scaleFill
  case scaleFitRotate90CCW = 257
  case scaleFillRotate90CCW
}

public typealias VNRequestCompletionHandler = (VNRequest, (any Error)?) -> Void

public let VNRecognizeTextRequestRevision2: Int = 2
public let VNRecognizeTextRequestRevision3: Int = 3

/// Swift can't narrow a property in a subclass, as each kind of request does, but it can hide a protocol's.
public protocol _VNResultProviding {}

extension _VNResultProviding {
  public var results: [VNObservation]? { nil }
}

open class VNRequest: NSObject, _VNResultProviding, @unchecked Sendable {
  public let completionHandler: VNRequestCompletionHandler?
  open var revision: Int = 1
  open var usesCPUOnly: Bool = false
  open var preferBackgroundProcessing: Bool = false

  public init(completionHandler: VNRequestCompletionHandler? = nil) {
    self.completionHandler = completionHandler
  }
  public override convenience init() { self.init(completionHandler: nil) }
  open func cancel() {}
}

open class VNImageBasedRequest: VNRequest, @unchecked Sendable {
  open var regionOfInterest: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
}

open class VNRecognizeTextRequest: VNImageBasedRequest, @unchecked Sendable {
  open var recognitionLevel: VNRequestTextRecognitionLevel = .accurate
  open var recognitionLanguages: [String] = ["en_US"]
  open var customWords: [String] = []
  open var usesLanguageCorrection: Bool = true
  open var automaticallyDetectsLanguage: Bool = false
  open var minimumTextHeight: Float = 0
  open var results: [VNRecognizedTextObservation]? { nil }

  open func supportedRecognitionLanguages() throws -> [String] {
    throw Unavailable("Vision's analysis")
  }
}

open class VNDetectBarcodesRequest: VNImageBasedRequest, @unchecked Sendable {
  open var symbologies: [VNBarcodeSymbology] = []
  open var results: [VNBarcodeObservation]? { nil }

  open func supportedSymbologies() throws -> [VNBarcodeSymbology] {
    throw Unavailable("Vision's analysis")
  }
}

open class VNDetectRectanglesRequest: VNImageBasedRequest, @unchecked Sendable {
  open var minimumAspectRatio: Float = 0.5
  open var maximumAspectRatio: Float = 1
  open var minimumSize: Float = 0.2
  open var minimumConfidence: VNConfidence = 0
  open var quadratureTolerance: Float = 30
  open var maximumObservations: Int = 1
  open var results: [VNRectangleObservation]? { nil }
}

open class VNDetectFaceRectanglesRequest: VNImageBasedRequest, @unchecked Sendable {
  open var results: [VNFaceObservation]? { nil }
}

open class VNClassifyImageRequest: VNImageBasedRequest, @unchecked Sendable {
  open var results: [VNClassificationObservation]? { nil }
}

open class VNGenerateAttentionBasedSaliencyImageRequest: VNImageBasedRequest, @unchecked Sendable {
  open var results: [VNSaliencyImageObservation]? { nil }
}

open class VNGeneratePersonSegmentationRequest: VNImageBasedRequest, @unchecked Sendable {
  public enum QualityLevel: UInt, Sendable {
    case accurate
    case balanced
    case fast
  }

  open var qualityLevel: QualityLevel = .accurate
  open var outputPixelFormat: OSType = kCVPixelFormatType_OneComponent8
  open var results: [VNPixelBufferObservation]? { nil }
}

open class VNGenerateForegroundInstanceMaskRequest: VNImageBasedRequest, @unchecked Sendable {
  open var results: [VNInstanceMaskObservation]? { nil }
}

open class VNCoreMLModel: NSObject, @unchecked Sendable {
  public init(for model: MLModel) throws {}
}

open class VNCoreMLRequest: VNImageBasedRequest, @unchecked Sendable {
  public let model: VNCoreMLModel
  open var imageCropAndScaleOption: VNImageCropAndScaleOption = .centerCrop

  public init(model: VNCoreMLModel, completionHandler: VNRequestCompletionHandler? = nil) {
    self.model = model
    super.init(completionHandler: completionHandler)
  }
}
