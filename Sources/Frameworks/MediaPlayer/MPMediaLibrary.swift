// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsServices

public typealias MPMediaEntityPersistentID = UInt64

public enum MPMusicPlaybackState: Int, Sendable {
  case stopped
  case playing
  case paused
  case interrupted
  case seekingForward
  case seekingBackward
}

public struct MPMediaType: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let music: Self = Self(rawValue: 1 << 0)
  public static let podcast: Self = Self(rawValue: 1 << 1)
  public static let audioBook: Self = Self(rawValue: 1 << 2)
  public static let anyAudio: Self = Self(rawValue: 0xFF)
  public static let movie: Self = Self(rawValue: 1 << 8)
  public static let tvShow: Self = Self(rawValue: 1 << 9)
  public static let anyVideo: Self = Self(rawValue: 0xFF00)
}

extension Notification.Name {
  public static let MPMusicPlayerControllerPlaybackStateDidChange: Notification.Name =
    Notification.Name("MPMusicPlayerControllerPlaybackStateDidChangeNotification")
  public static let MPMusicPlayerControllerNowPlayingItemDidChange: Notification.Name =
    Notification.Name("MPMusicPlayerControllerNowPlayingItemDidChangeNotification")
}

open class MPMediaLibrary: NSObject, @unchecked Sendable {
  open class func authorizationStatus() -> MPMediaLibraryAuthorizationStatus { .notDetermined }

  open class func requestAuthorization(
    _ handler: @escaping (MPMediaLibraryAuthorizationStatus) -> Void
  ) {}

  open class func requestAuthorization() async -> MPMediaLibraryAuthorizationStatus {
    await Permission.unanswered()
  }
}

open class MPMediaItem: NSObject, @unchecked Sendable {
  public let persistentID: MPMediaEntityPersistentID = 0
  public let title: String? = nil
  public let artist: String? = nil
  public let albumTitle: String? = nil
  public let artwork: MPMediaItemArtwork? = nil
  public let assetURL: URL? = nil
  public let playbackDuration: TimeInterval = 0
}

open class MPMediaItemCollection: NSObject, @unchecked Sendable {
  public let items: [MPMediaItem]

  public init(items: [MPMediaItem]) {
    self.items = items
  }

  open var count: Int { items.count }
  open var representativeItem: MPMediaItem? { items.first }
}

/// The library is empty.
open class MPMediaQuery: NSObject, @unchecked Sendable {
  open var items: [MPMediaItem]? { [] }
  open var collections: [MPMediaItemCollection]? { [] }

  open class func songs() -> MPMediaQuery { MPMediaQuery() }
  open class func albums() -> MPMediaQuery { MPMediaQuery() }
  open class func artists() -> MPMediaQuery { MPMediaQuery() }
  open class func playlists() -> MPMediaQuery { MPMediaQuery() }
}

/// A simulator has no Music app, so nothing plays.
open class MPMusicPlayerController: NSObject, @unchecked Sendable {
  public static let systemMusicPlayer: MPMusicPlayerController = .init()
  public static let applicationMusicPlayer: MPMusicPlayerController = .init()
  public static let applicationQueuePlayer: MPMusicPlayerController = .init()
  open var nowPlayingItem: MPMediaItem?
  open var currentPlaybackTime: TimeInterval = 0
  open var playbackState: MPMusicPlaybackState { .stopped }
  open func setQueue(with query: MPMediaQuery) {}
  open func setQueue(with items: MPMediaItemCollection) {}
  open func setQueue(with storeIDs: [String]) {}
  open func prepareToPlay() {}
  open func play() {}
  open func pause() {}
  open func stop() {}
  open func skipToNextItem() {}
  open func skipToPreviousItem() {}
  open func skipToBeginning() {}
  open func beginGeneratingPlaybackNotifications() {}
  open func endGeneratingPlaybackNotifications() {}
}
