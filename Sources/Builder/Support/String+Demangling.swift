import Glibc

extension String {
  /// What a mangled name of Swift's stands for, or nil if this is none.
  var demangled: String? {
    guard let text = demangle(self, utf8.count, nil, nil, 0) else { return nil }
    defer { free(text) }
    return String(cString: text)
  }
}

/// Part of Swift's runtime, which has no module to import it from.
@_silgen_name("swift_demangle")
private func demangle(
  _ name: UnsafePointer<CChar>, _ length: Int, _ buffer: UnsafeMutablePointer<CChar>?,
  _ size: UnsafeMutablePointer<Int>?, _ flags: UInt32
) -> UnsafeMutablePointer<CChar>?
