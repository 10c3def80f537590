import StillsRasterizer

extension CGContext {
  /// What is drawn until the layer ends gets the alpha, shadow and blend mode of now, as a whole.
  public func beginTransparencyLayer(auxiliaryInfo: CFDictionary?) {
    saveGState()
    layers.append([])
    state.alpha = 1
    state.shadow = nil
    state.blend = .normal
    state.clips = []
  }

  public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: CFDictionary?) {
    beginTransparencyLayer(auxiliaryInfo: auxiliaryInfo)
    state.clips = [.clip(VectorPath(rect: Rect(rect)).applying(state.transform), .nonZero)]
  }

  public func endTransparencyLayer() {
    guard let drawn = layers.popLast() else { return }
    restoreGState()
    withSavedState {
      $0.state.transform = .identity
      $0.draw([.group(.isolate, drawn)])
    }
  }
}
