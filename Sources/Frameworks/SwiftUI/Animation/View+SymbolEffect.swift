package struct SymbolEffectModifier: InertModifier {
  package let effect: any SymbolEffect
  package let options: SymbolEffectOptions
  package var isActive: Bool = true
  package var value: (any Equatable)?
}

package struct SymbolEffectsRemovedModifier: InertModifier {
  package let isEnabled: Bool
}

extension View {
  public func symbolEffect<T: IndefiniteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View {
    let changesLook = isActive ? effect.changesRestingLook : effect is AppearSymbolEffect
    return modifier(SymbolEffectModifier(effect: effect, options: options, isActive: isActive))
      .notDrawn("\(T.self)", effect, if: changesLook)
  }

  public func symbolEffect<T: DiscreteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, value: some Equatable
  ) -> some View { modifier(SymbolEffectModifier(effect: effect, options: options, value: value)) }

  public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
    modifier(SymbolEffectsRemovedModifier(isEnabled: isEnabled))
  }

}
