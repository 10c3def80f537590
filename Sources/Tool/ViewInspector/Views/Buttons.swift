import SwiftUI
import UniformTypeIdentifiers

@MainActor
private protocol AnyButton {
  var role: ButtonRole? { get }
  var action: @MainActor () -> Void { get }
}

extension Button: Labelled, AnyButton {}

extension InspectableView where View == ViewType.Button {
  public func role() throws -> ButtonRole? { try value { (button: any AnyButton) in button.role } }
  public func tap() throws { try operate { (button: any AnyButton) in button.action() } }
}

@MainActor
private protocol AnyMenu {
  var primaryAction: (() -> Void)? { get }
}

extension Menu: Labelled, AnyMenu {
  var inspectedChildren: Children { .indexed(content, mark: "Menu.content") }
}

extension InspectableView where View == ViewType.Menu {
  public func callPrimaryAction() throws {
    try operate { (menu: any AnyMenu) in
      try require(menu.primaryAction, "primaryAction", of: "Menu")()
    }
  }
}

@MainActor
private protocol AnyLink {
  var destination: URL { get }
}

extension Link: Labelled, AnyLink {}

extension InspectableView where View == ViewType.Link {
  public func url() throws -> URL { try value { (link: any AnyLink) in link.destination } }
}

@MainActor
private protocol AnyShareLink {
  var anyItems: Any { get }
  var elements: [Any] { get }
  func anyPreview(for element: Any) throws -> Any
}

extension ShareLink: BuiltIn, AnyShareLink {
  var parts: [Part] {
    let title = (label as? DefaultShareLinkLabel).map { Part("labelView", $0.title) }
    return [
      title ?? Part("labelView", label, mark: "ShareLink.label"),
      Part("subjectView", text: subject),
      Part("messageView", text: message),
    ]
  }

  fileprivate var anyItems: Any { items }
  fileprivate var elements: [Any] { Array(items) }

  fileprivate func anyPreview(for element: Any) throws -> Any {
    try require(preview, "preview", of: "ShareLink")(cast(element))
  }
}

extension InspectableView where View == ViewType.ShareLink {
  public func subjectView() throws -> InspectableView<ViewType.Text> { try part("subjectView") }
  public func messageView() throws -> InspectableView<ViewType.Text> { try part("messageView") }
  public func items() throws -> Any { try value { (link: any AnyShareLink) in link.anyItems } }

  public func item<T>(type: T.Type) throws -> T {
    let items = try value { (link: any AnyShareLink) in link.elements }
    guard items.count == 1 else {
      throw InspectionError.notSupported(
        "ShareLink has multiple items. Please use items() instead of item(type:)")
    }
    return try cast(items[0])
  }

  public func sharePreview<Element, Image, Icon>(
    for element: Element, imageType: Image.Type, iconType: Icon.Type
  ) throws -> SharePreview<Image, Icon> {
    nonisolated(unsafe) let element: Any = element
    return try cast(value { (link: any AnyShareLink) in try link.anyPreview(for: element) })
  }
}

extension SharePreview {
  public func title() throws -> InspectableView<ViewType.Text> {
    try (title as Text).inspect().text()
  }
  public func image() throws -> Image { try require(image, "image", of: "SharePreview") }
  public func icon() throws -> Icon { try require(icon, "icon", of: "SharePreview") }
}

extension RenameButton: Labelled {}
extension EditButton: BuiltIn {}
extension PasteButton: BuiltIn {}

extension InspectableView where View == ViewType.EditButton {
  public func editMode() throws -> Binding<EditMode>? {
    try value { (button: EditButton) in button.editMode }
  }
}

extension InspectableView where View == ViewType.PasteButton {
  public func supportedContentTypes() throws -> [UTType] {
    try value { (button: PasteButton) in button.supportedContentTypes }
  }
}
