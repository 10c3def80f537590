import SwiftUI

/// A view that sets bindings to the tag of one of its children.
@MainActor
protocol Selecting {
  associatedtype SelectionValue
  var selections: [Binding<SelectionValue>] { get }
}

extension Selecting {
  fileprivate var anySelection: Any? { selections.first.map { $0.wrappedValue as Any } }

  fileprivate func select(_ value: Any) throws {
    _ = try require(selections.first, "selection", of: Reflection.name(of: Self.self))
    for selection in selections { selection.wrappedValue = try cast(value) }
  }

  fileprivate func expect(_ type: Any.Type, in call: String) throws {
    guard type != SelectionValue.self else { return }
    throw InspectionError.notSupported(
      "\(call) expected a value of type \(SelectionValue.self) but received \(type)")
  }
}

extension Picker: Labelled, Selecting {
  var inspectedChildren: Children { .indexed(content, mark: "Picker.content") }
}

/// A kind of view that has a selection.
public protocol SelectingViewType {}

extension ViewType.Picker: SelectingViewType {}

extension InspectableView where View: SelectingViewType {
  public func select<Selection: Hashable>(value: Selection) throws {
    nonisolated(unsafe) let value = value as Any
    let type: Any.Type = Selection.self
    try operate { (picker: any Selecting) in
      try picker.expect(type, in: "select(value:)")
      try picker.select(value)
    }
  }

  public func selectedValue<Selection>(_ type: Selection.Type) throws -> Selection {
    try value { (picker: any Selecting) in
      try picker.expect(type, in: "selectedValue(_:)")
      return try cast(
        require(picker.anySelection, "selection", of: Reflection.name(of: Swift.type(of: picker))))
    }
  }
}

@MainActor
private protocol DateChoosing {
  associatedtype Selection
  var selection: Binding<Selection> { get }
  var minimumDate: Date? { get }
  var maximumDate: Date? { get }
}

extension DateChoosing {
  func select(_ value: Any) throws { selection.wrappedValue = try cast(value) }
}

extension DatePicker: Labelled, DateChoosing {}
extension MultiDatePicker: Labelled, DateChoosing {}

/// A kind of view that chooses among the dates of a range.
public protocol DateRangeViewType {}

extension ViewType.DatePicker: DateRangeViewType {}
extension ViewType.MultiDatePicker: DateRangeViewType {}

extension InspectableView where View: DateRangeViewType {
  public func minimumDate() throws -> Date? {
    try value { (picker: any DateChoosing) in picker.minimumDate }
  }

  public func maximumDate() throws -> Date? {
    try value { (picker: any DateChoosing) in picker.maximumDate }
  }
}

extension InspectableView where View == ViewType.DatePicker {
  public func select(date: Date) throws {
    try operate { (picker: any DateChoosing) in try picker.select(date) }
  }
}

extension InspectableView where View == ViewType.MultiDatePicker {
  public func select(dateComponents: Set<DateComponents>) throws {
    try operate { (picker: any DateChoosing) in try picker.select(dateComponents) }
  }
}

@MainActor
private protocol AnyColorPicker {
  var selection: Binding<Color> { get }
}

extension ColorPicker: Labelled, AnyColorPicker {}

extension InspectableView where View == ViewType.ColorPicker {
  public func select(color: Color) throws {
    try operate { (picker: any AnyColorPicker) in picker.selection.wrappedValue = color }
  }

  @_disfavoredOverload
  public func select(color: CGColor) throws { try select(color: Color(cgColor: color)) }

  @_disfavoredOverload
  public func select(color: UIColor) throws { try select(color: Color(uiColor: color)) }
}

extension ViewType.ColorPicker {
  /// A colour's components, for comparing colours of different types.
  public struct RGBA: Equatable, Sendable {
    /// In 255ths, so that rounding on the way doesn't count.
    private let components: [Int]

    public init(color: Color) {
      let resolved = color.resolve(in: EnvironmentValues())
      components = [resolved.red, resolved.green, resolved.blue, resolved.opacity].map {
        Int(($0 * 255).rounded())
      }
    }

    @_disfavoredOverload public init(color: CGColor) { self.init(color: Color(cgColor: color)) }
    @_disfavoredOverload public init(color: UIColor) { self.init(color: Color(uiColor: color)) }
  }
}
