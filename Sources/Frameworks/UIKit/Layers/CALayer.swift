/// The corners of a layer that are rounded.
public struct CACornerMask: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner: Self = Self(rawValue: 1 << 0)
  public static let layerMaxXMinYCorner: Self = Self(rawValue: 1 << 1)
  public static let layerMinXMaxYCorner: Self = Self(rawValue: 1 << 2)
  public static let layerMaxXMaxYCorner: Self = Self(rawValue: 1 << 3)
}

/// The shape of a layer's corners.
public struct CALayerCornerCurve: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let circular: Self = Self(rawValue: "circular")
  public static let continuous: Self = Self(rawValue: "continuous")
}

/// A layer's settings, which are kept but never drawn.
open class CALayer: NSObject {
  open var name: String?
  open var frame: CGRect = .zero
  open var bounds: CGRect = .zero
  open var position: CGPoint = .zero
  open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
  open var zPosition: CGFloat = 0
  open var transform: CATransform3D = CATransform3DIdentity
  open var contents: Any?
  open var contentsScale: CGFloat = 1
  open var isHidden: Bool = false
  open var opacity: Float = 1
  open var backgroundColor: CGColor?
  open var cornerRadius: CGFloat = 0
  open var cornerCurve: CALayerCornerCurve = .circular
  open var maskedCorners: CACornerMask = CACornerMask(rawValue: 15)
  open var masksToBounds: Bool = false
  open var mask: CALayer?
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor?
  open var shadowColor: CGColor?
  open var shadowOpacity: Float = 0
  open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
  open var shadowRadius: CGFloat = 3
  open var shadowPath: CGPath?
  open var filters: [Any]?
  open var sublayers: [CALayer]?
  public private(set) weak var superlayer: CALayer?

  public override init() {}

  open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    layer.removeFromSuperlayer()
    var layers = sublayers ?? []
    layers.insert(layer, at: min(Int(index), layers.count))
    sublayers = layers
    layer.superlayer = self
  }

  open func removeFromSuperlayer() {
    superlayer?.sublayers?.removeAll { $0 === self }
    superlayer = nil
  }

  open func removeAllAnimations() {}
  open func setNeedsDisplay() {}
}

/// A layer that holds a path.
open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor?
  open var strokeColor: CGColor?
  open var lineWidth: CGFloat = 1
  open var strokeStart: CGFloat = 0
  open var strokeEnd: CGFloat = 1
}

/// A layer that holds a gradient.
open class CAGradientLayer: CALayer {
  open var colors: [Any]?
  open var locations: [NSNumber]?
  open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
  open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
}

/// Groups changes to layers; nothing animates here, so it has nothing to do.
public enum CATransaction {
  public static func begin() {}
  public static func commit() {}
  public static func flush() {}
  public static func setDisableActions(_ flag: Bool) {}
  public static func setAnimationDuration(_ duration: TimeInterval) {}
}
