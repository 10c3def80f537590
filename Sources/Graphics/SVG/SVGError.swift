/// Why an SVG file could not be read.
package enum SVGError: Error, Equatable, CustomStringConvertible {
  case notSVG
  case malformed(String, line: Int)
  case tooDeep
  case tooComplex
  case noSize
  case noElement(id: String)

  /// A clause that can follow a file's name and a colon.
  package var description: String {
    switch self {
    case .notSVG: "it is not an SVG file"
    case .malformed(let detail, let line): "its XML is damaged at line \(line) (\(detail))"
    case .tooDeep: "its elements nest deeper than the limit of \(SVGImage.maximumDepth)"
    case .tooComplex:
      "it expands to more than the limit of \(SVGImage.maximumComplexity) elements and segments"
    case .noSize: "it has no size; give it a viewBox, or a width and a height"
    case .noElement(let id): "it has no element with the id \"\(id)\""
    }
  }
}
