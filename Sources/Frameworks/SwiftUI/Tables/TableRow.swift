/// One or more rows of a table.
public protocol TableRowContent<TableRowValue> {
  associatedtype TableRowValue: Identifiable
  /// Not for use outside Stills.
  var _rows: [TableRowValue] { get }
}

/// What a row builder makes. Not for use outside Stills.
public struct _TableRows<TableRowValue: Identifiable>: TableRowContent {
  public let _rows: [TableRowValue]
}

public struct TableRow<Value: Identifiable>: TableRowContent {
  public let _rows: [Value]

  public init(_ value: Value) {
    _rows = [value]
  }
}

@resultBuilder
public struct TableRowBuilder<Value: Identifiable> {
  public typealias Rows = _TableRows<Value>

  public static func buildExpression(_ rows: some TableRowContent<Value>) -> Rows {
    Rows(_rows: rows._rows)
  }
  public static func buildBlock(_ parts: Rows...) -> Rows { Rows(_rows: parts.flatMap(\._rows)) }
  public static func buildIf(_ part: Rows?) -> Rows { part ?? Rows(_rows: []) }
  public static func buildEither(first part: Rows) -> Rows { part }
  public static func buildEither(second part: Rows) -> Rows { part }
}

extension ForEach: TableRowContent where Content: TableRowContent {
  public var _rows: [Content.TableRowValue] { data.flatMap { content($0)._rows } }

  @_disfavoredOverload
  public init(_ data: Data, content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, identify: { $0.id }, content: content)
  }

  public init(_ data: Data)
  where Data.Element: Identifiable, ID == Data.Element.ID, Content == TableRow<Data.Element> {
    self.init(data: data, identify: { $0.id }, content: { TableRow($0) })
  }
}

extension Section: TableRowContent where Content: TableRowContent {
  public var _rows: [Content.TableRowValue] { content._rows }

  @_disfavoredOverload
  public init(content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
    self.init(parent: EmptyView(), content: content(), footer: EmptyView())
  }
}
