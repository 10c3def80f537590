/// The share symbol with a title.
public struct DefaultShareLinkLabel: View {
  package var title: Text = Text("Share…")

  public var body: some View {
    Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") })
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  public init(
    items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items, subject, message, preview, Label())
  }

  public init(
    _ title: Text, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items, subject, message, preview, Label(title: title))
  }

  public init(
    _ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items, subject, message, preview, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(items, subject, message, preview, Label(title: Text(title)))
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  public init<Item: Transferable>(
    item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(CollectionOfOne(item), subject, message, { _ in preview }, Label())
  }

  public init<Item: Transferable>(
    _ title: Text, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(CollectionOfOne(item), subject, message, { _ in preview }, Label(title: title))
  }

  public init<Item: Transferable>(
    _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(
      CollectionOfOne(item), subject, message, { _ in preview }, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init<Item: Transferable>(
    _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<Item> {
    self.init(CollectionOfOne(item), subject, message, { _ in preview }, Label(title: Text(title)))
  }
}

extension ShareLink
where
  Label == DefaultShareLinkLabel, PreviewImage == Never, PreviewIcon == Never, Data.Element == URL
{
  public init(items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(items, subject, message, nil, Label())
  }

  public init(_ title: Text, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(items, subject, message, nil, Label(title: title))
  }

  public init(
    _ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(items, subject, message, nil, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil)
  {
    self.init(items, subject, message, nil, Label(title: Text(title)))
  }
}

extension ShareLink
where
  Label == DefaultShareLinkLabel, PreviewImage == Never, PreviewIcon == Never,
  Data.Element == String
{
  public init(items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(items, subject, message, nil, Label())
  }

  public init(_ title: Text, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(items, subject, message, nil, Label(title: title))
  }

  public init(
    _ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(items, subject, message, nil, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil)
  {
    self.init(items, subject, message, nil, Label(title: Text(title)))
  }
}

extension ShareLink
where
  Label == DefaultShareLinkLabel, PreviewImage == Never, PreviewIcon == Never,
  Data == CollectionOfOne<URL>
{
  public init(item: URL, subject: Text? = nil, message: Text? = nil) {
    self.init(CollectionOfOne(item), subject, message, nil, Label())
  }

  public init(_ title: Text, item: URL, subject: Text? = nil, message: Text? = nil) {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: title))
  }

  public init(_ titleKey: LocalizedStringKey, item: URL, subject: Text? = nil, message: Text? = nil)
  {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, item: URL, subject: Text? = nil, message: Text? = nil) {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: Text(title)))
  }
}

extension ShareLink
where
  Label == DefaultShareLinkLabel, PreviewImage == Never, PreviewIcon == Never,
  Data == CollectionOfOne<String>
{
  public init(item: String, subject: Text? = nil, message: Text? = nil) {
    self.init(CollectionOfOne(item), subject, message, nil, Label())
  }

  public init(_ title: Text, item: String, subject: Text? = nil, message: Text? = nil) {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: title))
  }

  public init(
    _ titleKey: LocalizedStringKey, item: String, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: Text(titleKey)))
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, item: String, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(CollectionOfOne(item), subject, message, nil, Label(title: Text(title)))
  }
}
