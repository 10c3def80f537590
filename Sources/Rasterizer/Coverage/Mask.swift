/// Coverage as rectangles that don't overlap, so that solid and empty areas cost next to nothing.
final class Mask {
  struct Patch {
    var box: PixelBox
    /// The coverage of the whole box, if it has no `start`.
    var level: UInt8 = 0
    /// Where the box's rows begin in `levels`.
    var start: Int?
  }

  /// From top to bottom, and one row high each if there are several.
  let patches: [Patch]
  let levels: [UInt8]
  let bounds: PixelBox

  init(patches: [Patch], levels: [UInt8]) {
    self.patches = patches
    self.levels = levels
    bounds = patches.reduce(.empty) { $0.union($1.box) }
  }

  convenience init(box: PixelBox, level: UInt8 = 255) {
    self.init(patches: [Patch(box: box, level: level)], levels: [])
  }

  /// One patch that holds every level, which is quickest for small shapes.
  convenience init(dense plane: Plane) {
    self.init(patches: [Patch(box: plane.box, start: 0)], levels: plane.levels)
  }

  /// Finds the long even stretches in a plane.
  convenience init(compressing plane: Plane) {
    let group = 16
    let width = plane.box.width
    var builder = MaskBuilder()
    plane.levels.withUnsafeBufferPointer { levels in
      guard let base = levels.baseAddress else { return }
      for y in plane.box.rows {
        let row = base + (y - plane.box.minY) * width
        for x in stride(from: 0, to: width, by: group) {
          let count = min(group, width - x)
          let word = UInt64(row[x]) &* 0x0101_0101_0101_0101
          let words = UnsafeRawPointer(row + x)
          if count == group, words.loadUnaligned(as: (UInt64, UInt64).self) == (word, word) {
            builder.add(x: plane.box.minX + x, y: y, count: count, level: row[x])
          } else {
            builder.add(x: plane.box.minX + x, y: y, count: count, levels: row + x)
          }
        }
      }
    }
    self.init(patches: builder.patches, levels: builder.levels)
  }

  /// The index of the first patch that reaches down to a row.
  func firstPatch(reaching row: Int) -> Int {
    var low = 0
    var high = patches.count
    while low < high {
      let middle = (low + high) / 2
      if patches[middle].box.maxY > row { high = middle } else { low = middle + 1 }
    }
    return low
  }

  var byteCount: Int { 128 + patches.count * MemoryLayout<Patch>.stride + levels.count }
}

/// Collects a mask's spans from left to right and top to bottom, joining neighbours.
struct MaskBuilder {
  private(set) var patches: [Mask.Patch] = []
  private(set) var levels: [UInt8] = []

  mutating func add(x: Int, y: Int, count: Int, level: UInt8) {
    guard level > 0, count > 0 else { return }
    if let last = patch(endingAt: x, y), last.start == nil, last.level == level {
      patches[patches.count - 1].box.maxX += count
    } else {
      patches.append(Mask.Patch(box: PixelBox(x: x, y: y, width: count, height: 1), level: level))
    }
  }

  mutating func add(x: Int, y: Int, count: Int, levels added: UnsafePointer<UInt8>) {
    if patch(endingAt: x, y)?.start != nil {
      patches[patches.count - 1].box.maxX += count
    } else {
      let box = PixelBox(x: x, y: y, width: count, height: 1)
      patches.append(Mask.Patch(box: box, start: levels.count))
    }
    levels.append(contentsOf: UnsafeBufferPointer(start: added, count: count))
  }

  private func patch(endingAt x: Int, _ y: Int) -> Mask.Patch? {
    guard let last = patches.last, last.box.maxX == x, last.box.minY == y else { return nil }
    return last
  }
}

/// A run of coverage within one row.
struct Span {
  var x: Int
  var y: Int
  var count: Int
  /// The coverage of the whole run, if it has no `levels`.
  var level: UInt8
  var levels: UnsafePointer<UInt8>?

  var isSolid: Bool { levels == nil && level == 255 }

  func part(from start: Int, count: Int) -> Span {
    Span(x: x + start, y: y, count: count, level: level, levels: levels.map { $0 + start })
  }

  /// Moves pixels towards others by the coverage.
  func replace(_ target: UnsafeMutablePointer<Pixel>, with source: UnsafePointer<Pixel>) {
    if isSolid { return target.update(from: source, count: count) }
    for index in 0..<count {
      target[index] = target[index].mixed(with: source[index], by: levels?[index] ?? level)
    }
  }
}

/// A mask moved by whole pixels.
struct PlacedMask {
  var mask: Mask
  var x: Int = 0
  var y: Int = 0

  var bounds: PixelBox { mask.bounds.offset(x: x, y: y) }

  @inline(__always)
  func forEachSpan(in clip: PixelBox, _ visit: (Span) -> Void) {
    mask.levels.withUnsafeBufferPointer { levels in
      for index in mask.firstPatch(reaching: clip.minY &- y)..<mask.patches.count {
        let patch = mask.patches[index]
        let whole = patch.box.offset(x: x, y: y)
        if whole.minY >= clip.maxY { return }
        let box = whole.intersection(clip)
        let skipped = (box.minY &- whole.minY) &* whole.width &+ (box.minX &- whole.minX)
        var span = Span(x: box.minX, y: 0, count: box.width, level: patch.level)
        if let start = patch.start {
          span.levels = levels.baseAddress?.advanced(by: start &+ skipped)
        }
        for row in box.rows {
          span.y = row
          visit(span)
          span.levels = span.levels?.advanced(by: whole.width)
        }
      }
    }
  }
}
