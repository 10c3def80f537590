import StillsRasterizer
import StillsSnapshotModel

/// One difference between two pictures, on its way to becoming a line of a report.
struct Finding {
  /// The element as it was, or as it is if it was added.
  var element: DrawnElement
  /// Such as `Text "Hello"`.
  var subject: String
  /// Such as "grew from 44 to 52 pt high".
  var predicate: String
  /// How much wider and taller this made things, if it can have pushed others aside.
  var growth: Point?
  /// How many other elements changed in the same way.
  var others: Int = 0
  var effects: [String] = []
  /// The edit behind it, if that is more general than its own words.
  var edit: String?

  /// What other pictures say too, if the same edit has changed them.
  var cause: String {
    edit ?? (element.owner.isEmpty ? "" : element.owner + ": ") + "\(subject) \(predicate)"
  }

  var line: String {
    let owner = element.owner.isEmpty ? "" : element.owner + ": "
    let company = others > 0 ? " (and \(others) more alike)" : ""
    return (["\(owner)\(subject) \(predicate)\(company)"] + effects).joined(separator: "; ")
  }
}

extension [Finding] {
  /// One finding for all that say the same of one kind of element in one view.
  func mergingAlike() -> [Finding] {
    var merged: [Finding] = []
    var positions: [[String]: Int] = [:]
    for finding in self {
      let key = [finding.element.owner, finding.element.kind, finding.predicate]
      if let position = positions[key] {
        merged[position].others += 1
      } else {
        positions[key] = merged.count
        merged.append(finding)
      }
    }
    return merged
  }

  /// Drops what a control's label or background only repeats of the control.
  func withoutEchoes() -> [Finding] {
    var kept = [Finding]()
    var latest = [String: Int]()
    for finding in self {
      let element = finding.element
      if let position = latest[finding.predicate], kept[position].element.kind != element.kind {
        let earlier = kept[position].element
        if element.isPart(of: earlier) { continue }
        if earlier.isPart(of: element) {
          kept[position] = finding
          continue
        }
      }
      latest[finding.predicate] = kept.count
      kept.append(finding)
    }
    return kept
  }
}

extension DrawnElement {
  /// Whether this is the label of a control, or a shape that fills it.
  func isPart(of control: DrawnElement) -> Bool {
    guard control.text != nil, control.kind != "Text", control.frame.encloses(frame) else {
      return false
    }
    return text == control.text || (text == nil && frame.encloses(control.frame))
  }
}
