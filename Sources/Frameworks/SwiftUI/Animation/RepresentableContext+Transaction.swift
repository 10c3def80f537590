extension UIViewRepresentableContext {
  public var transaction: Transaction { Transaction() }
}

extension UIViewControllerRepresentableContext {
  public var transaction: Transaction { Transaction() }
}
