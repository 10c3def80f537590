import Foundation

/// A list of objects, which may hold them weakly, and may have holes.
open class NSPointerArray: NSObject {
  private struct Entry {
    weak var object: AnyObject?
    let retained: AnyObject?
  }

  private var isWeak: Bool = false
  private var entries: [Entry] = []

  open class func strongObjects() -> NSPointerArray { NSPointerArray() }

  open class func weakObjects() -> NSPointerArray {
    let array = NSPointerArray()
    array.isWeak = true
    return array
  }

  open var count: Int { entries.count }
  open var allObjects: [Any] { entries.compactMap(\.object) }

  open func pointer(at index: Int) -> UnsafeMutableRawPointer? {
    entries[index].object.map { Unmanaged.passUnretained($0).toOpaque() }
  }

  open func addPointer(_ pointer: UnsafeMutableRawPointer?) { insertPointer(pointer, at: count) }

  open func insertPointer(_ pointer: UnsafeMutableRawPointer?, at index: Int) {
    let object = pointer.map { Unmanaged<AnyObject>.fromOpaque($0).takeUnretainedValue() }
    entries.insert(Entry(object: object, retained: isWeak ? nil : object), at: index)
  }

  open func removePointer(at index: Int) { entries.remove(at: index) }
  open func compact() { entries.removeAll { $0.object == nil } }
}
