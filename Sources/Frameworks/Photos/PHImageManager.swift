// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsServices

public typealias PHImageRequestID = Int32

public let PHInvalidImageRequestID: PHImageRequestID = 0
public let PHImageManagerMaximumSize: CGSize = CGSize(width: -1, height: -1)
public let PHImageResultIsDegradedKey: String = "PHImageResultIsDegradedKey"
public let PHImageResultIsInCloudKey: String = "PHImageResultIsInCloudKey"
public let PHImageResultRequestIDKey: String = "PHImageResultRequestIDKey"
public let PHImageCancelledKey: String = "PHImageCancelledKey"
public let PHImageErrorKey: String = "PHImageErrorKey"

public enum PHImageRequestOptionsDeliveryMode: Int, Sendable {
  case opportunistic
  case highQualityFormat
  case fastFormat
}

public enum PHImageRequestOptionsResizeMode: Int, Sendable {
  case none
  case fast
  case exact
}

public enum PHImageRequestOptionsVersion: Int, Sendable {
  case current
  case unadjusted
  case original
}

public enum PHVideoRequestOptionsDeliveryMode: Int, Sendable {
  case automatic
  case highQualityFormat
  case mediumQualityFormat
  case fastFormat
}

public enum PHVideoRequestOptionsVersion: Int, Sendable {
  case current
  case original
}

public enum PHImageContentMode: Int, Sendable {
  case aspectFit, aspectFill

  public static let `default`: Self = .aspectFit
}

public typealias PHAssetImageProgressHandler = (
  Double, (any Error)?, UnsafeMutablePointer<ObjCBool>, [AnyHashable: Any]?
) -> Void

open class PHImageRequestOptions: NSObject, @unchecked Sendable {
  open var version: PHImageRequestOptionsVersion = .current
  open var deliveryMode: PHImageRequestOptionsDeliveryMode = .opportunistic
  open var resizeMode: PHImageRequestOptionsResizeMode = .fast
  open var isNetworkAccessAllowed: Bool = false
  open var isSynchronous: Bool = false
  open var progressHandler: PHAssetImageProgressHandler?
}

open class PHVideoRequestOptions: NSObject, @unchecked Sendable {
  open var version: PHVideoRequestOptionsVersion = .current
  open var deliveryMode: PHVideoRequestOptionsDeliveryMode = .automatic
  open var isNetworkAccessAllowed: Bool = false
  open var progressHandler: PHAssetImageProgressHandler?
}

/// Finds nothing, since no asset comes from the library.
open class PHImageManager: NSObject, @unchecked Sendable {
  private static let shared: PHImageManager = PHImageManager()

  open class func `default`() -> PHImageManager { shared }

  @discardableResult open func requestImage(
    for asset: PHAsset, targetSize: CGSize, contentMode: PHImageContentMode,
    options: PHImageRequestOptions?,
    resultHandler: @escaping (UIImage?, [AnyHashable: Any]?) -> Void
  ) -> PHImageRequestID {
    fail(atOnce: options?.isSynchronous == true) { resultHandler(nil, $0) }
  }

  @discardableResult open func requestImageDataAndOrientation(
    for asset: PHAsset, options: PHImageRequestOptions?,
    resultHandler:
      @escaping (Data?, String?, CGImagePropertyOrientation, [AnyHashable: Any]?) -> Void
  ) -> PHImageRequestID {
    fail(atOnce: options?.isSynchronous == true) { resultHandler(nil, nil, .up, $0) }
  }

  @discardableResult open func requestPlayerItem(
    forVideo asset: PHAsset, options: PHVideoRequestOptions?,
    resultHandler: @escaping (AVPlayerItem?, [AnyHashable: Any]?) -> Void
  ) -> PHImageRequestID {
    fail { resultHandler(nil, $0) }
  }

  @discardableResult open func requestAVAsset(
    forVideo asset: PHAsset, options: PHVideoRequestOptions?,
    resultHandler: @escaping (AVAsset?, AVAudioMix?, [AnyHashable: Any]?) -> Void
  ) -> PHImageRequestID {
    fail { resultHandler(nil, nil, $0) }
  }

  open func cancelImageRequest(_ request: PHImageRequestID) {}

  private func fail(atOnce: Bool = false, _ handler: @escaping ([AnyHashable: Any]) -> Void)
    -> PHImageRequestID
  {
    let answer = { handler([PHImageErrorKey: PHPhotosError(.identifierNotFound)]) }
    if atOnce { answer() } else { Reply.send(answer) }
    return PHInvalidImageRequestID
  }
}

open class PHCachingImageManager: PHImageManager, @unchecked Sendable {
  open var allowsCachingHighQualityImages: Bool = true
  open func startCachingImages(
    for assets: [PHAsset], targetSize: CGSize, contentMode: PHImageContentMode,
    options: PHImageRequestOptions?
  ) {}
  open func stopCachingImages(
    for assets: [PHAsset], targetSize: CGSize, contentMode: PHImageContentMode,
    options: PHImageRequestOptions?
  ) {}
  open func stopCachingImagesForAllAssets() {}
}
