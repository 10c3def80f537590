import StillsImageFormats
import StillsRasterizer
import StillsSnapshotModel
import StillsSupport

/// A freshly drawn picture with its description, ready to be judged or stored.
package struct Snapshot: Sendable {
  package let raster: Raster
  /// Pixels per point.
  package var scale: Double
  package var elements: [DrawnElement]
  package var cuts: [String]
  /// In points.
  package var maskedRegions: [Rect]
  package var unseen: [UnseenPart] = []
  package var system: SystemVersion = .first
  /// What the picture was drawn from, by which its hidden texts are found.
  private var source: (list: DisplayList, render: @Sendable (DisplayList) -> Bitmap)?

  package init(
    bitmap: Bitmap, scale: Double, elements: [DrawnElement] = [], cuts: [String] = [],
    maskedRegions: [Rect] = []
  ) {
    raster = Raster(bitmap)
    self.scale = scale
    self.elements = elements
    self.cuts = cuts
    self.maskedRegions = maskedRegions
  }

  /// `render` draws single texts. A renderer that drew the picture has their glyphs at hand.
  package init(
    raster: Raster, drawing: Drawing, render: @escaping @Sendable (DisplayList) -> Bitmap
  ) {
    self.raster = raster
    scale = drawing.displayList.scale
    elements = drawing.elements
    cuts = drawing.cuts
    maskedRegions = drawing.maskedRegions
    unseen = drawing.unseen
    source = (drawing.displayList, render)
  }

  package var bitmap: Bitmap { raster.bitmap }

  /// The reference file for this picture. Name the renderer and fonts where no manifest does.
  package func encoded(renderer: Int? = nil, fonts: String? = nil) throws -> [UInt8] {
    let notes = PictureNotes(
      renderer: renderer, fonts: fonts, system: system, cuts: cuts, symbols: symbolsDigest,
      unseen: UnseenRecord.all(of: unseen))
    var file = try PNG.encodeWithoutEnd(bitmap)
    PNG.appendChunk(PictureNotes.chunkType, notes.chunkData, to: &file)
    PNG.appendChunk(ElementList.chunkType, try ElementList.encode(shownElements()), to: &file)
    PNG.appendChunk(Seal.chunkType, Seal.data(binding: file[...], to: raster.digest), to: &file)
    PNG.appendChunk(PNG.endType, [], to: &file)
    return file
  }

  /// Compares with a reference and says what changed. Throws `PictureFileError`.
  package func judge(against reference: PictureFile, tolerance: Tolerance) throws -> Verdict {
    let comparison = try comparator(tolerance).compare(reference: reference, actual: raster)
    let unseen = unseenChanges(since: reference.notes, namingSymbols: comparison.isMatch)
    if comparison.isMatch {
      return Verdict(comparison: comparison, changes: renamedSymbols(since: reference) + unseen)
    }
    let described = reference.elements.map { old in
      let shown = shownElements()
      let old = reference.notes?.unseen == nil ? concealing(old, like: shown) : old
      return ChangeDescriber(
        from: comparable(old), to: comparable(shown), sight: Sight(of: comparison, scale: scale))
    }
    let lines = described?.lines ?? []
    var verdict = Verdict(
      comparison: comparison,
      changes: (lines.isEmpty ? comparison.regionDescriptions : lines) + unseen)
    verdict.cause = described?.cause.map { ([$0] + unseen).joined(separator: "; ") }
    return verdict
  }

  /// Whether a matching reference lacks this picture's unseen parts, or spells out what it hides.
  package func outdates(_ reference: PictureFile) -> Bool {
    guard let notes = reference.notes, notes.unseen == nil else { return false }
    return !unseen.isEmpty || shownElements() != elements
  }

  package func diffPicture(against reference: PictureFile, tolerance: Tolerance) throws -> Bitmap {
    try comparator(tolerance).diffPicture(reference: reference.decode(), actual: bitmap)
  }

  private func comparator(_ tolerance: Tolerance) -> PixelComparator {
    PixelComparator(
      tolerance: tolerance, masks: maskedRegions.map { PixelRegion(covering: $0, scale: scale) })
  }

  /// The elements without the text that the picture hides.
  private func shownElements() -> [DrawnElement] {
    guard let source, elements.contains(where: { $0.textNumber != nil }) else { return elements }
    return Legibility(of: source.list, picture: bitmap, render: source.render).concealing(elements)
  }

  /// Takes out of a reference that stored its texts whole what this picture hides.
  private func concealing(_ old: [DrawnElement], like shown: [DrawnElement]) -> [DrawnElement] {
    let hidden = zip(elements.map(ElementList.rounded), shown).filter { $0.text != $1.text }
    return old.map { element in
      var element = element
      let twin = hidden.first { $0.0.text == element.text }
      let neighbour = hidden.first { $0.0.kind == element.kind && $0.0.frame.y == element.frame.y }
      element.text = twin?.1.text ?? (neighbour == nil ? element.text : Legibility.hiddenText)
      return element
    }
  }

  /// A reference that doesn't track unseen parts still names its cuts; a re-saved one says nothing.
  private func unseenChanges(since notes: PictureNotes?, namingSymbols: Bool) -> [String] {
    guard let notes else { return [] }
    func records(_ cuts: [String]) -> [UnseenRecord] {
      UnseenRecord.all(of: cuts.map { UnseenPart(.cut, name: $0) })
    }
    return UnseenRecord.changes(
      from: notes.unseen ?? records(notes.cuts),
      to: notes.unseen == nil ? records(cuts) : UnseenRecord.all(of: unseen),
      namingSymbols: namingSymbols)
  }

  /// The elements as stored, less those that a mask hides.
  private func comparable(_ elements: [DrawnElement]) -> [DrawnElement] {
    elements.map(ElementList.rounded).filter { element in
      !maskedRegions.contains { $0.encloses(element.frame) }
    }
  }

  private var symbolsDigest: String? {
    let names = elements.filter(\.isSymbol).map { [$0.text ?? ""] }
    return names.isEmpty ? nil : Digest(Records.encode(names)).hex
  }

  /// Several symbols share one stand-in icon, so equal pixels don't prove equal symbols.
  private func renamedSymbols(since reference: PictureFile) -> [String] {
    guard let stored = reference.notes?.symbols, stored != symbolsDigest,
      let old = reference.elements
    else { return [] }
    return ChangeDescriber.renamedSymbols(from: comparable(old), to: comparable(elements))
  }
}
