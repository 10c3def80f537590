import StillsImageFormats

/// Why a file that should hold a PNG can't be used, and what to do about it.
package struct PictureFileError: Error, Equatable, CustomStringConvertible {
  package enum Problem: Equatable, Sendable {
    case lfsPointer
    case conflictMarkers
    case empty
    case image(ImageError)
    /// The system's reason, such as "Permission denied".
    case unreadable(String)
    /// The name of one that can't be converted to sRGB.
    case colorSpace(String)
  }

  package var path: String
  package var problem: Problem

  /// False where recording could lose a picture that exists but can't be seen from here.
  package var isReplaceable: Bool {
    switch problem {
    case .lfsPointer, .unreadable: false
    case .conflictMarkers, .empty, .image, .colorSpace: true
    }
  }

  /// The message for a reference of the `snapshot` command.
  package var description: String {
    message(subject: "The reference", recordAdvice: "run `snapshot record`")
  }

  /// The cause and the next step. `recordAdvice` completes "… or <advice> to replace it."
  package func message(subject: String, recordAdvice: String? = nil) -> String {
    let alternative = recordAdvice.map { ", or \($0) to replace it." } ?? "."
    let restore = "Restore it with `git checkout`" + alternative
    switch problem {
    case .lfsPointer:
      return "\(subject) is a Git LFS pointer, not a picture. Run `git lfs pull` to fetch it."
    case .conflictMarkers:
      return "\(subject) holds merge conflict markers."
        + " Pick a side with `git checkout --ours` or `--theirs`" + alternative
    case .empty: return "\(subject) is an empty file. \(restore)"
    case .image(.cutOff): return "\(subject) is cut off before its end. \(restore)"
    case .image(let error): return "\(subject) can't be read: \(error). \(restore)"
    case .colorSpace(let name):
      return "\(subject) has \(name), which can't be converted. Save it as sRGB" + alternative
    case .unreadable(let reason):
      return "\(subject) can't be opened: \(reason). Check that it is a file that you may read."
    }
  }
}

extension PictureFileError {
  /// Recognizes what version control leaves in place of a picture.
  init(path: String, bytes: [UInt8], error: ImageError) {
    self.init(path: path, problem: .image(error))
    if bytes.isEmpty {
      problem = .empty
    } else if hasConflictMarkers(bytes) {
      problem = .conflictMarkers
    } else if bytes.starts(with: "version https://git-lfs".utf8) {
      problem = .lfsPointer
    }
  }
}

func hasConflictMarkers(_ bytes: [UInt8]) -> Bool {
  let lines = bytes.split(separator: UInt8(ascii: "\n"))
  return lines.contains { $0.starts(with: "<<<<<<<".utf8) }
    && lines.contains { $0.starts(with: "=======".utf8) }
}
