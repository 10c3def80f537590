@_exported import CStillsStatuses
@_exported import Foundation
@_exported import StillsFoundation

open class INIntent: NSObject, @unchecked Sendable {
  open var suggestedInvocationPhrase: String?
  open var shortcutAvailability: INShortcutAvailabilityOptions = []
  open var donationMetadata: INIntentDonationMetadata?
  fileprivate var images: [AnyHashable: INImage] = [:]

  open var identifier: String? { nil }
  open var intentDescription: String? { nil }

  public override init() {}

  open func keyImage() -> INImage? { nil }
}

public protocol INIntentSetImageKeyPath {}

extension INIntent: INIntentSetImageKeyPath {}

extension INIntentSetImageKeyPath where Self: INIntent {
  public func setImage<Value>(_ image: INImage?, forParameterNamed parameter: KeyPath<Self, Value>)
  {
    images[parameter] = image
  }

  public func image<Value>(forParameterNamed parameter: KeyPath<Self, Value>) -> INImage? {
    images[parameter]
  }
}

open class INIntentResponse: NSObject, @unchecked Sendable {
  open var userActivity: NSUserActivity?
}

public protocol INIntentHandlerProviding: NSObjectProtocol {
  func handler(for intent: INIntent) -> Any?
}

open class INExtension: NSObject, INIntentHandlerProviding {
  open func handler(for intent: INIntent) -> Any? { self }
}

/// Nobody answers the prompt, so Siri is never allowed.
open class INPreferences: NSObject {
  open class func siriAuthorizationStatus() -> INSiriAuthorizationStatus { .notDetermined }
  open class func siriLanguageCode() -> String { "en-US" }

  open class func requestSiriAuthorization(_ handler: @escaping (INSiriAuthorizationStatus) -> Void)
  {
    handler(siriAuthorizationStatus())
  }
}

public enum INVocabularyStringType: Int, Sendable {
  case contactName = 1
  case contactGroupName
  case photoTag = 100
  case photoAlbumName
  case workoutActivityName = 200
  case notebookItemTitle = 500
  case notebookItemGroupName
  case mediaPlaylistTitle = 700
  case mediaMusicArtistName, mediaAudiobookTitle, mediaAudiobookAuthorName, mediaShowTitle
}

open class INVocabulary: NSObject {
  open class func shared() -> INVocabulary { INVocabulary() }

  open func setVocabularyStrings(_ vocabulary: NSOrderedSet, of type: INVocabularyStringType) {}
  open func setVocabulary(_ vocabulary: NSOrderedSet, of type: INVocabularyStringType) {}
  open func removeAllVocabularyStrings() {}
}

extension NSString {
  public class func deferredLocalizedIntentsString(
    with format: String, table: String? = nil, _ arguments: any CVarArg...
  ) -> NSString {
    let localized = Bundle.main.localizedString(forKey: format, value: nil, table: table)
    return NSString(string: String(format: localized, arguments: arguments))
  }
}
