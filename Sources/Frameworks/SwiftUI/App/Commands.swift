/// Items of the menu bar.
@MainActor @preconcurrency
public protocol Commands {
  associatedtype Body: Commands
  @CommandsBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Commands that aren't made of others. Not for use outside Stills.
public protocol _PrimitiveCommands: Commands where Body == Never {}

extension _PrimitiveCommands {
  public var body: Never { return fatalError("\(Self.self) is primitive and has no body") }
}

extension Never: Commands {}

/// The commands that a builder was given.
public struct _CommandList: _PrimitiveCommands {
  package let commands: [any Commands]
}

/// Gathers commands.
@MainActor @resultBuilder
public struct CommandsBuilder {
  public static func buildBlock(_ commands: any Commands...) -> _CommandList {
    _CommandList(commands: commands)
  }
  public static func buildOptional(_ list: _CommandList?) -> _CommandList { list ?? buildBlock() }
  public static func buildEither(first list: _CommandList) -> _CommandList { list }
  public static func buildEither(second list: _CommandList) -> _CommandList { list }
}

/// A menu of the app's own.
public struct CommandMenu<Content: View>: _PrimitiveCommands {
  package let name: Text
  package let content: Content

  public init(_ name: Text, @ViewBuilder content: () -> Content) {
    self.name = name
    self.content = content()
  }

  public init(_ name: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.name = Text(name)
    self.content = content()
  }

  @_disfavoredOverload
  public init(_ name: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.name = Text(name)
    self.content = content()
  }

  @_disfavoredOverload
  public init(_ name: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.name = Text(name)
    self.content = content()
  }

}

/// One of the system's groups of commands.
public enum CommandGroupPlacement: Hashable, Sendable {
  case appInfo, appSettings, systemServices, appVisibility, appTermination, newItem, saveItem,
    importExport, printItem, undoRedo, pasteboard, textEditing, textFormatting, toolbar, sidebar,
    windowSize, windowList, singleWindowList, windowArrangement, help
}

/// Commands in or beside one of the system's groups.
public struct CommandGroup<Content: View>: _PrimitiveCommands {
  package enum Position {
    case before(CommandGroupPlacement)
    case after(CommandGroupPlacement)
    case replacing(CommandGroupPlacement)
  }

  package let position: Position
  package let content: Content

  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    position = .before(group)
    content = addition()
  }

  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    position = .after(group)
    content = addition()
  }

  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    position = .replacing(group)
    content = addition()
  }

}

/// No commands.
public struct EmptyCommands: _PrimitiveCommands { public init() {} }

/// The system's commands for the sidebar.
public struct SidebarCommands: _PrimitiveCommands { public init() {} }

/// The system's commands for the toolbar.
public struct ToolbarCommands: _PrimitiveCommands { public init() {} }

/// The system's commands for the inspector.
public struct InspectorCommands: _PrimitiveCommands { public init() {} }

/// The system's commands for finding and changing text.
public struct TextEditingCommands: _PrimitiveCommands { public init() {} }

/// The system's commands for styling text.
public struct TextFormattingCommands: _PrimitiveCommands { public init() {} }
