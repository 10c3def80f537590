// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A clipboard that starts empty and belongs to this process alone.
public final class UIPasteboard: NSObject, @unchecked Sendable {
  public enum OptionsKey: Sendable { case localOnly, expirationDate }

  public static let typeAutomatic: String = "com.apple.uikit.type-automatic"
  public static let general: UIPasteboard = UIPasteboard()

  public nonisolated static let changedNotification: Notification.Name = .init(
    "UIPasteboardChangedNotification")

  private let lock: NSLock = NSLock()
  private var stored: [Any] = []

  private var contents: [Any] {
    get { lock.withLock { stored } }
    set { lock.withLock { stored = newValue } }
  }

  public var strings: [String]? {
    get {
      let strings = contents.compactMap { $0 as? String ?? ($0 as? URL)?.absoluteString }
      return strings.isEmpty ? nil : strings
    }
    set { contents = newValue ?? [] }
  }

  public var string: String? {
    get { strings?.first }
    set { strings = newValue.map { [$0] } }
  }

  public var url: URL? {
    get { contents.first as? URL }
    set { contents = newValue.map { [$0] } ?? [] }
  }

  public var image: UIImage? {
    get { contents.first as? UIImage }
    set { contents = newValue.map { [$0] } ?? [] }
  }

  public func setValue(_ value: Any, forPasteboardType type: String) { contents = [value] }

  public func setData(_ data: Data, forPasteboardType type: String) { contents = [[type: data]] }
  public func data(forPasteboardType type: String) -> Data? {
    (contents.first as? [String: Data])?[type]
  }

  public var items: [[String: Any]] {
    get { contents.map { $0 as? [String: Any] ?? [Self.typeAutomatic: $0] } }
    set {
      contents = newValue.compactMap { $0.values.contains { $0 is Data } ? $0 : $0.first?.value }
    }
  }

  public func setItems(_ items: [[String: Any]], options: [OptionsKey: Any] = [:]) {
    self.items = items
  }

  public var itemProviders: [NSItemProvider] {
    contents.map { NSItemProvider(item: $0, typeIdentifier: nil) }
  }

  public var hasStrings: Bool { string != nil }
  public var hasURLs: Bool { url != nil }
  public var hasImages: Bool { image != nil }
}

/// There is no photo library to save to.
public func UIImageWriteToSavedPhotosAlbum(
  _ image: UIImage, _ target: Any?, _ selector: Selector?, _ context: UnsafeMutableRawPointer?
) {}

public func UISaveVideoAtPathToSavedPhotosAlbum(
  _ path: String, _ target: Any?, _ selector: Selector?, _ context: UnsafeMutableRawPointer?
) {}

extension UIImage: NSItemProviderReading, NSItemProviderWriting {}
