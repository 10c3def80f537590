/// One or more columns of a table.
public protocol TableColumnContent<TableRowValue> {
  associatedtype TableRowValue: Identifiable
  /// Not for use outside Stills.
  var _columns: [_TableColumnDescription<TableRowValue>] { get }
}

/// A column, whatever its content's type. Not for use outside Stills.
public struct _TableColumnDescription<Value> {
  let title: Text
  let cell: (Value) -> AnyView
  var minimumWidth: CGFloat?
  var maximumWidth: CGFloat?
  var alignment: Alignment = .leading
}

/// What a column builder makes. Not for use outside Stills.
public struct _TableColumns<TableRowValue: Identifiable>: TableColumnContent {
  public let _columns: [_TableColumnDescription<TableRowValue>]
}

public enum TableColumnAlignment: Sendable {
  case automatic, leading, center, trailing, numeric
}

/// A title, and a view for each row.
public struct TableColumn<RowValue: Identifiable>: TableColumnContent {
  private var column: _TableColumnDescription<RowValue>

  public var _columns: [_TableColumnDescription<RowValue>] { [column] }

  public init<Content: View>(_ title: Text, @ViewBuilder content: @escaping (RowValue) -> Content) {
    column = _TableColumnDescription(title: title) { AnyView(content($0)) }
  }

  public init<Content: View>(
    _ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(titleKey), content: content)
  }

  @_disfavoredOverload
  public init<Content: View>(
    _ title: some StringProtocol, @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(Text(title), content: content)
  }

  public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>) {
    self.init(titleKey) { Text($0[keyPath: value]) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>) {
    self.init(title) { Text($0[keyPath: value]) }
  }

  public init<Sorted, Content: View>(
    _ titleKey: LocalizedStringKey, value: KeyPath<RowValue, Sorted>,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(titleKey, content: content)
  }

  public init<Content: View>(
    _ titleKey: LocalizedStringKey, sortUsing comparator: some SortComparator<RowValue>,
    @ViewBuilder content: @escaping (RowValue) -> Content
  ) {
    self.init(titleKey, content: content)
  }

  public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, max: width) }

  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
    var copy = self
    copy.column.minimumWidth = min
    copy.column.maximumWidth = max
    return copy
  }

  public func alignment(_ alignment: TableColumnAlignment) -> Self {
    var copy = self
    copy.column.alignment =
      switch alignment {
      case .automatic, .leading: .leading
      case .center: .center
      case .trailing, .numeric: .trailing
      }
    return copy
  }
}

@resultBuilder
public struct TableColumnBuilder<RowValue: Identifiable> {
  public typealias Columns = _TableColumns<RowValue>

  public static func buildExpression(_ column: TableColumn<RowValue>) -> Columns {
    Columns(_columns: column._columns)
  }

  public static func buildBlock(_ parts: Columns...) -> Columns {
    Columns(_columns: parts.flatMap(\._columns))
  }
  public static func buildIf(_ part: Columns?) -> Columns { part ?? Columns(_columns: []) }
  public static func buildEither(first part: Columns) -> Columns { part }
  public static func buildEither(second part: Columns) -> Columns { part }
}
