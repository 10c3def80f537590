import Foundation
import StillsReferences
import StillsSnapshotModel

extension ScreenAudit {
  /// A text of which some letters are in sight.
  struct Text {
    let index: Int
    let item: ScreenReading.Item
    let setting: ScreenReading.TextSetting
    let colors: TextPixels.Colors

    var quoted: String { ScreenAudit.quoted(item.text ?? "") }
  }

  /// In points. Less is lost in the letters' own margins.
  private static let slack: Double = 1.5

  func legibleText(_ index: Int) -> Text? {
    let item = items[index]
    guard let setting = item.setting, let shown = item.shown,
      let colors = pixels.colors(in: setting.lines.compactMap { $0.intersection(shown) })
    else { return nil }
    return Text(index: index, item: item, setting: setting, colors: colors)
  }

  func truncation(_ text: Text) -> AuditFinding? {
    text.setting.truncatedText.map {
      finding(
        .truncated, at: text.index,
        "\(text.quoted) is truncated to \(Self.quoted($0)). Let it wrap, or give it more room.")
    }
  }

  func clipping(_ text: Text) -> AuditFinding? {
    guard let room = text.setting.room else { return nil }
    let isCut = text.setting.lines.contains { line in
      let kept = line.intersection(room)
      return (kept?.width ?? 0) < line.width - Self.slack
        || (kept?.height ?? 0) < line.height - Self.slack
    }
    guard isCut else { return nil }
    return finding(
      .clipped, at: text.index,
      "\(text.quoted) is cut off by a clip or the screen's edge. Let its container grow, or scroll."
    )
  }

  /// What floats over a scroll view is meant to, and a text over its twin is an effect.
  func overlaps(among texts: [Text]) -> [AuditFinding] {
    let scrollers = texts.map { text in
      places.reading.ancestors(of: text.index).first {
        items[$0].kind == .container && !["Row", "Cell"].contains(items[$0].role)
      }
    }
    return texts.indices.flatMap { upper in
      texts.indices.prefix(upper).compactMap { lower -> AuditFinding? in
        let (over, under) = (texts[upper], texts[lower])
        guard scrollers[upper] == scrollers[lower], over.item.text != under.item.text,
          !under.setting.isScrolledAside,
          let shared = over.item.frame.intersection(under.item.frame),
          collide(over, under)
        else { return nil }
        return finding(
          .overlap, at: over.index,
          "\(over.quoted) overlaps \(under.quoted). Give each its own room.",
          frame: shared)
      }
    }
  }

  /// The same text is found by its words and the view that holds it.
  func fixedType(among texts: [Text]) -> [AuditFinding] {
    guard let enlarged else { return [] }
    func key(_ index: Int, in reading: ScreenReading) -> [String?] {
      let view = reading.ancestors(of: index).first { reading.items[$0].kind == .view }
      return [
        reading.items[index].text, view.map { reading.items[$0].role }, reading.items[index].font,
      ]
    }
    let unchanged = Dictionary(
      grouping: enlarged.items.indices.filter { !enlarged.items[$0].isSetBySystem }
    ) {
      key($0, in: enlarged)
    }
    let namesakes = Dictionary(grouping: items.indices) { key($0, in: places.reading).prefix(2) }
    return texts.compactMap { text in
      let own = key(text.index, in: places.reading)
      // Where the words also stand in a smaller size, it may be that one which has grown to this.
      let hasSmallerTwin = (namesakes[own.prefix(2)] ?? []).contains {
        items[$0].setting.map { $0.fontSize < text.setting.fontSize } ?? false
      }
      guard let twin = unchanged[own]?.first.flatMap({ enlarged.items[$0].setting }),
        !hasSmallerTwin,
        twin.offeredTypeSize > text.setting.offeredTypeSize
      else { return nil }
      return finding(
        .fixedType, at: text.index,
        "\(text.quoted) stays at \(String(format: "%g", text.setting.fontSize)) pt when Dynamic Type grows. "
          + "Use a text style, a font that is relativeTo one, or @ScaledMetric.")
    }
  }

  /// The words of stock controls are translated on iOS, and are in none of the user's files.
  func missingTranslation(_ text: Text) -> AuditFinding? {
    guard let missing = text.setting.missingTranslation,
      missing.isListed || places.index.hasLiteral(missing.literal)
    else { return nil }
    return finding(
      .untranslated, at: text.index,
      "\(Self.quoted(missing.key)) has no translation into this language. Add one, or use Text(verbatim:).",
      about: missing.key)
  }

  /// A background between the two hides the lower one, as in a pile of cards.
  private func collide(_ over: Text, _ under: Text) -> Bool {
    let shared = over.setting.lines.flatMap { line in
      under.setting.lines.compactMap(line.intersection)
    }
    .filter { $0.width > 2 * Self.slack && $0.height > Self.slack }
    guard let area = shared.first else { return false }
    let (low, high) = (min(over.index, under.index), max(over.index, under.index))
    return !items[low..<high].contains { cover in
      let isOpaque = cover.kind == .image || (cover.kind == .shape && cover.color?.count != 9)
      return isOpaque && cover.frame.intersection(area) == area
    }
  }
}
