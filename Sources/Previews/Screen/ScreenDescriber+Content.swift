import StillsRasterizer
import StillsResources
import StillsSnapshotModel
import SwiftUI

extension ScreenDescriber {
  func contentItem(_ drawn: DrawnElement, of element: ScreenElement, in context: Context)
    -> ScreenReading.Item
  {
    let kinds: [String: ScreenReading.Item.Kind] = [
      "Text": .text, "Image": .image, "Symbol": .symbol,
    ]
    let kind = kinds[drawn.kind] ?? .shape
    var item = item(kind, drawn.kind, for: element, frame: CGRect(drawn.frame))
    item.text = drawn.text
    item.font = drawn.font
    item.color = drawn.color
    guard element.node?.environment.redactionReasons.isEmpty != false else {
      item.text = nil
      item.states.append("redacted")
      return item
    }
    if context.control == nil {
      item.identifier = element.wrappers.lazy.compactMap(\.givenIdentifier).first
      item.value = element.wrappers.reversed().lazy.compactMap(\.givenLabel).first
      item.lacksLabel = kind == .image && isUnlabelled(element)
    }
    if kind == .text { item.setting = setting(of: drawn, in: element, context: context) }
    return item
  }

  /// A screen reader says the name of the file, which is seldom what the picture shows.
  private func isUnlabelled(_ image: ScreenElement) -> Bool {
    guard let stop = stops[ObjectIdentifier(image)] else { return false }
    return stop.label == nil || (stop.isNamedAfterPicture && image.describedPicture == nil)
  }

  private func setting(of drawn: DrawnElement, in element: ScreenElement, context: Context)
    -> ScreenReading.TextSetting
  {
    let frame = CGRect(drawn.frame)
    let summary = drawn.font ?? ""
    let size = summary.firstMatch(of: #/([\d.]+) pt/#).flatMap { Double($0.1) } ?? 0
    var setting = ScreenReading.TextSetting(
      lines: lines(of: element, in: frame, fontSize: size).map { Frame(Rect($0)) }, fontSize: size)
    setting.isBold = ["bold", "heavy", "black"].contains { summary.contains($0) }
    setting.isInDarkMode =
      element.node.map { $0.environment.colorScheme == .dark }
      ?? (element.view?.traitCollection.userInterfaceStyle == .dark)
    setting.offeredTypeSize = context.offeredTypeSize ?? element.typeSize
    let around = element.lineage
    // What is typed scrolls inside its field.
    if !around.contains(where: { $0.responds(to: .text) }) {
      setting.truncatedText = drawn.truncatedText
      setting.room = Frame(Rect(room(inside: around)))
    }
    setting.isScrolledAside = around.dropFirst().contains {
      $0.scrolls && !$0.clearFrame.insetBy(dx: -0.5, dy: -0.5).contains(frame)
    }
    setting.missingTranslation = drawn.text.flatMap(Self.missingTranslation)
    return setting
  }

  /// From the capitals' top to the baseline, since a text's frame is mostly air.
  private func lines(of element: ScreenElement, in frame: CGRect, fontSize: Double) -> [CGRect] {
    guard case .leaf(let placed) = element.kind, let text = element.textElement else {
      return [frame.insetBy(dx: 0, dy: min(fontSize, frame.height) / 4)]
    }
    let corner = Point(x: placed.frame.minX, y: placed.frame.minY)
    let fragments = text.layout(for: placed.proposal).fragments(at: corner)
    return fragments.filter { $0.frame.width >= 1 }.map { fragment in
      let height = min(0.7 * fontSize, 0.6 * fragment.frame.height)
      return element.inPicture(
        CGRect(
          x: fragment.frame.x, y: fragment.baseline - height, width: fragment.frame.width,
          height: height))
    }
  }

  /// The clips up to the nearest scroll view, which can bring all of its content into sight.
  private func room(inside around: [ScreenElement]) -> CGRect {
    let inner = around.prefix { !$0.scrolls }
    let widest =
      inner.count < around.count ? screen.root.frame.insetBy(dx: -1e7, dy: -1e7) : screen.root.frame
    let room = inner.compactMap(\.clip).reduce(widest) { $0.intersection($1) }
    return room.isNull ? .zero : room
  }

  private static func missingTranslation(of text: String) -> ScreenReading.MissingTranslation? {
    func literals(of format: String) -> [String] {
      FormatString(format).pieces.compactMap {
        if case .literal(let text) = $0 { text } else { nil }
      }
    }
    let miss = TranslationLog.misses.first { miss in
      literals(of: miss.format).joined().contains(where: \.isLetter) && text.fits(miss.format)
    }
    return miss.map {
      ScreenReading.MissingTranslation(
        key: $0.key, literal: literals(of: $0.key).max { $0.count < $1.count } ?? "",
        isListed: $0.isListed)
    }
  }
}

extension String {
  /// Whether the format can give this text, in any case and with its Markdown applied.
  fileprivate func fits(_ format: String) -> Bool {
    func plain(_ text: String) -> String { text.lowercased().filter { !"*_`~".contains($0) } }
    var rest = plain(self)[...]
    var isAfterArgument = false
    for piece in FormatString(format).pieces {
      guard case .literal(let literal) = piece else {
        isAfterArgument = true
        continue
      }
      guard let found = rest.firstRange(of: plain(literal)),
        isAfterArgument || found.lowerBound == rest.startIndex
      else { return false }
      rest = rest[found.upperBound...]
      isAfterArgument = false
    }
    return isAfterArgument || rest.isEmpty
  }
}
