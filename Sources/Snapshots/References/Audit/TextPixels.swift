import Foundation
import StillsRasterizer
import StillsSnapshotModel

/// Reads from a picture which colours its texts really have, and what really lies behind them.
///
/// The picture is drawn again with no letters, with black ones and with white ones. Where the last
/// two differ, a letter is in sight, and the first has its background.
package struct TextPixels {
  package struct Colors {
    package let text: RGBA
    package let background: RGBA

    /// As WCAG 2 defines it, from 1 to 21.
    package var contrast: Double {
      let (one, other) = (text.luminance, background.luminance)
      return (max(one, other) + 0.05) / (min(one, other) + 0.05)
    }
  }

  /// Below this share of a pixel, a letter is veiled past judging.
  private static let leastCoverage: Double = 0.4
  private static let mostSamples: Int = 400

  private let scale: Double
  private let picture: Bitmap
  private let bare: Bitmap
  private let black: Bitmap
  private let white: Bitmap

  package init(of list: DisplayList, picture: Bitmap, render: (DisplayList) -> Bitmap) {
    func draw(lettersIn color: RGBA?) -> Bitmap {
      var changed = list
      changed.items = Self.repainting(list.items, in: color).items
      return render(changed)
    }
    scale = list.scale
    self.picture = picture
    bare = draw(lettersIn: nil)
    black = draw(lettersIn: .black)
    white = draw(lettersIn: .white)
  }

  /// The middle ones by contrast, since a photo has all kinds. Nil if no letter is in sight.
  package func colors(in boxes: [Frame]) -> Colors? {
    var inked: [(x: Int, y: Int, coverage: Double)] = []
    for box in boxes {
      let region = PixelRegion(covering: box.rect, scale: scale)
      for y in stride(from: max(0, region.y), to: min(picture.height, region.maxY), by: 1) {
        for x in stride(from: max(0, region.x), to: min(picture.width, region.maxX), by: 1) {
          let coverage = Self.color(white[x, y]).green - Self.color(black[x, y]).green
          if coverage >= Self.leastCoverage { inked.append((x, y, coverage)) }
        }
      }
    }
    guard let fullest = inked.map(\.coverage).max() else { return nil }
    let solid = inked.filter { $0.coverage >= 0.9 * fullest }
    let samples = stride(from: 0, to: solid.count, by: solid.count / Self.mostSamples + 1).map {
      colors(x: solid[$0].x, y: solid[$0].y, coverage: solid[$0].coverage)
    }
    return samples.map { ($0.contrast, $0) }.sorted { $0.0 < $1.0 }[samples.count / 2].1
  }

  /// A thin stroke covers only part of a pixel, so its colour lies further on than the pixel's.
  private func colors(x: Int, y: Int, coverage: Double) -> Colors {
    let (seen, behind) = (Self.color(picture[x, y]), Self.color(bare[x, y]))
    func full(_ channel: KeyPath<RGBA, Double>) -> Double {
      let start = behind[keyPath: channel]
      return min(max(start + (seen[keyPath: channel] - start) / coverage, 0), 1)
    }
    let text = RGBA(red: full(\.red), green: full(\.green), blue: full(\.blue))
    return Colors(text: text, background: behind)
  }

  private static func color(_ pixel: UInt32) -> RGBA {
    RGBA(Int(pixel & 0xFF), Int(pixel >> 8 & 0xFF), Int(pixel >> 16 & 0xFF))
  }

  /// An opacity or a tint around letters belongs to their colour, and not to their coverage.
  private static func repainting(_ items: [DisplayItem], in color: RGBA?)
    -> (items: [DisplayItem], hasLetters: Bool)
  {
    var hasLetters = false
    let repainted = items.compactMap { item -> DisplayItem? in
      switch item {
      case .glyphs(let run, _) where run.textNumber > 0:
        hasLetters = true
        return color.map { .glyphs(run, .solid($0)) }
      case .group(let effect, let children):
        let inner = repainting(children, in: color)
        hasLetters = hasLetters || inner.hasLetters
        switch effect {
        case .opacity, .colorMatrix, .blend:
          return .group(inner.hasLetters && color != nil ? .isolate : effect, inner.items)
        default: return .group(effect, inner.items)
        }
      default: return item
      }
    }
    return (repainted, hasLetters)
  }
}

extension RGBA {
  /// Relative luminance, as WCAG 2 defines it.
  package var luminance: Double {
    func linear(_ value: Double) -> Double {
      value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
