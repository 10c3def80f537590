import Foundation

extension Array {
  /// Works on as many elements at once as there are cores, and throws the first element's error.
  ///
  /// The calls must share nothing that changes.
  func mapInParallel<Output>(_ transform: (Element) throws -> Output) throws -> [Output] {
    var results = [Result<Output, any Error>?](repeating: nil, count: count)
    results.withUnsafeMutableBufferPointer { buffer in
      withoutActuallyEscaping(transform) { transform in
        nonisolated(unsafe) let (elements, slots, work) = (self, buffer, transform)
        DispatchQueue.concurrentPerform(iterations: count) { index in
          slots[index] = Result { try work(elements[index]) }
        }
      }
    }
    return try results.compactMap { try $0?.get() }
  }
}
