// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsSupport

/// The calling thread's drawing contexts, the current one last.
private var contexts: [CGContext] {
  get { Thread.current.threadDictionary["UIGraphicsContexts"] as? [CGContext] ?? [] }
  set { Thread.current.threadDictionary["UIGraphicsContexts"] = newValue }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { contexts.last }
public func UIGraphicsPushContext(_ context: CGContext) { contexts.append(context) }
public func UIGraphicsPopContext() { _ = contexts.popLast() }
public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }

public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

/// A scale of zero means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat)
{
  let scale = scale > 0 ? scale : CGFloat(Traits.current.scale)
  CGContext(size: size, scale: scale, isOpaque: opaque).map(UIGraphicsPushContext)
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { contexts.last?.uiImage }
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }
public func UIRectFrame(_ rect: CGRect) {
  contexts.last?.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1)
}
public func UIRectClip(_ rect: CGRect) { contexts.last?.clip(to: rect) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ mode: CGBlendMode) {
  contexts.last?.withSavedState {
    $0.setBlendMode(mode)
    $0.fill(rect)
  }
}

extension CGContext {
  var uiImage: UIImage? {
    warnings.forEach(Diagnostics.warn)
    return makeImage().map { UIImage(cgImage: $0, scale: scale, orientation: .up) }
  }
}

extension UIColor {
  public func setFill() { contexts.last?.setFillColor(cgColor) }
  public func setStroke() { contexts.last?.setStrokeColor(cgColor) }

  public func set() {
    setFill()
    setStroke()
  }
}
