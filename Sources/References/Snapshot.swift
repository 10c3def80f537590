import StillsDrawing
import StillsImageFormats
import StillsRasterizer

/// A freshly drawn picture with its description, ready to be judged or stored.
package struct Snapshot: Sendable {
  package let raster: Raster
  /// Pixels per point.
  package var scale: Double
  package var elements: [DrawnElement]
  package var gaps: [String]
  /// In points.
  package var maskedRegions: [Rect]

  package init(
    bitmap: Bitmap, scale: Double, elements: [DrawnElement] = [], gaps: [String] = [],
    maskedRegions: [Rect] = []
  ) {
    (raster, self.scale, self.elements) = (Raster(bitmap), scale, elements)
    (self.gaps, self.maskedRegions) = (gaps, maskedRegions)
  }

  package init(raster: Raster, drawing: Drawing) {
    (self.raster, scale, elements) = (raster, drawing.displayList.scale, drawing.elements)
    (gaps, maskedRegions) = (drawing.gaps, drawing.maskedRegions)
  }

  package var bitmap: Bitmap { raster.bitmap }

  /// The reference file for this picture. Name the renderer and fonts where no manifest does.
  package func encoded(renderer: Int? = nil, fonts: String? = nil) throws -> [UInt8] {
    let notes = PictureNotes(renderer: renderer, fonts: fonts, gaps: gaps, symbols: symbolsDigest)
    var file = try PNG.encodeWithoutEnd(bitmap)
    PNG.appendChunk(PictureNotes.chunkType, notes.chunkData, to: &file)
    PNG.appendChunk(ElementList.chunkType, try ElementList.encode(elements), to: &file)
    PNG.appendChunk(Seal.chunkType, Seal.data(binding: file[...], to: raster.digest), to: &file)
    PNG.appendChunk(PNG.endType, [], to: &file)
    return file
  }

  /// Compares with a reference and says what changed. Throws `PictureFileError`.
  package func judge(against reference: PictureFile, tolerance: Tolerance) throws -> Verdict {
    let comparison = try comparator(tolerance).compare(reference: reference, actual: raster)
    if comparison.isMatch {
      return Verdict(comparison: comparison, changes: renamedSymbols(since: reference))
    }
    let changes = reference.elements.map {
      ChangeDescriber.describe(from: comparable($0), to: comparable(elements))
    }
    return Verdict(
      comparison: comparison,
      changes: changes.flatMap { $0.isEmpty ? nil : $0 } ?? comparison.regionDescriptions)
  }

  package func diffPicture(against reference: PictureFile, tolerance: Tolerance) throws -> Bitmap {
    try comparator(tolerance).diffPicture(reference: reference.decode(), actual: bitmap)
  }

  private func comparator(_ tolerance: Tolerance) -> PixelComparator {
    PixelComparator(
      tolerance: tolerance, masks: maskedRegions.map { PixelRegion(covering: $0, scale: scale) })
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
