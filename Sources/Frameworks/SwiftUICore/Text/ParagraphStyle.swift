import StillsTypesetter

/// How the lines of a text line up with each other.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
  case leading, center, trailing
}

/// How text is broken into lines, kept under one key because every text reads all of it.
package struct ParagraphStyle: EnvironmentKey, Equatable, Sendable {
  package struct LineRange: Equatable, Sendable {
    /// Room is kept for this many lines.
    package var minimum: Int?
    package var maximum: Int?
  }

  package static let defaultValue: ParagraphStyle = ParagraphStyle()

  package var lines: LineRange = LineRange()
  package var alignment: TextAlignment = .leading
  package var truncationMode: Text.TruncationMode = .tail
  package var lineSpacing: CGFloat = 0
  package var minimumScaleFactor: CGFloat = 1
  package var allowsTightening: Bool = false

  func constraints(in environment: EnvironmentValues) -> TextConstraints {
    var constraints = TextConstraints(lineLimit: lines.maximum)
    constraints.reservedLines = lines.minimum ?? 0
    constraints.lineSpacing = lineSpacing.isFinite ? max(lineSpacing, 0) : 0
    constraints.minimumScale = minimumScaleFactor
    constraints.allowsTightening = allowsTightening
    constraints.displayScale = environment.displayScale
    constraints.truncation =
      truncationMode == .head ? .head : truncationMode == .middle ? .middle : .tail
    let isLeft = (alignment == .leading) == (environment.layoutDirection == .leftToRight)
    constraints.alignment = alignment == .center ? .center : isLeft ? .left : .right
    constraints.leadingSide = environment.layoutDirection == .leftToRight ? .left : .right
    return constraints
  }
}

extension EnvironmentValues {
  package var paragraphStyle: ParagraphStyle {
    get { self[ParagraphStyle.self] }
    set { self[ParagraphStyle.self] = newValue }
  }

  public var lineLimit: Int? {
    get { paragraphStyle.lines.maximum }
    set { paragraphStyle.lines = ParagraphStyle.LineRange(maximum: newValue) }
  }

  public var multilineTextAlignment: TextAlignment {
    get { paragraphStyle.alignment }
    set { paragraphStyle.alignment = newValue }
  }

  public var truncationMode: Text.TruncationMode {
    get { paragraphStyle.truncationMode }
    set { paragraphStyle.truncationMode = newValue }
  }

  public var lineSpacing: CGFloat {
    get { paragraphStyle.lineSpacing }
    set { paragraphStyle.lineSpacing = newValue }
  }

  public var minimumScaleFactor: CGFloat {
    get { paragraphStyle.minimumScaleFactor }
    set { paragraphStyle.minimumScaleFactor = newValue }
  }

  public var allowsTightening: Bool {
    get { paragraphStyle.allowsTightening }
    set { paragraphStyle.allowsTightening = newValue }
  }
}

nonisolated extension View {
  public func lineLimit(_ number: Int?) -> some View { environment(\.lineLimit, number) }

  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
    lines(minimum: limit.lowerBound, maximum: nil)
  }

  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
    lines(minimum: nil, maximum: limit.upperBound)
  }

  public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lines(minimum: limit.lowerBound, maximum: limit.upperBound)
  }

  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lines(minimum: reservesSpace ? limit : nil, maximum: limit)
  }

  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }

  public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    environment(\.truncationMode, mode)
  }

  public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
    environment(\.lineSpacing, lineSpacing)
  }

  public func minimumScaleFactor(_ factor: CGFloat) -> some View {
    environment(\.minimumScaleFactor, factor)
  }

  public func allowsTightening(_ flag: Bool) -> some View { environment(\.allowsTightening, flag) }

  private func lines(minimum: Int?, maximum: Int?) -> some View {
    environment(
      \.paragraphStyle.lines, ParagraphStyle.LineRange(minimum: minimum, maximum: maximum))
  }
}
