import Foundation

/// How two pictures differ.
package struct Comparison: Equatable, Sendable {
  package struct Size: Equatable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package var description: String { "\(width)×\(height)" }
  }

  package var size: Size
  package var referenceSize: Size
  /// Pixels that are unequal even with the tolerance; nil if the sizes differ.
  package var changedPixels: Int?
  /// How many changed pixels the tolerance allows.
  package var allowedPixels: Int = 0
  /// Pixels that differ, but too little to count.
  package var absorbedPixels: Int = 0
  /// The largest difference in one channel of an absorbed pixel.
  package var largestAbsorbedDifference: Int = 0
  /// Boxes around the clusters of changed pixels, from the top.
  package var regions: [PixelRegion] = []
  /// Set if the colours had to be converted.
  package var colorNote: String?

  package var isMatch: Bool { changedPixels.map { $0 <= allowedPixels } ?? false }

  /// What differs and where, or what the tolerance absorbed; nil if nothing differs.
  package var message: String? {
    guard let changedPixels else { return sizeMessage }
    guard !isMatch else { return toleranceMessage(changedPixels: changedPixels) }
    let allowance = allowedPixels > 0 ? "; \(allowedPixels) allowed" : ""
    let place = regions.first.map { ", within \(regions.reduce($0) { $0.union($1) })" } ?? ""
    return
      "\(counted(changedPixels, "pixel")) changed (\(share(changedPixels))\(allowance))\(place)."
      + (colorNote.map { " " + $0 } ?? "")
  }

  /// One line for each of the first regions, and one for all the others.
  package var regionDescriptions: [String] {
    let limit = 8
    let lines = regions.prefix(limit).map { "Pixels changed in \($0)" }
    guard regions.count > limit else { return lines }
    return lines + ["and in \(counted(regions.count - limit, "more region"))"]
  }

  private func share(_ pixels: Int) -> String {
    let percent = 100 * Double(pixels) / Double(size.width * size.height)
    return percent < 0.01 ? "under 0.01%" : String(format: "%.2f%%", percent)
  }

  private func toleranceMessage(changedPixels: Int) -> String? {
    var parts: [String] = []
    if absorbedPixels > 0 {
      parts.append(
        "differences of up to \(largestAbsorbedDifference) of 255 in "
          + counted(absorbedPixels, "pixel"))
    }
    if changedPixels > 0 {
      parts.append("\(counted(changedPixels, "changed pixel")) of the \(allowedPixels) allowed")
    }
    return parts.isEmpty ? nil : "The tolerance absorbed \(parts.joined(separator: ", and "))."
  }

  private var sizeMessage: String {
    let sizes = "The size changed from \(referenceSize) to \(size) pixels."
    for (old, new) in [(2, 3), (3, 2), (1, 2), (2, 1), (1, 3), (3, 1)] {
      // Each side was rounded to whole pixels at its own scale.
      let isScaled =
        abs(referenceSize.width * new - size.width * old) < max(old, new)
        && abs(referenceSize.height * new - size.height * old) < max(old, new)
      if isScaled {
        return sizes + " That looks like a \(old)× reference against a \(new)× picture:"
          + " check the scale and the device."
      }
    }
    return sizes
  }
}

/// "1 pixel", "2 pixels".
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}
