import Combine
import Foundation
import FoundationNetworking

extension URLSession {
  /// Makes a request for each subscriber, and gives its result.
  public struct DataTaskPublisher: Publisher, Sendable {
    public typealias Output = (data: Data, response: URLResponse)
    public typealias Failure = URLError

    private struct Promise: @unchecked Sendable {
      let fulfill: Future<Output, URLError>.Promise
    }

    public let request: URLRequest
    public let session: URLSession

    public init(request: URLRequest, session: URLSession) {
      self.request = request
      self.session = session
    }

    public func receive<S: Subscriber>(subscriber: S)
    where S.Input == Output, S.Failure == URLError {
      var task: URLSessionDataTask?
      let result = Future<Output, URLError> { fulfill in
        let promise = Promise(fulfill: fulfill)
        task = session.dataTask(with: request) { data, response, error in
          guard error == nil, let response else {
            return promise.fulfill(.failure(error as? URLError ?? URLError(.unknown)))
          }
          promise.fulfill(.success((data ?? Data(), response)))
        }
      }
      result.handleEvents(receiveCancel: { task?.cancel() }).receive(subscriber: subscriber)
      task?.resume()
    }
  }

  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    DataTaskPublisher(request: request, session: self)
  }

  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
    dataTaskPublisher(for: URLRequest(url: url))
  }
}
