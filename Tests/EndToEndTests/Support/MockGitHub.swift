import Foundation
import Synchronization

/// Serves the comments of one pull request on the loopback interface, as GitHub's API does.
final class MockGitHub: Sendable {
  struct Comment: Codable, Equatable {
    var id: Int?
    var body: String
  }

  static let token: String = "test-token"

  let comments: Mutex<[Comment]>
  let address: String
  private let listener: Int32

  init(comments bodies: [String]) throws {
    comments = Mutex(bodies.enumerated().map { Comment(id: $0 + 1, body: $1) })
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    var place = sockaddr_in()
    place.sin_family = sa_family_t(AF_INET)
    place.sin_addr.s_addr = inet_addr("127.0.0.1")
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isReady = withUnsafeMutablePointer(to: &place) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, length) == 0 && listen(listener, 8) == 0
          && getsockname(listener, $0, &length) == 0
      }
    }
    guard isReady else { throw POSIXError(.EADDRNOTAVAIL) }
    self.listener = listener
    address = "http://127.0.0.1:\(place.sin_port.bigEndian)"
    Thread.detachNewThread { [self] in
      while case let client = accept(listener, nil, nil), client >= 0 {
        serve(FileHandle(fileDescriptor: client, closeOnDealloc: true))
      }
      close(listener)
    }
  }

  var bodies: [String] { comments.withLock { $0.map(\.body) } }

  func stop() { shutdown(listener, Int32(SHUT_RDWR)) }

  private func serve(_ client: FileHandle) {
    var received = Data()
    while case let more = client.availableData, !more.isEmpty {
      received += more
      guard let gap = received.range(of: Data("\r\n\r\n".utf8)) else { continue }
      let head = String(decoding: received[..<gap.lowerBound], as: UTF8.self)
      let body = received[gap.upperBound...]
      let length = head.firstMatch(of: #/Content-Length: (\d+)/#).flatMap { Int($0.1) } ?? 0
      guard body.count >= length else { continue }
      let (status, answer) = answer(head, try? JSONDecoder().decode(Comment.self, from: body))
      let json = (try? JSONEncoder().encode(answer)) ?? Data()
      return client.write(
        "HTTP/1.1 \(status) -\r\nContent-Length: \(json.count)\r\n\r\n".utf8 + json)
    }
  }

  private func answer(_ head: String, _ sent: Comment?) -> (status: Int, comments: [Comment]) {
    guard head.contains("Authorization: Bearer \(Self.token)") else { return (403, []) }
    guard sent?.body.count ?? 0 <= 65536 else { return (422, []) }
    return comments.withLock { comments in
      if let page = head.prefixMatch(
        of: #/GET /repos/team/app/issues/7/comments\?per_page=100&page=(\d+) /#)
      {
        return (200, Array(comments.dropFirst(((Int(page.1) ?? 1) - 1) * 100).prefix(100)))
      }
      if let sent, head.hasPrefix("POST /repos/team/app/issues/7/comments ") {
        comments.append(Comment(id: comments.count + 1, body: sent.body))
        return (201, [])
      }
      guard let sent,
        let id = head.prefixMatch(of: #/PATCH /repos/team/app/issues/comments/(\d+) /#),
        let index = comments.firstIndex(where: { $0.id == Int(id.1) })
      else { return (404, []) }
      comments[index].body = sent.body
      return (200, [])
    }
  }
}
