/// A value that a callback delivers, now or later.
public struct Async<Value> {
  /// Unlike `run`, this can also deliver the reason why there will be no value.
  let start: (@escaping (Result<Value, any Error>) -> Void) -> Void

  public init(run: @escaping (_ callback: @escaping (Value) -> Void) -> Void) {
    start = { deliver in run { deliver(.success($0)) } }
  }

  public init(value: Value) {
    self.init(run: { $0(value) })
  }

  private init(start: @escaping (@escaping (Result<Value, any Error>) -> Void) -> Void) {
    self.start = start
  }

  /// Does the work each time it is started.
  static func catching(_ work: @escaping () throws -> Value) -> Async {
    Async(start: { deliver in deliver(Result(catching: work)) })
  }

  /// Starts the work. If one of the library's own strategies fails, so does the test.
  public var run: (@escaping (Value) -> Void) -> Void {
    { callback in
      start { result in
        switch result {
        case .success(let value): callback(value)
        case .failure(let error): CallSite().fail("\(error)")
        }
      }
    }
  }

  public func map<NewValue>(_ transform: @escaping (Value) -> NewValue) -> Async<NewValue> {
    flatMap { Async<NewValue>(value: transform($0)) }
  }

  func flatMap<NewValue>(_ next: @escaping (Value) -> Async<NewValue>) -> Async<NewValue> {
    Async<NewValue>(
      start: { deliver in
        start { result in
          switch result {
          case .success(let value): next(value).start(deliver)
          case .failure(let error): deliver(.failure(error))
          }
        }
      })
  }
}
