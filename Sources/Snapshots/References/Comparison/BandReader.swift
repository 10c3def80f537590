import StillsImageFormats

/// Decodes a file band by band into one small buffer.
///
/// Paging in a buffer for a whole screen would take about as long as decoding into it.
final class BandReader {
  private static let pixelsPerBand: Int = 50_000

  private let file: PictureFile
  private let reader: PNGReader
  private let buffer: UnsafeMutableBufferPointer<UInt32>
  private var remainingRows: Int
  /// The current band.
  private(set) var pixels: UnsafeBufferPointer<UInt32> = UnsafeBufferPointer(start: nil, count: 0)

  /// A band height that suits all the files, which have one size.
  static func rowsPerBand(for files: [PictureFile]) -> Int {
    files.map { $0.header.isInterlaced ? $0.size.height : pixelsPerBand / $0.size.width + 1 }
      .max() ?? 1
  }

  init(_ file: PictureFile, rows: Int) throws {
    self.file = file
    reader = try file.decoding { try PNGReader(file.bytes) }
    buffer = .allocate(capacity: min(rows, reader.height) * reader.width)
    remainingRows = reader.height
  }

  deinit {
    buffer.deallocate()
  }

  /// Before the first band. Returns how many rows neither reader will give.
  func skipRows(sharedWith other: BandReader) -> Int {
    let count = reader.skipRows(sharedWith: other.reader)
    remainingRows -= count
    other.remainingRows -= count
    return count
  }

  /// Reads the next band; false after the last.
  @discardableResult
  func advance() throws -> Bool {
    let rows = min(remainingRows, buffer.count / reader.width)
    guard rows > 0 else { return false }
    try file.decoding { try reader.read(rows: rows, into: buffer) }
    pixels = UnsafeBufferPointer(rebasing: buffer.prefix(rows * reader.width))
    remainingRows -= rows
    return true
  }
}
