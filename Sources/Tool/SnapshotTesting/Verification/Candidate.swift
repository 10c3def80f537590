import Foundation
import StillsReferences

/// A new snapshot in its format, which can be stored or held against a reference.
protocol Candidate {
  /// What could not be captured faithfully.
  var warnings: [String] { get }

  func encoded() throws -> [UInt8]

  /// Nil if the reference matches.
  func mismatch(with reference: [UInt8], at location: ReferenceLocation) throws -> String?

  /// Why the reference must not be recorded over, if it mustn't.
  func objection(toReplacing reference: [UInt8]) -> String?
}

/// A snapshot that its `Diffing` stores and compares.
struct DataCandidate<Format>: Candidate {
  let value: Format
  let diffing: Diffing<Format>
  let warnings: [String] = []

  func encoded() -> [UInt8] { Array(diffing.toData(value)) }

  func mismatch(with reference: [UInt8], at location: ReferenceLocation) -> String? {
    diffing.diff(diffing.fromData(Data(reference)), value)?.0
  }

  /// A strategy of the user's own may store pictures too.
  func objection(toReplacing reference: [UInt8]) -> String? {
    let isOurPicture = (try? PictureFile(bytes: encoded()))?.isWrittenByStills == true
    return isOurPicture ? WritePolicy.testReference.objection(toReplacing: reference) : nil
  }
}
