/// The items of a menu that a long press opens.
public struct ContextMenu<MenuItems: View> {
  fileprivate let items: MenuItems

  public init(@ViewBuilder menuItems: () -> MenuItems) {
    items = menuItems()
  }
}

package struct ContextMenuModifier: InertModifier {
  package let items: any View
  package var preview: (any View)?
}

package struct SelectionContextMenuModifier<Item: Hashable>: InertModifier {
  package let menu: (Set<Item>) -> any View
  package let primaryAction: ((Set<Item>) -> Void)?
}

extension View {
  public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
    modifier(ContextMenuModifier(items: menuItems()))
  }

  public func contextMenu<MenuItems: View, Preview: View>(
    @ViewBuilder menuItems: () -> MenuItems, @ViewBuilder preview: () -> Preview
  ) -> some View {
    modifier(ContextMenuModifier(items: menuItems(), preview: preview()))
  }

  public func contextMenu<MenuItems: View>(_ contextMenu: ContextMenu<MenuItems>?) -> some View {
    modifier(ContextMenuModifier(items: contextMenu?.items as MenuItems?))
  }

  public func contextMenu<Item: Hashable, MenuItems: View>(
    forSelectionType itemType: Item.Type = Item.self,
    @ViewBuilder menu: @escaping (Set<Item>) -> MenuItems,
    primaryAction: ((Set<Item>) -> Void)? = nil
  ) -> some View {
    modifier(SelectionContextMenuModifier(menu: menu, primaryAction: primaryAction))
  }
}
