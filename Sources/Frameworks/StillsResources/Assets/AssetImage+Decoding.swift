import Foundation
import StillsImageFormats
import StillsRasterizer
import StillsSVG
import StillsSupport

extension AssetImage {
  /// Reads a picture in any format. One that can only be measured becomes a placeholder.
  package init(decoding data: Data, scale: Double, name: String, warnings: inout [String]) throws {
    let bytes = [UInt8](data)
    var obstacle: String?
    if bytes.starts(with: "%PDF".utf8) {
      do {
        self = try AssetImage(pdf: data, scale: scale) { warnings.append("\(name): \($0)") }
        return
      } catch let failure as Poppler.Failure {
        obstacle = failure.reason
      }
    }
    if let opaque = try UndrawnImage(bytes) {
      self.init(items: opaque.placeholder, viewport: opaque.frame, scale: scale)
      let reason = obstacle ?? "\(opaque.format) is not supported; use PNG, JPEG or SVG"
      warnings.append("\(name) is drawn as a placeholder: \(reason)")
    } else if Self.isMarkup(data) {
      let svg = try SVGImage(data: [UInt8](data))
      let frame = Rect(x: 0, y: 0, width: svg.width, height: svg.height)
      let clipped = DisplayItem.group(.clip(VectorPath(rect: frame), .nonZero), svg.items)
      self.init(items: [clipped], viewport: frame, scale: scale)
      warnings += svg.warnings.map { "\(name): \($0)" }
    } else {
      let bitmap = try DeferredPicture.bitmap(of: bytes, name: name) { warnings.append($0) }
      self.init(bitmap: bitmap, scale: scale)
    }
  }

  /// Reads the template that the SF Symbols app exports.
  init(symbolTemplate data: Data, name: String, warnings: inout [String]) throws {
    let bytes = [UInt8](data)
    // Variable templates hold only the small scale, from which iOS derives the medium one.
    let medium = try? SVGImage(data: bytes, element: "Regular-M")
    let svg = try medium ?? SVGImage(data: bytes, element: "Regular-S")
    let ink = Self.outline(of: svg.items).bounds
    guard ink.width > 0, ink.height > 0 else { throw FormatError("its symbol is empty") }
    // A template is set at 100 points.
    let em: Double = medium == nil ? 79 : 100
    let box = Rect(
      x: ink.x - 0.09 * em, y: ink.y - 0.06 * em, width: ink.width + 0.18 * em,
      height: ink.height + 0.12 * em)
    self.init(items: svg.items, viewport: box, scale: em / Self.symbolPointSize)
    isTemplate = true
    // Like the system's symbols, it is centred on the middle of the capitals.
    baseline = height / 2 + 0.352 * Self.symbolPointSize
    // Its style sheet describes the other rendering modes, which the plain one doesn't use.
    let otherModes = [".multicolor-", ".hierarchical-", ".monochrome-"]
    let relevant = svg.warnings.filter { warning in !otherModes.contains { warning.contains($0) } }
    warnings += relevant.map { "\(name): \($0)" }
  }

  private static func isMarkup(_ data: Data) -> Bool {
    // Skips white space, byte order marks and the zeros of UTF-16.
    data.first { $0 > 32 && ![0xEF, 0xBB, 0xBF, 0xFE, 0xFF].contains($0) } == UInt8(ascii: "<")
  }

  private static func outline(of items: [DisplayItem]) -> VectorPath {
    VectorPath(
      segments: items.flatMap { item -> [VectorPath.Segment] in
        switch item {
        case .fill(let path, _, _): path.segments
        case .stroke(let path, let stroke, _): path.stroked(stroke).segments
        case .group(.transform(let map), let items): outline(of: items).applying(map).segments
        case .group(_, let items): outline(of: items).segments
        case .glyphs, .image, .backdrop, .glass: []
        }
      })
  }
}
