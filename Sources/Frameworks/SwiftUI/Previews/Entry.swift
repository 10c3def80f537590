/// Declares a value in an extension of `EnvironmentValues`, `ContainerValues`, `FocusedValues` or
/// `Transaction`, with no key type to write.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "PreviewMacros", type: "EntryMacro")
