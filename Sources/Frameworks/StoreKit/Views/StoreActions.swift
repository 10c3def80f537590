import SwiftUI

@MainActor @preconcurrency public struct DisplayMessageAction: Sendable {
  public func callAsFunction(_ message: Message) throws {}
}

@MainActor @preconcurrency public struct PurchaseAction: Sendable {
  public func callAsFunction(_ product: Product, options: Set<Product.PurchaseOption> = [])
    async throws -> Product.PurchaseResult
  {
    try await product.purchase(options: options)
  }
}

extension EnvironmentValues {
  public var displayStoreKitMessage: DisplayMessageAction { DisplayMessageAction() }
  public var purchase: PurchaseAction { PurchaseAction() }
}

extension View {
  public func manageSubscriptionsSheet(
    isPresented: Binding<Bool>, subscriptionGroupID: String? = nil
  ) -> some View {
    notDrawn("manageSubscriptionsSheet", subscriptionGroupID, if: isPresented.wrappedValue)
  }

  public func offerCodeRedemption(
    isPresented: Binding<Bool>,
    onCompletion: @escaping @MainActor (Result<Void, any Error>) -> Void = { _ in }
  ) -> some View {
    notDrawn("offerCodeRedemption", if: isPresented.wrappedValue)
  }

  public func refundRequestSheet(
    for id: Transaction.ID, isPresented: Binding<Bool>,
    onDismiss: (
      @MainActor (Result<Transaction.RefundRequestStatus, Transaction.RefundRequestError>) -> Void
    )? = nil
  ) -> some View {
    notDrawn("refundRequestSheet", id, if: isPresented.wrappedValue)
  }

  public func appStoreOverlay(
    isPresented: Binding<Bool>, configuration: @escaping () -> SKOverlay.Configuration
  ) -> some View {
    notDrawn("appStoreOverlay", if: isPresented.wrappedValue)
  }

  // These act only once the user buys something.
  public func inAppPurchaseOptions(_ options: ((Product) async -> Set<Product.PurchaseOption>)?)
    -> some View
  { self }
  public func onInAppPurchaseStart(perform action: ((Product) async -> Void)?) -> some View { self }
  public func onInAppPurchaseCompletion(
    perform action: ((Product, Result<Product.PurchaseResult, any Error>) async -> Void)?
  ) -> some View { self }
}
