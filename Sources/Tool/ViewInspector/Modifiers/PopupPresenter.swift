import SwiftUI

/// A custom modifier that only wraps a sheet or an alert. Stock ones need no wrapper.
@MainActor @preconcurrency
public protocol BasePopupPresenter {}

public protocol PopupPresenter: BasePopupPresenter {
  associatedtype Popup
  var isPresented: Binding<Bool> { get }
  var popupBuilder: () -> Popup { get }
  var onDismiss: (() -> Void)? { get }
}

public protocol ItemPopupPresenter: BasePopupPresenter {
  associatedtype Popup
  associatedtype Item: Identifiable
  var item: Binding<Item?> { get }
  var popupBuilder: (Item) -> Popup { get }
  var onDismiss: (() -> Void)? { get }
}
