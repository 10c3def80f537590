// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import AVFoundation
@_exported import CStillsStatuses
@_exported import CoreLocation
@_exported import StillsServices
@_exported import UIKit

public enum PHAccessLevel: Int, Sendable {
  case addOnly = 1
  case readWrite
}

public let PHPhotosErrorDomain: String = "PHPhotosErrorDomain"

public struct PHPhotosError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = PHPhotosError

    case internalError = -1
    case userCancelled = 3072
    case networkAccessRequired = 3164
    case networkError = 3169
    case identifierNotFound = 3201
    case changeNotSupported = 3300
    case invalidResource = 3302
    case missingResource = 3303
    case notEnoughSpace = 3305
    case accessRestricted = 3310
    case accessUserDenied = 3311
  }

  public static let errorDomain: String = PHPhotosErrorDomain
  public static let internalError: Code = .internalError
  public static let userCancelled: Code = .userCancelled
  public static let networkAccessRequired: Code = .networkAccessRequired
  public static let networkError: Code = .networkError
  public static let identifierNotFound: Code = .identifierNotFound
  public static let changeNotSupported: Code = .changeNotSupported
  public static let invalidResource: Code = .invalidResource
  public static let missingResource: Code = .missingResource
  public static let notEnoughSpace: Code = .notEnoughSpace
  public static let accessRestricted: Code = .accessRestricted
  public static let accessUserDenied: Code = .accessUserDenied

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

public protocol PHPhotoLibraryChangeObserver: NSObjectProtocol {
  func photoLibraryDidChange(_ change: PHChange)
}

open class PHFetchResultChangeDetails<Object: AnyObject>: NSObject, @unchecked Sendable {
  public let fetchResultBeforeChanges: PHFetchResult<Object> = .init()
  public let fetchResultAfterChanges: PHFetchResult<Object> = .init()
  public let hasIncrementalChanges: Bool = false
  public let insertedObjects: [Object] = []
  public let removedObjects: [Object] = []
  public let changedObjects: [Object] = []
}

open class PHChange: NSObject, @unchecked Sendable {
  open func changeDetails<Object>(for result: PHFetchResult<Object>) -> PHFetchResultChangeDetails<
    Object
  >? { nil }
}

/// A library that may not be read yet. A change waits for permission, as on iOS.
open class PHPhotoLibrary: NSObject, @unchecked Sendable {
  private static let library: PHPhotoLibrary = PHPhotoLibrary()

  open class func shared() -> PHPhotoLibrary { library }
  open class func authorizationStatus() -> PHAuthorizationStatus { .notDetermined }
  open class func authorizationStatus(for level: PHAccessLevel) -> PHAuthorizationStatus {
    .notDetermined
  }
  open class func requestAuthorization(_ handler: @escaping (PHAuthorizationStatus) -> Void) {}

  open class func requestAuthorization(
    for level: PHAccessLevel, handler: @escaping (PHAuthorizationStatus) -> Void
  ) {}

  open class func requestAuthorization(for level: PHAccessLevel) async -> PHAuthorizationStatus {
    await Permission.unanswered()
  }

  open func performChanges(
    _ changes: @escaping () -> Void, completionHandler: ((Bool, (any Error)?) -> Void)? = nil
  ) {}

  open func performChanges(_ changes: @escaping () -> Void) async throws {
    await Permission.unanswered() as Void
  }

  open func performChangesAndWait(_ changes: @escaping () -> Void) throws {
    throw PHPhotosError(.accessUserDenied)
  }
  open func register(_ observer: any PHPhotoLibraryChangeObserver) {}
  open func unregisterChangeObserver(_ observer: any PHPhotoLibraryChangeObserver) {}
}
