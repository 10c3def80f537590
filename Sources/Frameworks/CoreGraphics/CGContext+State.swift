import StillsRasterizer

extension CGContext {
  /// From the user's coordinates to pixels, counted from the bottom left.
  public var ctm: CGAffineTransform {
    CGAffineTransform(state.transform.then(Transform(d: -1, ty: Double(height))))
  }

  public func concatenate(_ map: CGAffineTransform) {
    state.transform = map.transform.then(state.transform)
  }
  public func translateBy(x: CGFloat, y: CGFloat) {
    concatenate(CGAffineTransform(translationX: x, y: y))
  }
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  public func setFillColor(_ color: CGColor) { state.fillColor = color.rgba }
  public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.rgba }
  public func setFillColor(gray: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(gray: gray, alpha: alpha))
  }
  public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(gray: gray, alpha: alpha))
  }

  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setLineWidth(_ width: CGFloat) { state.stroke.width = width }
  public func setLineCap(_ cap: CGLineCap) { state.stroke.cap = cap.cap }
  public func setLineJoin(_ join: CGLineJoin) { state.stroke.join = join.join }
  public func setMiterLimit(_ limit: CGFloat) { state.stroke.miterLimit = limit }
  public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }
  public func setBlendMode(_ mode: CGBlendMode) { state.blend = mode.operation }

  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    state.stroke.dash = lengths.map { Double($0) }
    state.stroke.dashPhase = Double(phase)
  }

  /// Colours carry their own space, and are drawn in sRGB.
  public func setFillColorSpace(_ space: CGColorSpace) {}
  public func setStrokeColorSpace(_ space: CGColorSpace) {}

  public func setShouldAntialias(_ antialiases: Bool) {
    if !antialiases {
      warnings.append("A CGContext's edges are antialiased, though it says not to")
    }
  }

  public func setAllowsAntialiasing(_ allows: Bool) { setShouldAntialias(allows) }

  public var interpolationQuality: CGInterpolationQuality {
    get { state.isSmooth ? .default : .none }
    set { state.isSmooth = newValue != .none }
  }

  /// The offset and blur ignore the current transform. A nil colour turns the shadow off.
  public func setShadow(
    offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1.0 / 3)
  ) {
    let offset = Point(x: offset.width * scale, y: offset.height * (isYUp ? -scale : scale))
    state.shadow = color.map {
      Shadow(color: $0.rgba, sigma: Double(blur) * scale / 2, offset: offset)
    }
  }

  /// Text is always smoothed, and nothing waits to be drawn.
  public func setShouldSmoothFonts(_ smooths: Bool) {}
  public func flush() {}

  public func resetClip() { state.clips = [] }

  public var boundingBoxOfClipPath: CGRect {
    let whole = CGRect(x: 0, y: 0, width: width, height: height)
    let box = state.clips.reduce(whole) { box, effect in
      guard case .clip(let path, _) = effect else { return box }
      return box.intersection(CGRect(path.bounds))
    }
    return box.applying(CGAffineTransform(state.transform).inverted())
  }

  public func clip(to rect: CGRect) { clip(to: [rect]) }

  public func clip(to rects: [CGRect]) {
    beginPath()
    rects.forEach(addRect)
    clip()
  }

  public func clip(using rule: CGPathFillRule = .winding) {
    state.clips.append(.clip(devicePath.vectorPath, rule.fillRule))
    beginPath()
  }

  public func clip(to rect: CGRect, mask: CGImage) {
    state.clips.append(.mask([.group(.transform(state.transform), [item(for: mask, in: rect)])]))
  }
}
