import Foundation
import StillsSnapshotModel

/// Replaces methods of Foundation's open classes, which are called through the class's table, so
/// that a symbol of the same name is not found. A subclass would be another type than Foundation's.
enum MethodTable {
  static func replace(_ symbol: String, with repair: String, in type: Any.Type)
    throws(PreviewProblem)
  {
    let metadata = unsafeBitCast(type, to: UnsafeMutableRawPointer.self)
    // The metadata's size, and where in it the type points, follow the instance's layout.
    let size =
      metadata.load(fromByteOffset: 32, as: UInt32.self)
      - metadata.load(fromByteOffset: 36, as: UInt32.self)
    let table = UnsafeMutableBufferPointer(
      start: metadata.assumingMemoryBound(to: UnsafeMutableRawPointer?.self),
      count: Int(size) / MemoryLayout<Int>.size)
    guard let original = dlsym(nil, symbol), let repaired = dlsym(nil, repair),
      let index = table.firstIndex(of: original)
    else {
      throw .failed(
        "Can't adapt this toolchain's Foundation. Use the Swift that Stills is made for.")
    }
    table[index] = repaired
  }
}
