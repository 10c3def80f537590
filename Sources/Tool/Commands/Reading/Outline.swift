import StillsReferences
import StillsSnapshotModel

/// What is on a screen, a line for each thing, without the wrappers that add nothing.
struct Outline {
  private struct Line {
    var item: ScreenReading.Item
    var symbol: String?
    var fill: String?
    /// The user's view that is no more than this line, with its place.
    var view: String?
    var count: Int = 1
    /// The texts inside a view that is shortened to one line.
    var digest: [ScreenReading.Item] = []
    var children: [Line] = []
  }

  /// The system's separators, chevrons and panes.
  private static let trimmings: Set<String> = ["Divider", "Strokes", "Glass", "Material"]
  private static let longestText: Int = 120
  /// From this many lines on, views that repeat are shortened.
  private static let longestWhole: Int = 60

  private let places: ViewPlaces
  private let palette: SystemPalette
  private let children: [Int?: [Int]]

  init(_ places: ViewPlaces, palette: SystemPalette) {
    self.places = places
    self.palette = palette
    let items = places.reading.items
    children = Dictionary(grouping: items.indices) { items[$0].parent }
  }

  var text: String {
    var top = withoutDecoration(lines(inside: nil))
    // The veil behind a dialog.
    if top.contains(where: { ["Alert", "ConfirmationDialog"].contains($0.item.role) }) {
      top.removeAll { $0.item.kind == .shape }
    }
    if let place = places.previewPlace {
      for index in top.indices where top[index].view == nil {
        top[index].view = "#Preview \(place)"
      }
    }
    let whole = Self.gathered(top).flatMap { Self.spell($0, depth: 0) }
    let short = Self.gathered(Self.shortened(top)).flatMap { Self.spell($0, depth: 0) }
    return (whole.count < Self.longestWhole ? whole : short).joined(separator: "\n")
  }

  private func lines(inside parent: Int?) -> [Line] {
    (children[parent] ?? []).flatMap(lines(for:))
  }

  private func lines(for index: Int) -> [Line] {
    let item = places.reading.items[index]
    guard !item.isCovered else { return [] }
    var line = Line(item: item, children: lines(inside: index))
    guard item.shown != nil || !line.children.isEmpty else { return [] }
    switch item.kind {
    case .text, .image, .symbol, .shape:
      return item.kind == .text && item.text?.allSatisfy(\.isWhitespace) == true ? [] : [line]
    case .control: return [absorbingLabel(line)]
    case .view:
      guard let place = places.place(ofView: item.role) else {
        // Of a framework's views, only the one that the user wrote has a name that they know.
        guard !places.isFromFramework(index), !item.role.hasPrefix("_") else {
          return line.children
        }
        line.item.kind = .container
        line.children = withoutDecoration(line.children)
        return [line]
      }
      line.view = "\(item.role) \(place)"
    case .container: break
    }
    takeFill(&line)
    line.children = withoutDecoration(line.children)
    guard !line.children.isEmpty || line.fill != nil || item.value != nil else { return [] }
    let isWrapper =
      item.kind == .view || (item.states.isEmpty && ["Row", "Cell"].contains(item.role))
    guard isWrapper, line.fill == nil, line.children.count == 1, var only = line.children.first,
      only.view == nil || line.view == nil
    else { return [line] }
    only.view = only.view ?? line.view
    return [only]
  }

  /// A control is one line with its name, and lists only what more it says.
  private func absorbingLabel(_ control: Line) -> Line {
    var line = control
    if line.children.count == 1, let label = line.children.first, label.item.kind == .view {
      (line.view, line.fill, line.children) = (label.view, label.fill, label.children)
    }
    takeFill(&line)
    line.children.removeAll { $0.item.kind == .shape }
    let texts = line.children.filter { $0.item.kind == .text }
    if line.item.role == "Picker", (1...2).contains(texts.count) {
      line.item.value = texts.last?.item.text
    }
    let own =
      texts.first { $0.item.text == line.item.value }
      ?? texts.first { $0.item.text == line.item.text }
    if let own = own?.item {
      line.item.font = own.font
      line.item.color = own.color
      line.item.setting = own.setting
      line.children.removeAll {
        $0.item.kind == .text && [line.item.text, line.item.value].contains($0.item.text)
      }
    }
    if let position = line.children.firstIndex(where: { $0.item.kind == .symbol }) {
      let symbol = line.children.remove(at: position).item
      line.symbol = symbol.text
      line.item.color = line.item.color ?? symbol.color
    }
    return line
  }

  /// A shape that is as large as its container is that one's background.
  private func takeFill(_ line: inout Line) {
    let frame = line.item.frame
    let position = line.children.firstIndex { child in
      guard child.item.kind == .shape, child.item.color != nil, child.view == nil,
        let shared = child.item.frame.intersection(frame)
      else { return false }
      return shared.width * shared.height >= 0.95 * frame.width * frame.height
    }
    guard let position, line.children.count > 1 || line.item.kind != .view else { return }
    let color = line.children.remove(at: position).item.color
    if !palette.isBackground(color) { line.fill = color }
  }

  /// Also counts a run of like shapes, such as a chart's bars, as one line.
  private func withoutDecoration(_ lines: [Line]) -> [Line] {
    var kept: [Line] = []
    for line in lines {
      let item = line.item
      guard item.kind == .shape, item.text == nil, line.view == nil else {
        kept.append(line)
        continue
      }
      if item.isSetBySystem || Self.trimmings.contains(item.role)
        || palette.isBackground(item.color)
      {
        continue
      }
      if let last = kept.last?.item, last.kind == .shape, last.role == item.role,
        last.color == item.color
      {
        kept[kept.count - 1].count += 1
      } else {
        kept.append(line)
      }
    }
    return kept
  }

  /// A view that is like the one before it keeps only its texts, unless it holds controls.
  private static func shortened(_ lines: [Line]) -> [Line] {
    func items(in line: Line) -> [ScreenReading.Item] {
      line.children.flatMap { [$0.item] + items(in: $0) }
    }
    return lines.indices.map { index in
      var line = lines[index]
      let inside = items(in: line)
      let repeats =
        index > 0 && lines[index - 1].view == line.view
        && lines[index - 1].item.role == line.item.role
      let isRow = line.item.kind != .container || ["Row", "Cell"].contains(line.item.role)
      let isShort = repeats && isRow && !inside.contains { $0.kind == .control }
      if isShort { line.digest = inside.filter { $0.kind == .text } }
      line.children = isShort ? [] : shortened(line.children)
      return line
    }
  }

  /// Names a view once for all the lines in a row that are its.
  private static func gathered(_ lines: [Line]) -> [Line] {
    var runs: [[Line]] = []
    for line in lines {
      if line.view != nil, line.view == runs.last?.last?.view {
        runs[runs.count - 1].append(line)
      } else {
        runs.append([line])
      }
    }
    return runs.flatMap { run -> [Line] in
      guard run.count(where: { $0.item.kind != .view }) > 1 else { return run }
      let frame = run.map(\.item.frame).reduce(run[0].item.frame) { $0.union($1) }
      let parts = run.map { original in
        var part = original
        part.view = nil
        return part
      }
      return [
        Line(
          item: ScreenReading.Item(.view, role: "", frame: frame), view: run[0].view,
          children: parts)
      ]
    }
  }

  private static func spell(_ line: Line, depth: Int) -> [String] {
    let item = line.item
    let isView = item.kind == .view
    let valueLabel = item.kind == .control || item.kind == .container ? "= " : "label "
    let name = [
      isView ? line.view ?? "Group" : item.role, item.text.map(quoted),
      item.value.map { valueLabel + quoted($0) },
      line.count > 1 ? "(and \(line.count - 1) more)" : nil,
    ]
    let digest = line.digest.map {
      quoted($0.text ?? "") + ($0.setting?.truncatedText == nil ? "" : " [truncated]")
    }
    let states =
      item.states
      + [item.setting?.truncatedText.map { "truncated to " + quoted($0) }].compactMap { $0 }
    let look = [item.font, item.color, line.fill.map { "on " + $0 }]
    let columns: [[String?]] = [
      name, digest, [states.isEmpty ? nil : "[" + states.joined(separator: ", ") + "]"],
      [line.symbol.map { "symbol " + $0 }], [item.identifier.map { "id " + quoted($0) }],
      [item.frame.description], look, [isView ? nil : line.view.map { "in " + $0 }],
    ]
    let words = columns.map { $0.compactMap { $0 }.joined(separator: " ") }.filter { !$0.isEmpty }
    return [String(repeating: "  ", count: depth) + words.joined(separator: "  ").printable()]
      + gathered(line.children).flatMap { spell($0, depth: depth + 1) }
  }

  /// As a step would name it.
  private static func quoted(_ text: String) -> String {
    let shown = text.count > longestText ? text.prefix(longestText) + "…" : text
    return "\""
      + shown.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").replacing(
        "\n", with: "\\n") + "\""
  }
}
