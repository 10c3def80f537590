import StillsRasterizer
import StillsSupport
import StillsTypesetter

extension Text: ElementView {
  package func makeElement(node: Node) -> Element { TextElement(self, node: node) }
  package func isSame(as other: Text) -> Bool { self == other }
}

/// A text, shaped once and laid out for each offer.
package final class TextElement: Element {
  /// How a span of the shaped text is painted.
  private struct RunStyle {
    let attributes: TextAttributes
    let font: ResolvedFont
    /// The identifier of a locale.
    let language: String
    var image: ResolvedImage?
  }

  /// A redacted character's width, and its bar's height and corner radius, in ems, as on iOS.
  private static let redacted: (width: Double, height: Double, radius: Double) = (0.51, 0.73, 0.12)

  package let text: Text
  /// What it says, without its images.
  package let string: String
  private let looks: [RunStyle]
  private let shaped: ShapedText
  private let isRedacted: Bool
  private let constraints: TextConstraints
  /// The layout with unlimited room, which serves every offer that it fits in.
  private let ideal: TextLayout

  init(_ text: Text, node: Node) {
    let environment = node.environment
    let runs = text.runs(in: environment)
    self.text = text
    string = runs.map(\.string).joined()
    isRedacted = environment.isRedacted
    var looks = [RunStyle]()
    var spans = [TextSpan]()
    for run in runs {
      var look = RunStyle(
        attributes: run.attributes, font: run.attributes.resolvedFont(in: environment),
        language: run.attributes.language??.minimalIdentifier ?? environment.locale.identifier)
      if case .image(let image) = run.content {
        look.image = ResolvedImage(image, font: look.font, in: environment)
      }
      let new = isRedacted ? Self.redactedSpans(of: run, look) : [Self.span(of: run, look)]
      spans += new
      looks += repeatElement(look, count: new.count)
    }
    self.looks = looks
    shaped = ShapedText(spans, prefersRightToLeft: environment.layoutDirection == .rightToLeft)
    constraints = environment.paragraphStyle.constraints(in: environment)
    ideal = shaped.layout(constraints)
    super.init(node: node)
  }

  package func layout(for proposal: ProposedViewSize) -> TextLayout {
    var constraints = constraints
    constraints.width = Double(proposal.width ?? .infinity)
    constraints.height = Double(proposal.height ?? .infinity)
    let fits = ideal.width <= constraints.width && ideal.height <= constraints.height
    return fits ? ideal : shaped.layout(constraints)
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let layout = layout(for: proposal)
    return CGSize(width: layout.width, height: layout.height)
  }

  package override func guide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize)
    -> CGFloat?
  {
    switch key.kind {
    case .firstBaseline: CGFloat(layout(for: proposal).firstBaseline)
    case .lastBaseline: CGFloat(layout(for: proposal).lastBaseline)
    default: nil
    }
  }

  package override func makeSpacing() -> ViewSpacing {
    let font = mainLook.font
    let reach = font.metrics.lineHeight + environment.roundedUpToPixel(font.metrics.lineHeight / 10)
    var spacing = ViewSpacing()
    spacing.top = .text(
      toText: environment.roundedUpToPixel(font.leading), toOther: reach - font.metrics.ascent)
    spacing.bottom = .text(toText: 0, toOther: reach - font.metrics.capHeight)
    return spacing
  }

  package override func paint(_ placed: PlacedElement, with painter: Painter) {
    shaped.warnings.forEach(Diagnostics.warn)
    for look in looks { look.attributes.language??.warnOfTallLines() }
    let frame = painter.snapped(placed.frame)
    let layout = layout(for: placed.proposal)
    let fragments = layout.fragments(at: Point(x: frame.minX, y: frame.minY))
    let mainInk = ink(of: mainLook, bounds: frame)
    let shown = layout.isTruncated ? layout.lineStrings.joined() : nil
    let number = painter.describeText(
      placed, string, truncatedTo: shown, font: mainLook.font.summary, color: mainInk.summary)
    guard !isRedacted else { return painter.add(bars(over: fragments, ink: mainInk)) }
    for fragment in fragments {
      guard let color = looks[fragment.span].attributes.background else { continue }
      let box = painter.snapped(CGRect(fragment.frame))
      painter.add(color.ink(in: environment, bounds: box).fill(VectorPath(rect: Rect(box))))
    }
    for fragment in fragments {
      let look = looks[fragment.span]
      let ink = looks.count == 1 ? mainInk : ink(of: look, bounds: frame)
      if let image = look.image, let box = fragment.attachmentFrame {
        image.paint(placed, in: CGRect(box), ink: ink, with: painter)
      }
      painter.add(items(of: fragment, look.attributes, ink: ink, bounds: frame, textNumber: number))
    }
  }

  package var font: FontSpec { mainLook.font.spec }

  /// The look with the largest font, which decides the gaps to neighbours.
  private var mainLook: RunStyle {
    looks.max { $0.font.spec.size < $1.font.spec.size } ?? looks[0]
  }

  private func ink(of look: RunStyle, bounds: CGRect) -> Ink {
    look.attributes.foreground?.style.ink(in: environment, bounds: bounds)
      ?? environment.foregroundInk(bounds: bounds)
  }

  private func items(
    of fragment: TextFragment, _ attributes: TextAttributes, ink: Ink, bounds: CGRect,
    textNumber: Int
  ) -> [DisplayItem] {
    func rule(_ style: Text.LineStyle??, _ item: (Paint) -> DisplayItem?) -> [DisplayItem] {
      guard let style = style ?? nil else { return [] }
      return (style.color?.ink(in: environment, bounds: bounds) ?? ink).items {
        item($0).map { [$0] } ?? []
      }
    }
    return rule(attributes.underline, fragment.underlineItem)
      + ink.items { fragment.glyphItem($0, textNumber: textNumber).map { [$0] } ?? [] }
      + rule(attributes.strikethrough, fragment.strikethroughItem)
  }

  private func bars(over fragments: [TextFragment], ink: Ink) -> [DisplayItem] {
    let size = mainLook.font.spec.size
    let lines = Dictionary(grouping: fragments, by: \.line).sorted { $0.key < $1.key }
    return lines.flatMap { _, parts -> [DisplayItem] in
      guard let first = parts.first, let last = parts.last else { return [] }
      let height = size * Self.redacted.height
      let radius = size * Self.redacted.radius
      let bar = Rect(
        x: first.frame.x, y: first.baseline - height, width: last.frame.maxX - first.frame.x,
        height: height)
      return ink.redacted.fill(VectorPath(rect: bar, cornerWidth: radius, cornerHeight: radius))
    }
  }

  private static func span(of run: TextRun, _ look: RunStyle) -> TextSpan {
    func finite(_ length: CGFloat?) -> Double {
      length.flatMap { $0.isFinite ? Double($0) : nil } ?? 0
    }
    var span = TextSpan(look.image?.attachment ?? .string(run.string), font: look.font.spec)
    span.language = look.language
    span.leading = look.font.leading
    span.tracking = finite(run.attributes.tracking)
    // Where both are set, iOS ignores the kerning.
    span.kerning = span.tracking == 0 ? finite(run.attributes.kerning) : 0
    span.baselineOffset = finite(run.attributes.baselineOffset)
    span.underline = run.attributes.underline??.pattern.dashes
    span.strikethrough = run.attributes.strikethrough??.pattern.dashes
    return span
  }

  /// iOS gives every redacted character the same width, and wraps between any two.
  private static func redactedSpans(of run: TextRun, _ look: RunStyle) -> [TextSpan] {
    let whole = span(of: run, look)
    guard !run.string.isEmpty else { return [whole] }
    let width = look.font.spec.size * redacted.width
    return run.string.map { character in
      var span = whole
      span.content =
        character.isNewline ? .string("\n") : .attachment(width: width, ascent: 0, descent: 0)
      return span
    }
  }
}

extension Ink {
  /// The ink of the block that hides redacted content.
  var redacted: Ink { opacity(0.16) }
}

extension Locale.Language {
  /// iOS gives the lines of other scripts more room where their language is set.
  private static let scriptsOfUsualHeight: Set<String> = [
    "Latn", "Cyrl", "Grek", "Hans", "Hant", "Jpan", "Kore",
  ]

  fileprivate func warnOfTallLines() {
    guard let script = script?.identifier, !Self.scriptsOfUsualHeight.contains(script) else {
      return
    }
    Diagnostics.warn("The typesetting language \(minimalIdentifier) doesn't make lines taller")
  }
}
