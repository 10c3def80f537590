import StillsSupport

// Their descriptions say all that they show, where their storage would tell of caches.

extension UIColor: ValueHolder {
  package var heldValue: Any? { description }
}

extension UIFont: ValueHolder {
  package var heldValue: Any? { description }
}

extension UIImage: ValueHolder {
  package var heldValue: Any? { [description, tint] as [Any?] }
}
