import SwiftUI

extension Color: BuiltIn {}
extension LinearGradient: BuiltIn {}
extension RadialGradient: BuiltIn {}
extension AngularGradient: BuiltIn {}
extension EllipticalGradient: BuiltIn {}

extension InspectableView where View == ViewType.Color {
  public func value() throws -> Color { try value { (color: Color) in color } }

  /// In linear light.
  public func rgba() throws -> (red: Float, green: Float, blue: Float, alpha: Float) {
    guard case .fixed = try value().source else {
      throw InspectionError.notSupported("RGBA values are not available")
    }
    let color = try value().resolve(in: EnvironmentValues())
    return (color.linearRed, color.linearGreen, color.linearBlue, color.opacity)
  }

  public func name() throws -> String {
    guard case .asset(let name, _) = try value().source else {
      throw InspectionError.notSupported("Color name is not available")
    }
    return name
  }
}

extension InspectableView where View == ViewType.LinearGradient {
  private func style() throws -> LinearGradient { try value { $0 } }

  public func gradient() throws -> Gradient { try style().gradient }
  public func startPoint() throws -> UnitPoint { try style().startPoint }
  public func endPoint() throws -> UnitPoint { try style().endPoint }
}

extension InspectableView where View == ViewType.RadialGradient {
  private func style() throws -> RadialGradient { try value { $0 } }

  public func gradient() throws -> Gradient { try style().gradient }
  public func center() throws -> UnitPoint { try style().center }
  public func startRadius() throws -> CGFloat { try style().startRadius }
  public func endRadius() throws -> CGFloat { try style().endRadius }
}

extension InspectableView where View == ViewType.AngularGradient {
  private func style() throws -> AngularGradient { try value { $0 } }

  public func gradient() throws -> Gradient { try style().gradient }
  public func center() throws -> UnitPoint { try style().center }
  public func startAngle() throws -> Angle { try style().startAngle }
  public func endAngle() throws -> Angle { try style().endAngle }
}

extension InspectableView where View == ViewType.EllipticalGradient {
  private func style() throws -> EllipticalGradient { try value { $0 } }

  public func gradient() throws -> Gradient { try style().gradient }
  public func center() throws -> UnitPoint { try style().center }
  public func startRadiusFraction() throws -> CGFloat { try style().startRadiusFraction }
  public func endRadiusFraction() throws -> CGFloat { try style().endRadiusFraction }
}
