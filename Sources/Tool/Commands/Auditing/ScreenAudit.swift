import StillsReferences
import StillsSnapshotModel

/// Checks one picture by all the rules.
struct ScreenAudit {
  /// WCAG 2.2's least size of a target at level AA, in points.
  private static let leastTarget: Double = 24
  private static let longestQuote: Int = 60

  let places: ViewPlaces
  let pixels: TextPixels
  let palette: SystemPalette
  /// The same preview at a larger type size, if this is the picture to be compared with that.
  let enlarged: ScreenReading?

  var items: [ScreenReading.Item] { places.reading.items }

  var findings: [AuditFinding] {
    let inSight = items.indices.filter {
      items[$0].shown != nil && !items[$0].isCovered && !places.isFromFramework($0)
    }
    let texts = inSight.compactMap(legibleText)
    let own = texts.filter { !$0.item.isSetBySystem }
    let all: [[AuditFinding]] = [
      texts.compactMap(lowContrast), inSight.compactMap(smallTarget),
      inSight.compactMap(missingLabel),
      own.compactMap(truncation), overlaps(among: own), own.compactMap(clipping),
      fixedType(among: own), texts.compactMap(missingTranslation),
    ]
    return Array(all.joined())
  }

  func finding(
    _ rule: AuditFinding.Rule, at index: Int, _ message: String, about subject: String? = nil,
    frame: Frame? = nil
  ) -> AuditFinding {
    let name = subject ?? items[index].text ?? pictureName(in: index)
    var finding = AuditFinding(
      rule, message, frame: frame ?? items[index].frame,
      view: places.views(around: index).first ?? "",
      subject: name.map { String($0.prefix(Self.longestQuote)) } ?? items[index].role)
    let place = places.place(of: index, spelling: name)
    finding.file = place?.file
    finding.line = place?.line
    return finding
  }

  static func quoted(_ text: String) -> String {
    "\"" + text.prefix(longestQuote).replacing("\n", with: " ")
      + (text.count > longestQuote ? "…\"" : "\"")
  }

  private func smallTarget(_ index: Int) -> AuditFinding? {
    guard let target = items[index].ownTarget, target.width > 0, target.height > 0 else {
      return nil
    }
    let sides = [target.width, target.height].map { $0 < Self.leastTarget - 0.01 }
    // A line of text is as easy to hit as a link is.
    let hasWords = contents(of: index).contains { $0.kind == .text }
    guard hasWords ? !sides.contains(false) : sides.contains(true) else { return nil }
    return finding(
      .target, at: index,
      "\(name(of: index)) is \(Int(target.width.rounded()))×\(Int(target.height.rounded())) pt, and too small "
        + "to hit. Give it a frame of at least 24×24, better 44×44, and a contentShape.")
  }

  private func missingLabel(_ index: Int) -> AuditFinding? {
    guard items[index].lacksLabel else { return nil }
    let advice =
      items[index].kind == .image
      ? "Add .accessibilityLabel, or hide it if it is decoration."
      : "Give it a title, or add .accessibilityLabel."
    return finding(.label, at: index, "\(name(of: index)) has no label for VoiceOver. \(advice)")
  }

  private func contents(of index: Int) -> [ScreenReading.Item] {
    items.indices.dropFirst(index + 1).prefix { places.reading.ancestors(of: $0).contains(index) }
      .map { items[$0] }
  }

  private func pictureName(in index: Int) -> String? {
    contents(of: index).first { $0.kind == .symbol || $0.kind == .image }?.text
  }

  private func name(of index: Int) -> String {
    let item = items[index]
    let role = item.role == "Tappable" ? "The tappable view" : "The \(item.role)"
    return item.text.map { "\(role) \(Self.quoted($0))" }
      ?? pictureName(in: index).map { "\(role) with the picture \(Self.quoted($0))" } ?? role
  }
}
