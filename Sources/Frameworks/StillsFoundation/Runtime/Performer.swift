/// What the builder calls `perform` on, since `AnyObject` has no members here. Any other type that
/// has such a method stays as it is. Not for use outside Stills.
public func _performing<Target>(_ target: Target) -> Target { target }

@_disfavoredOverload public func _performing(_ target: AnyObject) -> _Performer {
  _Performer(target: target)
}

@_disfavoredOverload public func _performing(_ target: AnyObject?) -> _Performer? {
  target.map(_Performer.init)
}

public struct _Performer {
  fileprivate let target: AnyObject

  @discardableResult
  public func perform(_ selector: Selector!, with first: Any? = nil, with second: Any? = nil)
    -> Unmanaged<AnyObject>!
  {
    selector.perform(on: target, with: [first, second])
  }
}

extension Selector {
  func perform(on target: Any, with arguments: [Any?]) -> Unmanaged<AnyObject>? {
    let result = KeyValueCoding.unwrapped(send(to: target, with: arguments))
    guard let result, !(result is Void) else { return nil }
    // There is no pool to keep the result alive until its caller takes it.
    return Unmanaged.passRetained(result as AnyObject)
  }
}
