import StillsSupport
@_exported import UIKit

public struct PDFDocumentAttribute: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let titleAttribute: Self = Self(rawValue: "Title")
  public static let authorAttribute: Self = Self(rawValue: "Author")
  public static let subjectAttribute: Self = Self(rawValue: "Subject")
  public static let creatorAttribute: Self = Self(rawValue: "Creator")
  public static let producerAttribute: Self = Self(rawValue: "Producer")
  public static let creationDateAttribute: Self = Self(rawValue: "CreationDate")
  public static let modificationDateAttribute: Self = Self(rawValue: "ModDate")
  public static let keywordsAttribute: Self = Self(rawValue: "Keywords")
}

public protocol PDFDocumentDelegate: NSObjectProtocol {}

/// A list of pages. A file's content isn't read, so opening one warns.
open class PDFDocument: NSObject {
  public private(set) var documentURL: URL?
  open weak var delegate: (any PDFDocumentDelegate)?
  open var documentAttributes: [AnyHashable: Any]? = [:]
  private var pages: [PDFPage] = []
  /// The file, until its pages are changed.
  private var original: Data?

  public override init() {}

  public init?(data: Data) {
    guard data.prefix(1024).range(of: Data("%PDF-".utf8)) != nil else { return nil }
    super.init()
    Diagnostics.warn(
      "A PDF's content is not read: its pages are blank, and may be too few", about: [data])
    let text = String(decoding: data.map { $0 < 128 ? $0 : 32 }, as: UTF8.self)
    let digest: String = Digest.hex64(data.base64EncodedString())
    // Pages inside compressed streams go unseen.
    let count: Int = text.components(separatedBy: "/Type").dropFirst().count {
      $0.prefixMatch(of: /\s*\/Page(?![a-z])/) != nil
    }
    for index in 0..<max(1, count) { insert(PDFPage(identity: "\(digest) \(index)"), at: index) }
    original = data
  }

  public convenience init?(url: URL) {
    guard url.isFileURL, let data = try? Data(contentsOf: url) else { return nil }
    self.init(data: data)
    documentURL = url
  }

  open var pageCount: Int { pages.count }
  open var string: String? { nil }
  open var isLocked: Bool { false }
  open var isEncrypted: Bool { false }
  open var allowsPrinting: Bool { true }
  open var allowsCopying: Bool { true }

  @discardableResult open func unlock(withPassword password: String) -> Bool { true }
  open func page(at index: Int) -> PDFPage? { pages.indices.contains(index) ? pages[index] : nil }
  open func index(for page: PDFPage) -> Int { pages.firstIndex { $0 === page } ?? NSNotFound }
  open func findString(_ string: String, withOptions options: NSString.CompareOptions = [])
    -> [PDFSelection]
  { [] }

  open func beginFindString(_ string: String, withOptions options: NSString.CompareOptions = []) {}
  open func cancelFindString() {}

  open func insert(_ page: PDFPage, at index: Int) {
    pages.insert(page, at: index)
    page.document = self
    original = nil
  }
  open func removePage(at index: Int) {
    pages.remove(at: index).document = nil
    original = nil
  }
  open func exchangePage(at first: Int, withPageAt second: Int) {
    pages.swapAt(first, second)
    original = nil
  }

  open func dataRepresentation() -> Data? {
    if original == nil { Diagnostics.warn("A new or changed PDF can't be written") }
    return original
  }

  @discardableResult open func write(to url: URL) -> Bool {
    (try? dataRepresentation()?.write(to: url)) != nil
  }
  @discardableResult open func write(toFile path: String) -> Bool {
    write(to: URL(fileURLWithPath: path))
  }
}

open class PDFSelection: NSObject {
  open var color: UIColor?
  open var string: String? { nil }
  open var pages: [PDFPage] { [] }

  open func selectionsByLine() -> [PDFSelection] { [] }
  open func bounds(for page: PDFPage) -> CGRect { .null }
}
