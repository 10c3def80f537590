import SwiftUI

extension SheetModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    let (name, type) =
      switch kind {
      case .sheet, .inspector: ("sheet", "Sheet")
      case .fullScreenCover: ("fullScreenCover", "Sheet")
      case .popover: ("popover", "Popover")
      }
    let view = isPresented.wrappedValue ? sheet()?.content : nil
    let place: Part.Place = view == nil ? .apart : .marked(kind.part)
    return [Part(name, view, at: place, kind: type, details: self).dismissed(by: isPresented)]
  }
}

extension InspectableView {
  public func sheet(_ index: Int? = nil) throws -> InspectableView<ViewType.Sheet> {
    try attachment("sheet", index)
  }

  public func fullScreenCover(_ index: Int? = nil) throws -> InspectableView<
    ViewType.FullScreenCover
  > {
    try attachment("fullScreenCover", index)
  }

  public func popover(_ index: Int? = nil) throws -> InspectableView<ViewType.Popover> {
    try attachment("popover", index)
  }

  fileprivate func dismissSheet() throws {
    try perform { step in
      let sheet: SheetModifier = try cast(step.subject)
      sheet.isPresented.wrappedValue = false
      // On a screen, the sheet's going away calls it.
      if !step.session.runsCallbacks(of: step.node) { sheet.onDismiss?() }
    }
  }
}

extension InspectableView where View == ViewType.Sheet {
  public func dismiss() throws { try dismissSheet() }

  /// The older name of `dismiss()`.
  public func callOnDismiss() throws { try dismissSheet() }
}

extension InspectableView where View == ViewType.Popover {
  public func dismiss() throws { try dismissSheet() }

  public func isPresented() throws -> Bool {
    try value { (popover: SheetModifier) in popover.isPresented.wrappedValue }
  }

  public func contentView() throws -> InspectableView<ViewType.ClassifiedView> { try classified() }

  public func contentView<T>(_ type: T.Type) throws -> InspectableView<ViewType.ClassifiedView> {
    try classified()
  }

  public func attachmentAnchor() throws -> PopoverAttachmentAnchor { try placement().anchor }
  public func arrowEdge() throws -> Edge {
    try require(placement().edge, "arrowEdge", of: "Popover")
  }

  private func placement() throws -> (anchor: PopoverAttachmentAnchor, edge: Edge?) {
    try value { (popover: SheetModifier) in
      guard case .popover(let anchor, let edge) = popover.kind else {
        throw InspectionError.typeMismatch(factual: "Sheet", expected: "Popover")
      }
      return (anchor, edge)
    }
  }
}

extension PopoverAttachmentAnchor: BinaryEquatable {}
