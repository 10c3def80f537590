import StillsRasterizer
import StillsSnapshotModel
import SwiftUI

/// Finds what a step names, and a point at which a finger really reaches it.
@MainActor
struct TargetFinder {
  struct Found {
    /// What responds, or else what has the name.
    let element: ScreenElement
    /// Where the name is.
    let frame: CGRect
    let responds: Bool
  }

  private typealias Name = (text: String, element: ScreenElement, frame: CGRect)

  private static let mostListed: Int = 20

  let screen: Screen

  /// The one element with the name that a finger can use, and where.
  func reach(_ target: Step.Target, for need: Need) throws(StepFailure) -> (ScreenElement, CGPoint)
  {
    let all = matches(of: target.name, for: need)
    guard !all.isEmpty else { throw absence(of: target.name, for: need) }
    let able = all.filter(\.responds)
    guard !able.isEmpty else {
      throw StepFailure("\"\(target.name)\" is there, and \(need.lack). " + candidates(for: need))
    }
    let reached = able.compactMap { found in self.point(reaching: found).map { (found, $0) } }
    guard !reached.isEmpty else { throw obstacle(before: able[0], named: target.name) }
    let (found, point) = reached[try choose(target, among: reached.map(\.0))]
    guard found.element.isEnabled else { throw StepFailure("\(describe(found)) is disabled.") }
    return (found.element, point)
  }

  /// The position of the one that is meant.
  func choose(_ target: Step.Target, among found: [Found]) throws(StepFailure) -> Int {
    if target.number == nil, found.count == 1 { return 0 }
    if let number = target.number, number <= found.count { return number - 1 }
    let list = found.enumerated().prefix(Self.mostListed).map { "\n  #\($0 + 1) \(describe($1))" }
    throw StepFailure(
      "\"\(target.name)\" is \(target.number == nil ? "ambiguous" : "not there so often"). Use an "
        + "identifier, or put one of these numbers after it:" + list.joined())
  }

  /// Exact names hide those in another case, and both hide what is only a picture's name.
  func matches(of wanted: String, for need: Need) -> [Found] {
    func folded(_ text: String) -> String {
      text.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    let words = screen.elements.flatMap(Self.words)
    let tiers: [() -> [Name]] = [
      { words.filter { $0.text == wanted } },
      { words.filter { folded($0.text) == folded(wanted) } },
      { screen.elements.flatMap(Self.pictureNames).filter { folded($0.text) == folded(wanted) } },
    ]
    var first: [Found] = []
    for tier in tiers {
      var seen: Set<ObjectIdentifier> = []
      let found = tier().map { resolve($0, for: need) }
        .filter { seen.insert(ObjectIdentifier($0.element)).inserted }
      if found.contains(where: { $0.responds && !screen.isCovered($0.element) }) { return found }
      if !first.contains(where: \.responds), found.contains(where: \.responds) || first.isEmpty {
        first = found
      }
    }
    guard !first.contains(where: \.responds), [.text, .toggle, .choice].contains(need) else {
      return first
    }
    return first.map { neighbour(of: $0, for: need) ?? $0 }
  }

  func absence(of name: String, for need: Need) -> StepFailure {
    let hint =
      screen.elements.contains(where: \.scrolls) ? " If it is further on, scroll to it." : ""
    return StepFailure(
      "Nothing is named \"\(name)\".\(need == .presence ? "" : hint) " + candidates(for: need))
  }

  private static func words(of element: ScreenElement) -> [Name] {
    var own = [element.textElement?.string, element.givenLabel, element.givenIdentifier]
    own += [element.describedPicture] + element.labelWords
    let drawn = element.view == nil ? [] : element.content.filter { $0.kind == "Text" }
    return drawn.map { ($0.text ?? "", element, CGRect($0.frame)) }
      + own.compactMap { $0 }.map { ($0, element, element.frame) }
  }

  private static func pictureNames(of element: ScreenElement) -> [Name] {
    guard element.view != nil || element.node?.view is Image else { return [] }
    return element.content.filter { $0.kind == "Symbol" || $0.kind == "Image" }.flatMap { picture in
      [picture.text, picture.text.flatMap(ScreenElement.meaning(ofSymbol:))].compactMap { name in
        name.map { ($0, element, CGRect(picture.frame)) }
      }
    }
  }

  /// A label or an identifier is put around its control, and a text lies inside it.
  private func resolve(_ name: Name, for need: Need) -> Found {
    let element = name.element
    if element.responds(to: need) {
      return Found(element: element, frame: name.frame, responds: true)
    }
    if let inner = element.subtree().first(where: { $0.responds(to: need) }),
      element.modifier != nil || element.view is UISearchBar, inner.responder?.holdsControls != true
    {
      return Found(element: inner, frame: inner.frame, responds: true)
    }
    let outer = element.lineage.first { $0.responds(to: need) }
    return Found(element: outer ?? element, frame: name.frame, responds: outer != nil)
  }

  /// The only such control beside a text, which is then its caption.
  private func neighbour(of caption: Found, for need: Need) -> Found? {
    let near = caption.element.lineage.prefix { !$0.scrolls && !$0.isModal }
    let controls = near.lazy.map { $0.subtree().filter { $0.responds(to: need) } }.first {
      !$0.isEmpty
    }
    guard let controls, controls.allSatisfy({ $0.isInside(controls[0]) }) else { return nil }
    return Found(element: controls[0], frame: controls[0].frame, responds: true)
  }

  private func point(reaching found: Found) -> CGPoint? {
    guard let area = screen.shownPart(of: found.frame, in: found.element) else { return nil }
    let spots: [(CGFloat, CGFloat)] = [(0.5, 0.5), (0.1, 0.5), (0.9, 0.5), (0.5, 0.1), (0.5, 0.9)]
    return spots.lazy.map {
      CGPoint(x: area.minX + $0 * area.width, y: area.minY + $1 * area.height)
    }
    .first { screen.root.hitTest($0)?.isInside(found.element) == true }
  }

  private func obstacle(before found: Found, named name: String) -> StepFailure {
    let advice = "Put scroll to \"\(name)\" before this step."
    let scrolls = found.element.lineage.contains {
      $0.scrolls && !$0.clearFrame.contains(found.frame)
    }
    guard let area = screen.shownPart(of: found.frame, in: found.element) else {
      return StepFailure("\(describe(found)) is off the screen." + (scrolls ? " " + advice : ""))
    }
    guard let hit = screen.root.hitTest(CGPoint(x: area.midX, y: area.midY)),
      !found.element.isInside(hit)
    else { return StepFailure("\(describe(found)) takes no touches.") }
    let cover =
      screen.isCovered(found.element)
      ? screen.front.subtree().lazy.compactMap(\.role).first
      : hit.lineage.prefix { !found.element.isInside($0) }.lazy.compactMap(\.role).first
        ?? hit.content.first?.kind
    guard let cover else {
      return StepFailure("\(describe(found)) takes no touches, or is covered.")
    }
    let canScroll = scrolls && !screen.isCovered(found.element)
    return StepFailure(
      "\(describe(found)) is covered by the \(cover) over it." + (canScroll ? " " + advice : ""))
  }

  private func candidates(for need: Need) -> String {
    var seen: Set<String> = []
    let able = screen.elements.filter { element in
      (need == .presence
        ? element.textElement != nil || element.view is UILabel : element.responds(to: need))
        && !screen.isCovered(element) && screen.shownPart(of: element.frame, in: element) != nil
    }
    let names = able.compactMap(Self.name).filter { seen.insert($0).inserted }.map { "\"\($0)\"" }
    guard !names.isEmpty else { return "Nothing on this screen can take this step." }
    let rest = names.count > Self.mostListed ? ", and \(names.count - Self.mostListed) more" : ""
    return "The candidates are: " + names.prefix(Self.mostListed).joined(separator: ", ") + rest
      + "."
  }

  private static func name(of element: ScreenElement) -> String? {
    let inside = element.subtree()
    let names =
      element.wrappers.compactMap(\.givenLabel) + element.labelWords
      + inside.flatMap(words).map(\.text)
      + element.wrappers.compactMap(\.givenIdentifier) + inside.flatMap(pictureNames).map(\.text)
    return names.first { !$0.allSatisfy(\.isWhitespace) }
  }

  private func describe(_ found: Found) -> String {
    let name = Self.name(of: found.element).map { " \"\($0)\"" } ?? ""
    let role = found.element.role ?? (found.responds ? "View" : "Text")
    return "\(role)\(name) at \(Frame(Rect(found.element.frame)))"
  }
}

extension Need {
  fileprivate var lack: String {
    switch self {
    case .touch(.tap): "nothing there responds to a tap"
    case .touch(.press): "nothing there responds to a long press"
    case .touch(.swipe): "nothing there responds to that swipe"
    case .toggle: "is not a toggle"
    case .text: "is not a field"
    case .choice, .presence: "is not a picker, a menu or a slider"
    }
  }
}
