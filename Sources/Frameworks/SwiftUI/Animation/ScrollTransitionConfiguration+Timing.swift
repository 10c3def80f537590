// Timing needs types of this module. A still picture shows none of it.
extension ScrollTransitionConfiguration {
  public static func animated(_ animation: Animation = .default) -> Self { animated }
  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self { interactive }
  public func animation(_ animation: Animation) -> Self { self }
}
