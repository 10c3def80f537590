/// The `automatic` effect.
public struct AutomaticSymbolEffect: _RefinableSymbolEffect, TransitionSymbolEffect,
  ContentTransitionSymbolEffect
{
  public var _refinements: [String] = []
}

extension SymbolEffect where Self == AutomaticSymbolEffect {
  public static var automatic: Self { Self() }
}

/// The `bounce` effect.
public struct BounceSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var up: Self { refined("up") }
  public var down: Self { refined("down") }
}

extension SymbolEffect where Self == BounceSymbolEffect {
  public static var bounce: Self { Self() }
}

/// The `pulse` effect.
public struct PulseSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []
}

extension SymbolEffect where Self == PulseSymbolEffect {
  public static var pulse: Self { Self() }
}

/// The `variableColor` effect.
public struct VariableColorSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var reversing: Self { refined("reversing") }
  public var nonReversing: Self { refined("nonReversing") }
  public var cumulative: Self { refined("cumulative") }
  public var iterative: Self { refined("iterative") }
  public var hideInactiveLayers: Self { refined("hideInactiveLayers") }
  public var dimInactiveLayers: Self { refined("dimInactiveLayers") }
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
  public static var variableColor: Self { Self() }
}

/// The `scale` effect.
public struct ScaleSymbolEffect: _RefinableSymbolEffect, IndefiniteSymbolEffect {
  public var _refinements: [String] = []

  public var up: Self { refined("up") }
  public var down: Self { refined("down") }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
  public static var scale: Self { Self() }
}

/// The `appear` effect.
public struct AppearSymbolEffect: _RefinableSymbolEffect, TransitionSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var up: Self { refined("up") }
  public var down: Self { refined("down") }
}

extension SymbolEffect where Self == AppearSymbolEffect {
  public static var appear: Self { Self() }
}

/// The `disappear` effect.
public struct DisappearSymbolEffect: _RefinableSymbolEffect, TransitionSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var up: Self { refined("up") }
  public var down: Self { refined("down") }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
  public static var disappear: Self { Self() }
}

/// The `drawOn` effect.
public struct DrawOnSymbolEffect: _RefinableSymbolEffect, TransitionSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var individually: Self { refined("individually") }
}

extension SymbolEffect where Self == DrawOnSymbolEffect {
  public static var drawOn: Self { Self() }
}

/// The `drawOff` effect.
public struct DrawOffSymbolEffect: _RefinableSymbolEffect, TransitionSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var individually: Self { refined("individually") }
  public var reversed: Self { refined("reversed") }
  public var nonReversed: Self { refined("nonReversed") }
}

extension SymbolEffect where Self == DrawOffSymbolEffect {
  public static var drawOff: Self { Self() }
}

/// The `replace` effect.
public struct ReplaceSymbolEffect: _RefinableSymbolEffect, ContentTransitionSymbolEffect {
  public var _refinements: [String] = []

  public var downUp: Self { refined("downUp") }
  public var upUp: Self { refined("upUp") }
  public var offUp: Self { refined("offUp") }
  public func magic(fallback: Self) -> Self { fallback.refined("magic") }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  public static var replace: Self { Self() }
}

/// The `wiggle` effect.
public struct WiggleSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var up: Self { refined("up") }
  public var down: Self { refined("down") }
  public var left: Self { refined("left") }
  public var right: Self { refined("right") }
  public var forward: Self { refined("forward") }
  public var backward: Self { refined("backward") }
  public var clockwise: Self { refined("clockwise") }
  public var counterClockwise: Self { refined("counterClockwise") }
  public func custom(angle: Double) -> Self { refined("custom(\(angle))") }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
  public static var wiggle: Self { Self() }
}

/// The `rotate` effect.
public struct RotateSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var clockwise: Self { refined("clockwise") }
  public var counterClockwise: Self { refined("counterClockwise") }
}

extension SymbolEffect where Self == RotateSymbolEffect {
  public static var rotate: Self { Self() }
}

/// The `breathe` effect.
public struct BreatheSymbolEffect: _RefinableSymbolEffect, DiscreteSymbolEffect,
  IndefiniteSymbolEffect
{
  public var _refinements: [String] = []

  public var plain: Self { refined("plain") }
  public var pulse: Self { refined("pulse") }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
  public static var breathe: Self { Self() }
}
