// These answer a pointer, a drag or a tilt, none of which a picture has.

@MainActor @preconcurrency public protocol UIPointerInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIPointerInteraction: NSObject, UIInteraction {
  open var isEnabled: Bool = true

  public init(delegate: (any UIPointerInteractionDelegate)? = nil) {}
}

@MainActor @preconcurrency open class UILargeContentViewerInteraction: NSObject, UIInteraction {}

@MainActor @preconcurrency open class UIMotionEffect: NSObject {}

open class UIMotionEffectGroup: UIMotionEffect {
  open var motionEffects: [UIMotionEffect]?
}

open class UIInterpolatingMotionEffect: UIMotionEffect {
  public enum EffectType: Int, Sendable { case tiltAlongHorizontalAxis, tiltAlongVerticalAxis }

  open var minimumRelativeValue: Any?
  open var maximumRelativeValue: Any?

  public init(keyPath: String, type: EffectType) {}
}

extension UIView {
  public func addMotionEffect(_ effect: UIMotionEffect) {}
  public func removeMotionEffect(_ effect: UIMotionEffect) {}
}

@MainActor @preconcurrency open class UIDragItem: NSObject {
  public let itemProvider: NSItemProvider
  open var localObject: Any?

  public init(itemProvider: NSItemProvider) { self.itemProvider = itemProvider }
}

public enum UIDropOperation: UInt, Sendable { case cancel, forbidden, copy, move }

@MainActor @preconcurrency open class UIDropProposal: NSObject {
  public let operation: UIDropOperation

  public init(operation: UIDropOperation) { self.operation = operation }
}

@MainActor @preconcurrency public protocol UIDragDropSession: NSObjectProtocol {
  var items: [UIDragItem] { get }

  func location(in view: UIView) -> CGPoint
  func hasItemsConforming(toTypeIdentifiers identifiers: [String]) -> Bool
  func canLoadObjects<Object>(ofClass type: Object.Type) -> Bool
}

@MainActor @preconcurrency public protocol UIDragSession: UIDragDropSession {
  var localContext: Any? { get set }
}

@MainActor @preconcurrency public protocol UIDropSession: UIDragDropSession {
  var localDragSession: (any UIDragSession)? { get }
}

@MainActor @preconcurrency public protocol UIDragInteractionDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIDropInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIDragInteraction: NSObject, UIInteraction {
  open var isEnabled: Bool = true

  public init(delegate: any UIDragInteractionDelegate) {}
}

@MainActor @preconcurrency open class UIDropInteraction: NSObject, UIInteraction {
  public init(delegate: any UIDropInteractionDelegate) {}
}
