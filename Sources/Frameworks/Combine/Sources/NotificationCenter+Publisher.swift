import Foundation

extension NotificationCenter {
  /// Gives the notifications of one name.
  public struct Publisher: _Operator, Equatable {
    public let center: NotificationCenter
    public let name: Notification.Name
    public let object: AnyObject?

    public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
      self.center = center
      self.name = name
      self.object = object
    }

    public var _body: AnyPublisher<Notification, Never> {
      AnyPublisher(start: { outlet in
        let observer = center.addObserver(forName: name, object: object, queue: nil) {
          outlet.offer($0)
        }
        outlet.onClose { center.removeObserver(observer) }
      })
    }

    public static func == (left: Self, right: Self) -> Bool {
      left.center === right.center && left.name == right.name && left.object === right.object
    }
  }

  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}
