import Foundation

// On iOS these take optional pointers, such as a buffer's `baseAddress`.

@_disfavoredOverload
public func memcmp(_ first: UnsafeRawPointer?, _ second: UnsafeRawPointer?, _ count: Int) -> Int32 {
  guard let first, let second else { return 0 }
  return Glibc.memcmp(first, second, count)
}

@_disfavoredOverload @discardableResult
public func memcpy(_ target: UnsafeMutableRawPointer?, _ source: UnsafeRawPointer?, _ count: Int)
  -> UnsafeMutableRawPointer!
{
  guard let target, let source else { return target }
  return Glibc.memcpy(target, source, count)
}

@_disfavoredOverload @discardableResult
public func memset(_ target: UnsafeMutableRawPointer?, _ byte: Int32, _ count: Int)
  -> UnsafeMutableRawPointer!
{
  target.map { Glibc.memset($0, byte, count) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func memset_s(_ target: UnsafeMutableRawPointer!, _ size: Int, _ byte: Int32, _ count: Int)
  -> Int32
{
  guard let target else { return EINVAL }
  Glibc.memset(target, byte, min(size, count))
  return count > size ? EOVERFLOW : 0
}
