import StillsBuilder
import StillsSnapshotModel

/// Ties the items of a screen to the user's code.
struct ViewPlaces {
  let reading: ScreenReading
  let index: SourceIndex
  let preview: PreviewDeclaration?
  /// By name. The views of Stills' own frameworks have none.
  private let declared: [String: SourcePlace]

  init(_ reading: ScreenReading, index: SourceIndex, preview: PreviewDeclaration?) {
    self.reading = reading
    self.index = index
    self.preview = preview
    let names = Set(reading.items.filter { $0.kind == .view }.map(\.role))
    declared = names.reduce(into: [:]) {
      $0[$1] = index.place(ofType: $1, preferring: preview?.file)
    }
  }

  var previewPlace: SourcePlace? { preview.map { SourcePlace(file: $0.file, line: $0.line) } }

  func place(ofView name: String) -> SourcePlace? { declared[name] }

  /// The user's views around an item, from the nearest.
  func views(around item: Int) -> [String] { allViews(around: item).filter { declared[$0] != nil } }

  /// Whether a framework has made the item, as Charts makes the labels of its axes.
  func isFromFramework(_ item: Int) -> Bool {
    allViews(around: item).first.map { declared[$0] == nil } ?? false
  }

  /// The line that spells a text out, or else the view that holds the item.
  func place(of item: Int, spelling text: String?) -> SourcePlace? {
    let around = views(around: item)
    // A toolbar's items are shown outside the view that declares them.
    let others = reading.items[item].isSetBySystem ? declared.keys.sorted() : []
    return text.flatMap { index.place(ofText: $0, in: around + others, or: preview) }
      ?? around.first.flatMap(place(ofView:)) ?? previewPlace
  }

  private func allViews(around item: Int) -> [String] {
    reading.ancestors(of: item).map { reading.items[$0] }.filter { $0.kind == .view }.map(\.role)
  }
}
