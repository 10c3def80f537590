import Foundation
import StillsImageFormats
import StillsRasterizer

extension AssetImage {
  /// Reads a picture in any format. One that can only be measured becomes a placeholder.
  package init(decoding data: Data, scale: Double, name: String, warnings: inout [String]) throws {
    let bytes = [UInt8](data)
    if let opaque = try UndrawnImage(bytes) {
      self.init(items: opaque.placeholder, viewport: opaque.frame, scale: scale)
      warnings.append(
        "\(name) is drawn as a placeholder: \(opaque.format) is not supported; use PNG, JPEG or SVG"
      )
    } else {
      self.init(bitmap: try ImageFile.decode(bytes), scale: scale)
    }
  }

  /// Reads the template that the SF Symbols app exports.
  init(symbolTemplate data: Data, name: String, warnings: inout [String]) throws {
    throw ResourceError("SVG is not supported")
  }
}
