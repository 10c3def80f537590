/// What the share sheet shows of an item.
public struct SharePreview<Image: Transferable, Icon: Transferable> {
  package let title: Text
  package var image: Image?
  package var icon: Icon?
}

extension SharePreview {
  public init(_ title: Text, image: Image, icon: Icon) {
    self.init(title: title, image: image, icon: icon)
  }

  public init(_ titleKey: LocalizedStringKey, image: Image, icon: Icon) {
    self.init(title: Text(titleKey), image: image, icon: icon)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Image, icon: Icon) {
    self.init(title: Text(title), image: image, icon: icon)
  }
}

extension SharePreview where Icon == Never {
  public init(_ title: Text, image: Image) {
    self.init(title: title, image: image)
  }

  public init(_ titleKey: LocalizedStringKey, image: Image) {
    self.init(title: Text(titleKey), image: image)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Image) {
    self.init(title: Text(title), image: image)
  }
}

extension SharePreview where Image == Never {
  public init(_ title: Text, icon: Icon) {
    self.init(title: title, icon: icon)
  }

  public init(_ titleKey: LocalizedStringKey, icon: Icon) {
    self.init(title: Text(titleKey), icon: icon)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, icon: Icon) {
    self.init(title: Text(title), icon: icon)
  }
}

extension SharePreview where Image == Never, Icon == Never {
  public init(_ title: Text) {
    self.init(title: title)
  }

  public init(_ titleKey: LocalizedStringKey) {
    self.init(title: Text(titleKey))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol) {
    self.init(title: Text(title))
  }
}
