// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

public enum PDFDisplayMode: Int, Sendable {
  case singlePage, singlePageContinuous, twoUp, twoUpContinuous
}
public enum PDFDisplayDirection: Int, Sendable { case vertical, horizontal }
public enum PDFThumbnailLayoutMode: Int, Sendable { case vertical, horizontal }

public protocol PDFViewDelegate: NSObjectProtocol {}

extension Notification.Name {
  public static let PDFViewPageChanged: Self = Self("PDFViewChangedPage")
  public static let PDFViewScaleChanged: Self = Self("PDFViewScaleChanged")
  public static let PDFViewDocumentChanged: Self = Self("PDFViewChangedDocument")
  public static let PDFViewSelectionChanged: Self = Self("PDFViewSelectionChanged")
}

/// Keeps its settings and its page. Like any UIKit view it isn't drawn.
open class PDFView: UIView, Undrawn {
  open var document: PDFDocument? { didSet { currentPage = document?.page(at: 0) } }
  public private(set) var currentPage: PDFPage?
  open weak var delegate: (any PDFViewDelegate)?
  open var displayMode: PDFDisplayMode = .singlePageContinuous
  open var displayDirection: PDFDisplayDirection = .vertical
  open var displayBox: PDFDisplayBox = .cropBox
  open var displaysPageBreaks: Bool = true
  open var displaysAsBook: Bool = false
  open var displaysRTL: Bool = false
  open var pageBreakMargins: UIEdgeInsets = .zero
  open var pageShadowsEnabled: Bool = true
  open var autoScales: Bool = false
  open var scaleFactor: CGFloat = 1
  open var minScaleFactor: CGFloat = 0.25
  open var maxScaleFactor: CGFloat = 5
  open var currentSelection: PDFSelection?
  open var highlightedSelections: [PDFSelection]?
  public private(set) var isUsingPageViewController: Bool = false

  /// Apps reach for the scroll view that it has on iOS.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(UIScrollView())
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open var documentView: UIView? { nil }
  open var canGoToNextPage: Bool { page(after: 1) != nil }
  open var canGoToPreviousPage: Bool { page(after: -1) != nil }
  open var scaleFactorForSizeToFit: CGFloat {
    currentPage.map { bounds.width / $0.bounds(for: displayBox).width } ?? 0
  }

  open func usePageViewController(
    _ enable: Bool, withViewOptions options: [AnyHashable: Any]? = nil
  ) { isUsingPageViewController = enable }
  open func go(to page: PDFPage) { currentPage = page }
  open func go(to rect: CGRect, on page: PDFPage) { go(to: page) }
  open func go(to selection: PDFSelection) { selection.pages.first.map { go(to: $0) } }
  open func goToFirstPage(_ sender: Any?) { currentPage = document?.page(at: 0) }
  open func goToLastPage(_ sender: Any?) {
    currentPage = document.flatMap { $0.page(at: $0.pageCount - 1) }
  }
  open func goToNextPage(_ sender: Any?) { currentPage = page(after: 1) ?? currentPage }
  open func goToPreviousPage(_ sender: Any?) { currentPage = page(after: -1) ?? currentPage }
  open func clearSelection() { currentSelection = nil }
  open func layoutDocumentView() {}

  private func page(after steps: Int) -> PDFPage? {
    guard let document, let currentPage, currentPage.document === document else { return nil }
    return document.page(at: document.index(for: currentPage) + steps)
  }
}

open class PDFThumbnailView: UIView, Undrawn {
  open weak var pdfView: PDFView?
  open var thumbnailSize: CGSize = .zero
  open var layoutMode: PDFThumbnailLayoutMode = .vertical
  open var contentInset: UIEdgeInsets = .zero
}
