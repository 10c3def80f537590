/// An animation of a symbol.
public protocol SymbolEffect: Hashable, Sendable {}
/// An effect that plays once.
public protocol DiscreteSymbolEffect {}
/// An effect that lasts while it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect that shows or hides a symbol.
public protocol TransitionSymbolEffect {}
/// An effect that changes one symbol into another.
public protocol ContentTransitionSymbolEffect {}

/// One of the system's effects, with the names of its options. Not for use outside Stills.
public protocol _RefinableSymbolEffect: SymbolEffect {
  var _refinements: [String] { get set }
}

extension _RefinableSymbolEffect {
  public var byLayer: Self { refined("byLayer") }
  public var wholeSymbol: Self { refined("wholeSymbol") }

  func refined(_ name: String) -> Self {
    var copy = self
    copy._refinements.append(name)
    return copy
  }
}

/// How fast and how often a symbol's effect plays.
public struct SymbolEffectOptions: Hashable, Sendable {
  /// How an effect repeats.
  public struct RepeatBehavior: Hashable, Sendable {
    /// Nil repeats for ever.
    package var count: Int?
    package var delay: Double?

    public static var continuous: Self { Self(delay: 0) }
    public static var periodic: Self { Self() }
    public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> Self {
      Self(count: count, delay: delay)
    }
  }

  package var rate: Double = 1
  package var repetition: RepeatBehavior?

  public static var `default`: Self { Self() }
  public static var repeating: Self { Self().repeating }
  public static var nonRepeating: Self { Self().nonRepeating }
  public static func speed(_ speed: Double) -> Self { Self(rate: speed) }
  public static func `repeat`(_ count: Int?) -> Self { Self().repeat(count) }
  public static func `repeat`(_ behavior: RepeatBehavior) -> Self { Self().repeat(behavior) }

  public var repeating: Self { self.repeat(.periodic) }
  public var nonRepeating: Self { self.repeat(1) }
  public func speed(_ speed: Double) -> Self { Self(rate: speed, repetition: repetition) }
  public func `repeat`(_ count: Int?) -> Self { self.repeat(.periodic(count)) }
  public func `repeat`(_ behavior: RepeatBehavior) -> Self {
    Self(rate: rate, repetition: behavior)
  }
}

extension SymbolEffect {
  /// Most effects only move a symbol about its resting look. A few change that look.
  package var changesRestingLook: Bool {
    self is ScaleSymbolEffect || self is DisappearSymbolEffect || self is DrawOnSymbolEffect
      || self is DrawOffSymbolEffect
  }
}

extension UIImageView {
  public func addSymbolEffect(
    _ effect: some SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true
  ) {
    warnIfSet("\(type(of: effect))", to: effect, if: effect.changesRestingLook)
  }

  public func removeSymbolEffect(
    ofType effect: some SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true
  ) {}

  public func removeAllSymbolEffects(
    options: SymbolEffectOptions = .default, animated: Bool = true
  ) {}
}
