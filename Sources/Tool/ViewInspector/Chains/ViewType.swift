import SwiftUI

/// A type that names a kind of view in a chain.
public protocol BaseViewType: SendableMetatype {
  /// The name by which views of this kind are known.
  static var typePrefix: String { get }
}

extension BaseViewType {
  public static var typePrefix: String { Reflection.name(of: Self.self) }
}

public protocol KnownViewType: BaseViewType {}

/// A kind of view whose child is reached with no index.
public protocol SingleViewContent {}

/// A kind of view whose children are reached by index.
public protocol MultipleViewContent {}

/// A kind that stands for one of the user's types.
public protocol CustomViewType {
  associatedtype T
}

/// The kinds of view that a chain or a search can name.
public enum ViewType {
  /// A view of any type.
  public struct ClassifiedView: KnownViewType, SingleViewContent, MultipleViewContent {}
  /// What `parent()` gives, whose type the next call names.
  public struct ParentView: KnownViewType, SingleViewContent {}

  public struct View<T>: KnownViewType, CustomViewType, SingleViewContent, MultipleViewContent {
    public static var typePrefix: String { TypeName.unbound(T.self) }
  }

  public struct ViewModifier<T>: KnownViewType, CustomViewType, SingleViewContent,
    MultipleViewContent
  {
    public static var typePrefix: String { TypeName.unbound(T.self) }
  }
}

// Views with no children. Some have parts, such as a label.
extension ViewType {
  public struct AngularGradient: KnownViewType {}
  public struct AsyncImage: KnownViewType {}
  public struct Button: KnownViewType {}
  public struct Canvas: KnownViewType {}
  public struct Color: KnownViewType {}
  public struct ColorPicker: KnownViewType {}
  public struct ContentUnavailableView: KnownViewType {}
  public struct DatePicker: KnownViewType {}
  public struct Divider: KnownViewType {}
  public struct EditButton: KnownViewType {}
  public struct EllipticalGradient: KnownViewType {}
  public struct EmptyView: KnownViewType {}
  public struct Gauge: KnownViewType {}
  public struct Image: KnownViewType {}
  public struct Label: KnownViewType {}
  public struct LinearGradient: KnownViewType {}
  public struct Link: KnownViewType {}
  public struct MultiDatePicker: KnownViewType {}
  public struct OutlineGroup: KnownViewType {}
  public struct PasteButton: KnownViewType {}
  public struct ProgressView: KnownViewType {}
  public struct RadialGradient: KnownViewType {}
  public struct RenameButton: KnownViewType {}
  public struct SecureField: KnownViewType {}
  public struct Shape: KnownViewType {}
  public struct ShareLink: KnownViewType {}
  public struct Slider: KnownViewType {}
  public struct Spacer: KnownViewType {}
  public struct Stepper: KnownViewType {}
  public struct Text: KnownViewType {}
  public struct TextEditor: KnownViewType {}
  public struct TextField: KnownViewType {}
  public struct TimelineView: KnownViewType {}
  public struct Toggle: KnownViewType {}
  public struct ViewModifierContent: KnownViewType {}
}

// Containers.
extension ViewType {
  public struct DisclosureGroup: KnownViewType, MultipleViewContent {}
  public struct ForEach: KnownViewType, MultipleViewContent {}
  public struct Form: KnownViewType, MultipleViewContent {}
  public struct Grid: KnownViewType, MultipleViewContent {}
  public struct GridRow: KnownViewType, MultipleViewContent {}
  public struct Group: KnownViewType, MultipleViewContent {}
  public struct GroupBox: KnownViewType, MultipleViewContent {}
  public struct HSplitView: KnownViewType, MultipleViewContent {}
  public struct HStack: KnownViewType, MultipleViewContent {}
  public struct LabeledContent: KnownViewType, MultipleViewContent {}
  public struct LazyHGrid: KnownViewType, MultipleViewContent {}
  public struct LazyHStack: KnownViewType, MultipleViewContent {}
  public struct LazyVGrid: KnownViewType, MultipleViewContent {}
  public struct LazyVStack: KnownViewType, MultipleViewContent {}
  public struct List: KnownViewType, MultipleViewContent {}
  public struct Menu: KnownViewType, MultipleViewContent {}
  public struct Picker: KnownViewType, MultipleViewContent {}
  public struct Section: KnownViewType, MultipleViewContent {}
  public struct TabView: KnownViewType, MultipleViewContent {}
  public struct TupleView: KnownViewType, MultipleViewContent {}
  public struct VSplitView: KnownViewType, MultipleViewContent {}
  public struct VStack: KnownViewType, MultipleViewContent {}
  public struct ViewThatFits: KnownViewType, MultipleViewContent {}
  public struct ZStack: KnownViewType, MultipleViewContent {}
}

// Views that usually hold one child.
extension ViewType {
  public struct AnyView: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct ControlGroup: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct GeometryReader: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct NavigationLink: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct NavigationSplitView: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct NavigationStack: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct NavigationView: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct ScrollView: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct ScrollViewReader: KnownViewType, SingleViewContent, MultipleViewContent {}
}

// What modifiers bring.
extension ViewType {
  public struct ActionSheet: KnownViewType {}
  public struct Alert: KnownViewType {}
  public struct AlertButton: KnownViewType {}
  public struct ConfirmationDialog: KnownViewType {}
  public struct ContextMenu: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct NavigationDestination: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct Overlay: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct Popover: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct SafeAreaInset: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct Sheet: KnownViewType, SingleViewContent, MultipleViewContent {}
  public struct SwipeActions: KnownViewType, SingleViewContent, MultipleViewContent {}
  public typealias FullScreenCover = Sheet

  public struct Toolbar: KnownViewType {
    public struct Item: KnownViewType, SingleViewContent, MultipleViewContent {
      public static var typePrefix: String { "ToolbarItem" }
    }

    public struct ItemGroup: KnownViewType, SingleViewContent, MultipleViewContent {
      public static var typePrefix: String { "ToolbarItemGroup" }
    }
  }
}

extension ViewType {
  /// The views that a control hands to its style.
  public enum StyleConfiguration {
    public struct Label: KnownViewType {
      public static var typePrefix: String { "StyleConfigurationLabel" }
    }

    public struct Content: KnownViewType {
      public static var typePrefix: String { "StyleConfigurationContent" }
    }

    public struct Title: KnownViewType {
      public static var typePrefix: String { "StyleConfigurationTitle" }
    }

    public struct Icon: KnownViewType {
      public static var typePrefix: String { "StyleConfigurationIcon" }
    }

    public struct CurrentValueLabel: KnownViewType {
      public static var typePrefix: String { "StyleConfigurationCurrentValueLabel" }
    }
  }
}
