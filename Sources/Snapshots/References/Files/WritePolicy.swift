import Foundation
import StillsImageFormats
import StillsRasterizer

/// What a file of each kind may replace, for the command and for `assertSnapshot` alike.
package enum WritePolicy: Sendable {
  /// A reference of the command. Its folder is Stills' own, so any picture there is one of ours,
  /// even if an optimizer has stripped its chunks.
  case reference
  /// A reference of a test, whose folder may hold pictures that were recorded on iOS.
  case testReference
  /// A picture in a folder that the user named.
  case picture
  case diff
  case junit
  /// A file that bears no sign of who wrote it, and so replaces nothing.
  case unmarked

  package struct Refusal: Error, Equatable, CustomStringConvertible {
    package var description: String
  }

  private static let diffChunkType: String = "stDF"

  /// A diff picture's file, marked so that the next one may replace it.
  package static func diffFile(_ picture: Bitmap) throws -> [UInt8] {
    var file = try PNG.encodeWithoutEnd(picture)
    PNG.appendChunk(diffChunkType, [], to: &file)
    PNG.appendChunk(PNG.endType, [], to: &file)
    return file
  }

  /// Why a file of this kind must not replace these bytes; nil if it may.
  package func objection(toReplacing bytes: [UInt8]) -> String? {
    guard !bytes.isEmpty else { return nil }
    let chunks = ((try? PNG.chunks(in: bytes)) ?? []).map(\.type)
    let isOurs: Bool
    switch self {
    case .reference, .testReference: return objection(toReplacingReference: bytes)
    case .picture: isOurs = chunks.contains(PictureNotes.chunkType)
    case .diff: isOurs = chunks.contains(Self.diffChunkType)
    case .junit:
      isOurs = String(decoding: bytes.prefix(80), as: UTF8.self).contains(
        "<testsuites name=\"Stills\"")
    case .unmarked: isOurs = false
    }
    return isOurs ? nil : "Move it, or choose another place to write to."
  }

  /// Throws `Refusal` if writing to the path would replace what it must not.
  package func check(_ path: String) throws {
    guard !Self.isStream(path), let bytes = try FileStorage.read(path),
      let objection = objection(toReplacing: bytes)
    else { return }
    throw Refusal(
      description: "\(path) was not written by Stills for this purpose, so it is kept. \(objection)"
    )
  }

  /// Checks, and writes through a link to what it names.
  package func write(_ bytes: [UInt8], to path: String) throws {
    guard !Self.isStream(path) else { return try FileStorage.stream(bytes, to: path) }
    try check(path)
    let target = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    try FileStorage.write(bytes, to: target)
  }

  /// `/dev/stdout` is a stream even while it leads to a file.
  private static func isStream(_ path: String) -> Bool {
    var status = stat()
    guard stat(path, &status) == 0 else { return false }
    return ![S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT)
      || ["/dev/stdout", "/dev/stderr", "/dev/fd/"].contains(where: path.hasPrefix)
  }

  /// What is merely broken is no loss; a picture that can't be seen from here is.
  private func objection(toReplacingReference bytes: [UInt8]) -> String? {
    do {
      if try PictureFile(bytes: bytes).isWrittenByStills || self == .reference { return nil }
    } catch let error as PictureFileError where error.isReplaceable {
      guard self == .testReference, case .image(.wrongFormat) = error.problem else { return nil }
    } catch {
      return "\(error)"
    }
    return "Stills did not write this reference (it may be from iOS), so it never overwrites it."
      + " Set SNAPSHOT_SUFFIX=linux to keep separate references beside it, or delete it."
  }
}
