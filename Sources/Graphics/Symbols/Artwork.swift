import StillsRasterizer
import StillsSupport

/// A symbol's silhouette in ems: black fills and strokes, and groups that erase.
struct Artwork: Equatable, Sendable {
  var items: [DisplayItem] = []

  /// The box around the ink.
  var bounds: Rect {
    let boxes = items.flatMap { item -> [VectorPath.Segment] in
      switch item {
      case .fill(let path, _, _):
        return VectorPath(rect: path.bounds).segments
      case .stroke(let path, let stroke, _):
        let box = path.bounds
        let outer = Rect(
          x: box.x - stroke.width / 2, y: box.y - stroke.width / 2, width: box.width + stroke.width,
          height: box.height + stroke.width)
        return VectorPath(rect: outer).segments
      case .group(.isolate, let inner):
        return VectorPath(rect: Artwork(items: inner).bounds).segments
      default:
        return []
      }
    }
    return VectorPath(segments: boxes).bounds
  }

  /// Whether this is made of lines alone, which look larger than solid shapes of the same size.
  var isLineDrawing: Bool {
    items.allSatisfy { if case .stroke = $0 { true } else { false } }
  }

  /// Moves the paths. Lines keep their width, as they do when a real symbol is put in a circle.
  func applying(_ transform: Transform, lineScale: Double = 1) -> Artwork {
    Artwork(
      items: items.map { item in
        switch item {
        case .fill(let path, let rule, let paint):
          return .fill(path.applying(transform), rule, paint)
        case .stroke(let path, let stroke, _):
          return .line(path.applying(transform), width: stroke.width * lineScale)
        case .group(let effect, let inner):
          return .group(
            effect, Artwork(items: inner).applying(transform, lineScale: lineScale).items)
        default:
          return item
        }
      })
  }

  func scaled(by factor: Double, lineScale: Double = 1) -> Artwork {
    applying(Transform(a: factor, d: factor), lineScale: lineScale)
  }

  func centered(at center: Point = .zero) -> Artwork {
    let box = bounds
    return applying(
      Transform(tx: center.x - box.x - box.width / 2, ty: center.y - box.y - box.height / 2))
  }

  func adding(_ other: Artwork) -> Artwork {
    let erases = other.items.contains { if case .group = $0 { true } else { false } }
    return Artwork(items: items + (erases ? [.group(.isolate, other.items)] : other.items))
  }

  func erasing(_ other: Artwork) -> Artwork {
    Artwork(items: items + [.group(.blend(.destinationOut), other.items)])
  }

  /// Lays other artwork on top, with a gap around it.
  func overlaid(with other: Artwork, gap: Double = 0.06) -> Artwork {
    erasing(other.silhouette(grownBy: gap)).adding(other)
  }

  /// The artwork with its holes closed.
  private func silhouette(grownBy gap: Double) -> Artwork {
    Artwork(
      items: items.flatMap { item -> [DisplayItem] in
        switch item {
        case .fill(let path, _, _):
          path.closedContours.map(DisplayItem.solid) + [.line(path, width: 2 * gap)]
        case .stroke(let path, let stroke, _):
          path.closedContours.map(DisplayItem.solid) + [.line(path, width: stroke.width + 2 * gap)]
        case .group(.isolate, let inner):
          Artwork(items: inner).silhouette(grownBy: gap).items
        default:
          []
        }
      })
  }
}

extension Artwork {
  /// A frame around a pattern of 25 squares that the name's hash switches on and off.
  init(placeholderFor name: String) {
    let frame = Rect(x: 0, y: 0, width: 0.86, height: 0.86)
    let bits = Digest.hash64(Array(name.utf8))
    var pattern = VectorPath()
    for index in 0..<25 where bits >> UInt64(index) & 1 == 1 {
      let x = Double(index % 5) * 0.12
      let y = Double(index / 5) * 0.12
      let square = Rect(x: 0.13 + x, y: 0.13 + y, width: 0.12, height: 0.12)
      pattern.segments += VectorPath(rect: square).segments
    }
    items = [.line(VectorPath(rect: frame, cornerWidth: 0.14, cornerHeight: 0.14), width: 0.06)]
    if !pattern.segments.isEmpty { items.append(.solid(pattern)) }
  }
}

extension DisplayItem {
  static func solid(_ path: VectorPath) -> DisplayItem { .fill(path, .nonZero, .solid(.black)) }

  static func line(_ path: VectorPath, width: Double) -> DisplayItem {
    .stroke(path, Stroke(width: width, cap: .round, join: .round), .solid(.black))
  }
}

extension VectorPath {
  var closedContours: [VectorPath] {
    var contours: [VectorPath] = []
    for segment in segments {
      if case .move = segment { contours.append(VectorPath()) }
      if !contours.isEmpty { contours[contours.count - 1].segments.append(segment) }
    }
    return contours.filter { $0.segments.last == .close }
  }
}
