import Foundation

/// An object that can be dragged or shared.
public protocol NSItemProviderWriting: NSObjectProtocol {}

/// An object that can be dropped or pasted.
public protocol NSItemProviderReading: NSObjectProtocol {}

extension NSString: NSItemProviderReading, NSItemProviderWriting {}
extension NSURL: NSItemProviderReading, NSItemProviderWriting {}

/// Holds one dragged or shared item, and hands it back within the process.
open class NSItemProvider: NSObject {
  public enum Visibility: Int, Sendable {
    case all, team, group, ownProcess
  }

  public typealias DataCompletion = (Data?, (any Error)?) -> Void

  open var suggestedName: String?
  public private(set) var registeredTypeIdentifiers: [String] = []
  private var item: Any?
  private var loaders: [String: (@escaping DataCompletion) -> Progress?] = [:]

  public override init() {}

  public init(item: Any?, typeIdentifier: String?) {
    self.item = item
    registeredTypeIdentifiers = typeIdentifier.map { [$0] } ?? []
  }

  public convenience init(object: any NSItemProviderWriting) {
    let type = object is NSString ? "public.utf8-plain-text" : object is NSURL ? "public.url" : nil
    self.init(item: object, typeIdentifier: type)
  }

  public convenience init?(contentsOf url: URL!) {
    guard let url else { return nil }
    self.init(item: url, typeIdentifier: url.isFileURL ? "public.file-url" : "public.url")
  }

  open func registerDataRepresentation(
    forTypeIdentifier identifier: String, visibility: Visibility,
    loadHandler: @escaping (@escaping DataCompletion) -> Progress?
  ) {
    registeredTypeIdentifiers.append(identifier)
    loaders[identifier] = loadHandler
  }

  open func registerObject(_ object: any NSItemProviderWriting, visibility: Visibility) {
    item = object
    registeredTypeIdentifiers += NSItemProvider(object: object).registeredTypeIdentifiers
  }

  open func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool {
    registeredTypeIdentifiers.contains(identifier)
  }

  open func canLoadObject<T>(ofClass type: T.Type) -> Bool { item is T }

  @discardableResult
  open func loadObject<T>(
    ofClass type: T.Type, completionHandler: @escaping (T?, (any Error)?) -> Void
  ) -> Progress {
    deliver(item as? T, to: completionHandler)
  }

  open func loadItem(
    forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: ((Any?, (any Error)?) -> Void)?
  ) {
    deliver(hasItemConformingToTypeIdentifier(identifier) ? item : nil) {
      completionHandler?($0, $1)
    }
  }

  open func loadItem(forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil)
    async throws -> Any
  {
    guard hasItemConformingToTypeIdentifier(identifier), let item else {
      throw CocoaError(.fileReadUnknown)
    }
    return item
  }

  @discardableResult
  open func loadDataRepresentation(
    forTypeIdentifier identifier: String, completionHandler: @escaping DataCompletion
  ) -> Progress {
    guard let loader = loaders[identifier] else {
      return deliver(
        item as? Data ?? (item as? String).map { Data($0.utf8) }, to: completionHandler)
    }
    return loader(completionHandler) ?? Progress(totalUnitCount: 0)
  }

  @discardableResult
  open func loadFileRepresentation(
    forTypeIdentifier identifier: String, completionHandler: @escaping (URL?, (any Error)?) -> Void
  ) -> Progress {
    deliver(item as? URL, to: completionHandler)
  }

  @discardableResult
  open func loadInPlaceFileRepresentation(
    forTypeIdentifier identifier: String,
    completionHandler: @escaping (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    deliver(item as? URL) { completionHandler($0, $0 != nil, $1) }
  }

  @discardableResult
  private func deliver<T>(_ value: T?, to completion: (T?, (any Error)?) -> Void) -> Progress {
    completion(value, value == nil ? CocoaError(.fileReadUnknown) : nil)
    return Progress(totalUnitCount: 0)
  }
}
