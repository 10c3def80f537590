// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsSupport
import UIKit

public let SKErrorDomain: String = "SKErrorDomain"

public struct SKError: CustomNSError, Hashable {
  public enum Code: Int, Sendable {
    case unknown
    case clientInvalid
    case paymentCancelled
    case paymentInvalid
    case paymentNotAllowed
    case storeProductNotAvailable
    case cloudServicePermissionDenied
    case cloudServiceNetworkConnectionFailed
    case cloudServiceRevoked
    case privacyAcknowledgementRequired
    case unauthorizedRequestData
    case invalidOfferIdentifier
    case invalidSignature
    case missingOfferParams
    case invalidOfferPrice
    case overlayCancelled
    case overlayInvalidConfiguration
    case overlayTimeout
    case ineligibleForOffer
    case unsupportedPlatform
    case overlayPresentedInBackgroundScene

    public static func ~= (code: Code, error: any Error) -> Bool {
      (error as? SKError)?.code == code
    }
  }

  public let code: Code

  public init(_ code: Code) { self.code = code }

  public static var errorDomain: String { SKErrorDomain }
  public var errorCode: Int { code.rawValue }

  public static var unknown: Code { .unknown }
  public static var clientInvalid: Code { .clientInvalid }
  public static var paymentCancelled: Code { .paymentCancelled }
  public static var paymentInvalid: Code { .paymentInvalid }
  public static var paymentNotAllowed: Code { .paymentNotAllowed }
  public static var storeProductNotAvailable: Code { .storeProductNotAvailable }
  public static var cloudServicePermissionDenied: Code { .cloudServicePermissionDenied }
  public static var cloudServiceNetworkConnectionFailed: Code {
    .cloudServiceNetworkConnectionFailed
  }
  public static var cloudServiceRevoked: Code { .cloudServiceRevoked }
  public static var privacyAcknowledgementRequired: Code { .privacyAcknowledgementRequired }
  public static var unauthorizedRequestData: Code { .unauthorizedRequestData }
  public static var invalidOfferIdentifier: Code { .invalidOfferIdentifier }
  public static var invalidSignature: Code { .invalidSignature }
  public static var missingOfferParams: Code { .missingOfferParams }
  public static var invalidOfferPrice: Code { .invalidOfferPrice }
  public static var overlayCancelled: Code { .overlayCancelled }
  public static var overlayInvalidConfiguration: Code { .overlayInvalidConfiguration }
  public static var overlayTimeout: Code { .overlayTimeout }
  public static var ineligibleForOffer: Code { .ineligibleForOffer }
  public static var unsupportedPlatform: Code { .unsupportedPlatform }
  public static var overlayPresentedInBackgroundScene: Code { .overlayPresentedInBackgroundScene }
}

open class SKPayment: NSObject {
  public let productIdentifier: String
  open var quantity: Int = 1
  open var applicationUsername: String?
  open var simulatesAskToBuyInSandbox: Bool = false

  public init(product: SKProduct) { productIdentifier = product.productIdentifier }
}

open class SKMutablePayment: SKPayment {}

open class SKPaymentTransaction: NSObject, @unchecked Sendable {
  public let payment: SKPayment

  init(cancelling payment: SKPayment) { self.payment = payment }

  open var transactionState: SKPaymentTransactionState { .failed }
  open var error: (any Error)? { SKError(.paymentCancelled) }
  open var original: SKPaymentTransaction? { nil }
  open var transactionIdentifier: String? { nil }
  open var transactionDate: Date? { nil }
}

public protocol SKPaymentTransactionObserver: NSObjectProtocol {
  func paymentQueue(
    _ queue: SKPaymentQueue, updatedTransactions transactions: [SKPaymentTransaction])
  func paymentQueueRestoreCompletedTransactionsFinished(_ queue: SKPaymentQueue)
  func paymentQueue(
    _ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error)
}

extension SKPaymentTransactionObserver {
  public func paymentQueueRestoreCompletedTransactionsFinished(_ queue: SKPaymentQueue) {}
  public func paymentQueue(
    _ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error
  ) {}
}

open class SKStorefront: NSObject {
  public let countryCode: String

  init(countryCode: String) { self.countryCode = countryCode }
}

open class SKPaymentQueue: NSObject, @unchecked Sendable {
  private static let shared: SKPaymentQueue = SKPaymentQueue()

  public private(set) var transactionObservers: [any SKPaymentTransactionObserver] = []
  public private(set) var transactions: [SKPaymentTransaction] = []

  open var storefront: SKStorefront? {
    StoreConfiguration.current.map { SKStorefront(countryCode: $0.storefront) }
  }

  open class func `default`() -> SKPaymentQueue { shared }
  open class func canMakePayments() -> Bool { AppStore.canMakePayments }

  open func add(_ observer: any SKPaymentTransactionObserver) {
    transactionObservers.append(observer)
  }
  open func remove(_ observer: any SKPaymentTransactionObserver) {
    transactionObservers.removeAll { $0 === observer }
  }
  open func finishTransaction(_ transaction: SKPaymentTransaction) {
    transactions.removeAll { $0 === transaction }
  }
  open func presentCodeRedemptionSheet() {
    Diagnostics.warn("presentCodeRedemptionSheet is not drawn")
  }

  open func add(_ payment: SKPayment) {
    Diagnostics.warn(
      "The payment sheet is not drawn, and the purchase is cancelled",
      about: [payment.productIdentifier])
    let transaction = SKPaymentTransaction(cancelling: payment)
    transactions.append(transaction)
    tellObservers { $0.paymentQueue(self, updatedTransactions: [transaction]) }
  }

  open func restoreCompletedTransactions(withApplicationUsername name: String? = nil) {
    tellObservers {
      guard StoreConfiguration.current == nil else {
        return $0.paymentQueueRestoreCompletedTransactionsFinished(self)
      }
      $0.paymentQueue(
        self, restoreCompletedTransactionsFailedWithError: URLError(.notConnectedToInternet))
    }
  }

  private func tellObservers(_ tell: @escaping @Sendable (any SKPaymentTransactionObserver) -> Void)
  {
    DispatchQueue.main.async { self.transactionObservers.forEach(tell) }
  }
}
