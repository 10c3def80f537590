import SwiftUI

extension ToolbarModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    var part = Part("toolbar", Toolbar(identifier: id, items: toolbar.items))
    part.isDirect = true
    return [part]
  }
}

/// A toolbar's items, built by themselves, since a view with no navigation bar never shows them.
private struct Toolbar: View, BuiltIn, PartListing {
  let identifier: String?
  let items: AnyView

  var body: some View { HStack { items } }

  func parts(below node: Node) -> [Part] {
    Self.items(at: node).enumerated().map { index, found in
      let name = found.item.kind == "ToolbarItem" ? "item" : "itemGroup"
      let place = Part.Place.markedBelow(found.node, "\(found.item.kind).content")
      return Part(name, nil, at: place, kind: found.item.kind, details: found.item)
        .called("\(name)(\(index))")
    }
  }

  private static func items(at node: Node) -> [(item: any AnyToolbarItem, node: Node)] {
    guard let mark = node.writtenModifier as? ToolbarItemMark else {
      return node.children.flatMap(items)
    }
    return (mark.item as? any AnyToolbarItem).map { [($0, node)] } ?? []
  }
}

@MainActor
private protocol AnyToolbarItem: BuiltIn {
  var placement: ToolbarItemPlacement { get }
}

@MainActor
private protocol CustomizableItem {
  var showsByDefault: Bool { get }
  var name: String? { get }
}

extension ToolbarItem: AnyToolbarItem, CustomizableItem {
  fileprivate var name: String? { identifier as? String }
}

extension ToolbarItemGroup: AnyToolbarItem {}

extension InspectableView {
  public func toolbar(_ index: Int? = nil) throws -> InspectableView<ViewType.Toolbar> {
    try attachment("toolbar", index)
  }
}

extension InspectableView where View == ViewType.Toolbar {
  public func identifier() throws -> String? {
    try value { (toolbar: Toolbar) in toolbar.identifier }
  }

  /// The index counts items and groups alike.
  public func item(_ index: Int = 0) throws -> InspectableView<ViewType.Toolbar.Item> {
    try member(index)
  }

  public func itemGroup(_ index: Int = 0) throws -> InspectableView<ViewType.Toolbar.ItemGroup> {
    try member(index)
  }

  private func member<Next>(_ index: Int) throws -> InspectableView<Next> {
    let kind = Next.typePrefix
    return try follow { step in
      let parts = step.parts
      guard parts.indices.contains(index) else {
        throw InspectionError.viewNotFound(parent: "toolbar item at index \(index)")
      }
      guard parts[index].kind == kind else {
        throw InspectionError.typeMismatch(factual: parts[index].kind ?? "", expected: kind)
      }
      return try step.open(parts[index])
    }
  }
}

extension InspectableView where View == ViewType.Toolbar.Item {
  public func identifier() throws -> String {
    try value { (item: any CustomizableItem) in
      try require(item.name, "identifier", of: "ToolbarItem")
    }
  }

  public func showsByDefault() throws -> Bool {
    try value { (item: any CustomizableItem) in item.showsByDefault }
  }
  public func placement() throws -> ToolbarItemPlacement {
    try value { (item: any AnyToolbarItem) in item.placement }
  }
}

extension InspectableView where View == ViewType.Toolbar.ItemGroup {
  public func placement() throws -> ToolbarItemPlacement {
    try value { (item: any AnyToolbarItem) in item.placement }
  }
}
