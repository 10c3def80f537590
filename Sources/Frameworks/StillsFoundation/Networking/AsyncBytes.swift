import Foundation
import FoundationNetworking

/// Bytes that are all read when the first is asked for. Not for use outside Stills.
public struct _AsyncBytes: AsyncSequence, Sendable {
  public struct AsyncIterator: AsyncIteratorProtocol {
    let load: @Sendable () async throws -> Data
    var rest: Data?

    public mutating func next() async throws -> UInt8? {
      if rest == nil { rest = try await load() }
      return rest?.popFirst()
    }
  }

  let load: @Sendable () async throws -> Data

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(load: load) }
}

/// The lines of UTF-8 text. As on iOS, empty ones are left out.
public struct AsyncLineSequence<Base: AsyncSequence>: AsyncSequence where Base.Element == UInt8 {
  public struct AsyncIterator: AsyncIteratorProtocol {
    var bytes: Base.AsyncIterator

    public mutating func next() async throws -> String? {
      var line: [UInt8] = []
      while let byte = try await bytes.next() {
        let isBreak = byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r")
        if !isBreak { line.append(byte) } else if !line.isEmpty { break }
      }
      return line.isEmpty ? nil : String(decoding: line, as: UTF8.self)
    }
  }

  let base: Base

  public func makeAsyncIterator() -> AsyncIterator {
    AsyncIterator(bytes: base.makeAsyncIterator())
  }
}

extension AsyncLineSequence: Sendable where Base: Sendable {}

extension AsyncSequence where Element == UInt8 {
  public var lines: AsyncLineSequence<Self> { AsyncLineSequence(base: self) }
}

extension URLSession {
  public typealias AsyncBytes = _AsyncBytes

  public func bytes(for request: URLRequest, delegate: (any URLSessionTaskDelegate)? = nil)
    async throws -> (AsyncBytes, URLResponse)
  {
    let (data, response) = try await data(for: request, delegate: delegate)
    return (AsyncBytes { data }, response)
  }

  public func bytes(from url: URL, delegate: (any URLSessionTaskDelegate)? = nil) async throws
    -> (AsyncBytes, URLResponse)
  {
    try await bytes(for: URLRequest(url: url), delegate: delegate)
  }
}

extension URL {
  public typealias AsyncBytes = _AsyncBytes

  public var lines: AsyncLineSequence<AsyncBytes> { resourceBytes.lines }

  public var resourceBytes: AsyncBytes {
    AsyncBytes {
      if isFileURL { return try Data(contentsOf: self) }
      return try await URLSession.shared.data(from: self).0
    }
  }
}

extension FileHandle {
  public typealias AsyncBytes = _AsyncBytes

  public var bytes: AsyncBytes { AsyncBytes { try self.readToEnd() ?? Data() } }
}
