import Foundation

extension Publishers {
  /// Transforms each value.
  public struct Map<Upstream: Publisher, Output>: _Operator {
    public let upstream: Upstream
    public let transform: (Upstream.Output) -> Output

    public init(upstream: Upstream, transform: @escaping (Upstream.Output) -> Output) {
      self.upstream = upstream
      self.transform = transform
    }

    public var _body: AnyPublisher<Output, Upstream.Failure> {
      upstream.stepping(()) { _, value in .emit(transform(value)) }
    }
  }

  /// Gives one property of each value.
  public struct MapKeyPath<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, Upstream.Failure>
  }

  /// Gives two properties of each value.
  public struct MapKeyPath2<Upstream: Publisher, Output0, Output1>: _Operator {
    public let _body: AnyPublisher<(Output0, Output1), Upstream.Failure>
  }

  /// Transforms each value, or fails.
  public struct TryMap<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, any Error>
  }

  /// Gives each step of an accumulation.
  public struct Scan<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, Upstream.Failure>
  }

  /// Gives each step of an accumulation, or fails.
  public struct TryScan<Upstream: Publisher, Output>: _Operator {
    public let _body: AnyPublisher<Output, any Error>
  }

  /// Decodes each value.
  public struct Decode<Upstream: Publisher, Output: Decodable, Coder: TopLevelDecoder>: _Operator {
    public let _body: AnyPublisher<Output, any Error>
  }

  /// Encodes each value.
  public struct Encode<Upstream: Publisher, Coder: TopLevelEncoder>: _Operator {
    public let _body: AnyPublisher<Coder.Output, any Error>
  }

}

extension Publisher {
  public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
    Publishers.Map(upstream: self, transform: transform)
  }

  public func map<T>(_ keyPath: KeyPath<Output, T>) -> Publishers.MapKeyPath<Self, T> {
    .init(_body: stepping(()) { _, value in .emit(value[keyPath: keyPath]) })
  }

  public func map<T0, T1>(_ first: KeyPath<Output, T0>, _ second: KeyPath<Output, T1>)
    -> Publishers.MapKeyPath2<Self, T0, T1>
  {
    .init(_body: map { ($0[keyPath: first], $0[keyPath: second]) }._body)
  }

  public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
    .init(_body: throwing.stepping(()) { _, value in .emit(try transform(value)) })
  }

  public func replaceNil<T>(with output: T) -> Publishers.Map<Self, T> where Output == T? {
    map { $0 ?? output }
  }

  public func scan<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T)
    -> Publishers.Scan<Self, T>
  {
    .init(
      _body: stepping(initialResult) { result, value in
        result = next(result, value)
        return .emit(result)
      })
  }

  public func tryScan<T>(_ initialResult: T, _ next: @escaping (T, Output) throws -> T)
    -> Publishers.TryScan<Self, T>
  {
    .init(
      _body: throwing.stepping(initialResult) { result, value in
        result = try next(result, value)
        return .emit(result)
      })
  }

  public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
    -> Publishers.Decode<Self, Item, Coder> where Output == Coder.Input
  {
    .init(_body: tryMap { try decoder.decode(type, from: $0) }._body)
  }

  public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> Publishers.Encode<Self, Coder>
  where Output: Encodable {
    .init(_body: tryMap { try encoder.encode($0) }._body)
  }
}

/// A decoder of whole documents.
public protocol TopLevelDecoder {
  associatedtype Input
  func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

/// An encoder of whole documents.
public protocol TopLevelEncoder {
  associatedtype Output
  func encode<T: Encodable>(_ value: T) throws -> Output
}

extension JSONDecoder: TopLevelDecoder {}
extension JSONEncoder: TopLevelEncoder {}
extension PropertyListDecoder: TopLevelDecoder {}
extension PropertyListEncoder: TopLevelEncoder {}
