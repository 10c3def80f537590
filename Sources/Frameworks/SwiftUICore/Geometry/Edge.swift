public enum Edge: Int8, CaseIterable, Hashable, Sendable {
  case top, leading, bottom, trailing

  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ edge: Edge) {
      rawValue = 1 << edge.rawValue
    }

    public static let top: Set = Set(Edge.top)
    public static let leading: Set = Set(Edge.leading)
    public static let bottom: Set = Set(Edge.bottom)
    public static let trailing: Set = Set(Edge.trailing)
    public static let horizontal: Set = [.leading, .trailing]
    public static let vertical: Set = [.top, .bottom]
    public static let all: Set = [.horizontal, .vertical]

    package func includes(_ edge: Edge) -> Bool { contains(Set(edge)) }
  }

  package var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
}

public enum HorizontalEdge: Int8, CaseIterable, Codable, Hashable, Sendable {
  case leading, trailing

  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ edge: HorizontalEdge) {
      rawValue = 1 << edge.rawValue
    }

    public static let leading: Set = Set(HorizontalEdge.leading)
    public static let trailing: Set = Set(HorizontalEdge.trailing)
    public static let all: Set = [.leading, .trailing]
  }
}

public enum VerticalEdge: Int8, CaseIterable, Codable, Hashable, Sendable {
  case top, bottom

  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ edge: VerticalEdge) {
      rawValue = 1 << edge.rawValue
    }

    public static let top: Set = Set(VerticalEdge.top)
    public static let bottom: Set = Set(VerticalEdge.bottom)
    public static let all: Set = [.top, .bottom]
  }
}
