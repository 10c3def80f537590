/// Forms of a symbol that are chosen by the environment instead of by name.
public struct SymbolVariants: Hashable, Sendable {
  private var enclosure: String?
  private var isFilled: Bool = false
  private var isSlashed: Bool = false

  public static let none: SymbolVariants = SymbolVariants()
  public static let circle: SymbolVariants = none.circle
  public static let square: SymbolVariants = none.square
  public static let rectangle: SymbolVariants = none.rectangle
  public static let fill: SymbolVariants = none.fill
  public static let slash: SymbolVariants = none.slash

  public var circle: SymbolVariants { adding(SymbolVariants(enclosure: "circle")) }
  public var square: SymbolVariants { adding(SymbolVariants(enclosure: "square")) }
  public var rectangle: SymbolVariants { adding(SymbolVariants(enclosure: "rectangle")) }
  public var fill: SymbolVariants { adding(SymbolVariants(isFilled: true)) }
  public var slash: SymbolVariants { adding(SymbolVariants(isSlashed: true)) }

  public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

  /// The names that a symbol may have in these variants, the best first and its own last.
  func names(for name: String) -> [String] {
    guard self != .none else { return [name] }
    let isAlreadyFilled = name.hasSuffix(".fill")
    var names = [isAlreadyFilled ? String(name.dropLast(".fill".count)) : name]
    for suffix in [isSlashed ? "slash" : nil, enclosure].compactMap({ $0 })
    where !name.split(separator: ".").dropFirst().contains(suffix[...]) {
      names = names.flatMap { ["\($0).\(suffix)", $0] }
    }
    if isFilled || isAlreadyFilled { names = names.flatMap { ["\($0).fill", $0] } }
    return Array(names.prefix { $0 != name }) + [name]
  }

  fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
    SymbolVariants(
      enclosure: other.enclosure ?? enclosure, isFilled: isFilled || other.isFilled,
      isSlashed: isSlashed || other.isSlashed)
  }
}

/// How a symbol's layers are coloured.
public struct SymbolRenderingMode: Hashable, Sendable {
  package let name: String

  public static let monochrome: SymbolRenderingMode = SymbolRenderingMode(name: "monochrome")
  public static let multicolor: SymbolRenderingMode = SymbolRenderingMode(name: "multicolor")
  public static let hierarchical: SymbolRenderingMode = SymbolRenderingMode(name: "hierarchical")
  public static let palette: SymbolRenderingMode = SymbolRenderingMode(name: "palette")
}

/// How symbols are drawn, kept under one key because every symbol reads all of it.
private struct SymbolStyle: EnvironmentKey, Equatable {
  static let defaultValue: SymbolStyle = SymbolStyle()

  var scale: Image.Scale = .medium
  var variants: SymbolVariants = .none
  var renderingMode: SymbolRenderingMode?
}

extension EnvironmentValues {
  public var imageScale: Image.Scale {
    get { self[SymbolStyle.self].scale }
    set { self[SymbolStyle.self].scale = newValue }
  }

  public var symbolVariants: SymbolVariants {
    get { self[SymbolStyle.self].variants }
    set { self[SymbolStyle.self].variants = newValue }
  }

  public var symbolRenderingMode: SymbolRenderingMode? {
    get { self[SymbolStyle.self].renderingMode }
    set { self[SymbolStyle.self].renderingMode = newValue }
  }
}

nonisolated extension View {
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    transformEnvironment(\.symbolVariants) { $0 = $0.adding(variant) }
  }

  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }
}
