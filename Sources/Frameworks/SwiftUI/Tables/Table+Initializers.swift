// The app sorts its own data, so a sort order changes nothing that is drawn.
extension Table {
  public init(
    _ data: some RandomAccessCollection<Value>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: nil)
  }

  public init<Sort: SortComparator<Value>>(
    _ data: some RandomAccessCollection<Value>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: nil)
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: Binding(single: selection))
  }

  public init<Sort: SortComparator<Value>>(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
    sortOrder: Binding<[Sort]>, @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: Binding(single: selection))
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: selection)
  }

  public init<Sort: SortComparator<Value>>(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    sortOrder: Binding<[Sort]>, @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>
  ) {
    self.init(rows: Array(data), columns: columns(), selection: selection)
  }

  public init(
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: nil)
  }

  public init<Sort: SortComparator<Value>>(
    sortOrder: Binding<[Sort]>, @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: nil)
  }

  public init(
    selection: Binding<Value.ID?>, @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: Binding(single: selection))
  }

  public init<Sort: SortComparator<Value>>(
    selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: Binding(single: selection))
  }

  public init(
    selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: selection)
  }

  public init<Sort: SortComparator<Value>>(
    selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: selection)
  }

  public init(
    of valueType: Value.Type, @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: nil)
  }

  public init<Sort: SortComparator<Value>>(
    of valueType: Value.Type, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: nil)
  }

  public init(
    of valueType: Value.Type, selection: Binding<Value.ID?>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: Binding(single: selection))
  }

  public init<Sort: SortComparator<Value>>(
    of valueType: Value.Type, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: Binding(single: selection))
  }

  public init(
    of valueType: Value.Type, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: selection)
  }

  public init<Sort: SortComparator<Value>>(
    of valueType: Value.Type, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Value> columns: () -> _TableColumns<Value>,
    @TableRowBuilder<Value> rows: () -> _TableRows<Value>
  ) {
    self.init(rows: rows()._rows, columns: columns(), selection: selection)
  }
}
