import StillsServices
import UIKit

public enum AVPlayerAudiovisualBackgroundPlaybackPolicy: Int, Sendable {
  case automatic = 1
  case pauses
  case continuesIfPossible
}

/// Keeps its item, rate and position. Time stands still, as no media ever loads.
open class AVPlayer: NSObject, @unchecked Sendable {
  public enum Status: Int, Sendable {
    case unknown
    case readyToPlay
    case failed
  }

  public enum TimeControlStatus: Int, Sendable {
    case paused
    case waitingToPlayAtSpecifiedRate
    case playing
  }

  public enum ActionAtItemEnd: Int, Sendable {
    case advance
    case pause
    case none
  }

  public static let rateDidChangeNotification: Notification.Name = Notification.Name(
    "AVPlayerRateDidChangeNotification")

  package let changes: PlaybackChanges = PlaybackChanges()
  public private(set) var currentItem: AVPlayerItem? {
    didSet {
      currentItem?.isLoading = true
      changes.post()
    }
  }

  open var rate: Float = 0 {
    didSet { changes.post() }
  }
  open var defaultRate: Float = 1
  open var volume: Float = 1
  open var isMuted: Bool = false
  open var actionAtItemEnd: ActionAtItemEnd = .pause
  open var automaticallyWaitsToMinimizeStalling: Bool = true
  open var allowsExternalPlayback: Bool = true
  open var usesExternalPlaybackWhileExternalScreenIsActive: Bool = false
  open var appliesMediaSelectionCriteriaAutomatically: Bool = true
  open var preventsDisplaySleepDuringVideoPlayback: Bool = true
  open var audiovisualBackgroundPlaybackPolicy: AVPlayerAudiovisualBackgroundPlaybackPolicy =
    .automatic
  open var status: Status { currentItem?.asset.unread(.unknown) ?? .unknown }
  open var error: (any Error)? { nil }
  open var isExternalPlaybackActive: Bool { false }

  open var timeControlStatus: TimeControlStatus {
    guard rate != 0 else { return .paused }
    return currentItem?.asset.unread(.waitingToPlayAtSpecifiedRate) ?? .waitingToPlayAtSpecifiedRate
  }

  public override init() {}

  public init(playerItem: AVPlayerItem?) {
    currentItem = playerItem
    playerItem?.isLoading = true
  }

  public init(url: URL) {
    currentItem = AVPlayerItem(url: url)
    currentItem?.isLoading = true
  }

  open func play() { rate = defaultRate }
  open func playImmediately(atRate rate: Float) { self.rate = rate }
  open func pause() { rate = 0 }
  open func replaceCurrentItem(with item: AVPlayerItem?) { currentItem = item }
  open func currentTime() -> CMTime { currentItem?.time ?? .zero }
  open func seek(to time: CMTime) { currentItem?.time = time }
  open func seek(to time: CMTime, toleranceBefore: CMTime, toleranceAfter: CMTime) {
    currentItem?.time = time
  }

  open func seek(to time: CMTime, completionHandler: @escaping (Bool) -> Void) {
    seek(
      to: time, toleranceBefore: .zero, toleranceAfter: .zero, completionHandler: completionHandler)
  }

  open func seek(
    to time: CMTime, toleranceBefore: CMTime, toleranceAfter: CMTime,
    completionHandler: @escaping (Bool) -> Void
  ) {
    currentItem?.time = time
    Reply.send { completionHandler(self.currentItem != nil) }
  }

  @discardableResult open func seek(to time: CMTime) async -> Bool {
    await seek(to: time, toleranceBefore: .zero, toleranceAfter: .zero)
  }

  @discardableResult open func seek(
    to time: CMTime, toleranceBefore: CMTime, toleranceAfter: CMTime
  ) async -> Bool {
    currentItem?.time = time
    return currentItem != nil
  }

  @discardableResult open func addPeriodicTimeObserver(
    forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
  ) -> Any {
    currentItem?.asset.unread(NSObject()) ?? NSObject()
  }

  @discardableResult open func addBoundaryTimeObserver(
    forTimes times: [NSValue], queue: DispatchQueue?, using block: @escaping () -> Void
  ) -> Any { NSObject() }
  open func removeTimeObserver(_ observer: Any) {}
}

open class AVQueuePlayer: AVPlayer, @unchecked Sendable {
  private var waiting: [AVPlayerItem] = []

  public convenience init(items: [AVPlayerItem]) {
    self.init()
    setItems(items)
  }

  open func items() -> [AVPlayerItem] { (currentItem.map { [$0] } ?? []) + waiting }
  open func canInsert(_ item: AVPlayerItem, after other: AVPlayerItem?) -> Bool {
    !items().contains(item)
  }

  open func insert(_ item: AVPlayerItem, after other: AVPlayerItem?) {
    var all = items()
    all.insert(item, at: all.firstIndex { $0 === other }.map { $0 + 1 } ?? all.count)
    setItems(all)
  }

  open func remove(_ item: AVPlayerItem) { setItems(items().filter { $0 !== item }) }
  open func removeAllItems() { setItems([]) }
  open func advanceToNextItem() { setItems(waiting) }

  private func setItems(_ items: [AVPlayerItem]) {
    replaceCurrentItem(with: items.first)
    waiting = Array(items.dropFirst())
  }
}

open class AVPlayerLooper: NSObject, @unchecked Sendable {
  public let loopCount: Int = 0

  public init(player: AVQueuePlayer, templateItem: AVPlayerItem, timeRange: CMTimeRange = .invalid)
  {
    player.insert(AVPlayerItem(asset: templateItem.asset), after: nil)
  }

  open func disableLooping() {}
}

open class AVPlayerLayer: CALayer, Undrawn {
  open var player: AVPlayer?
  open var videoGravity: AVLayerVideoGravity = .resizeAspect
  open var isReadyForDisplay: Bool { false }
  open var videoRect: CGRect { .zero }

  public convenience init(player: AVPlayer?) {
    self.init()
    self.player = player
  }
}
