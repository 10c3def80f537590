import SwiftUI

public protocol IntentResult: Sendable {
  associatedtype Value: _IntentValue = Never

  var value: Value? { get }
}

public protocol ReturnsValue<Value>: IntentResult {}
public protocol OpensIntent: IntentResult {}
public protocol ProvidesDialog: IntentResult {}
public protocol ShowsSnippetView: IntentResult {}
public protocol ShowsSnippetIntent: IntentResult {}

/// Marks a result with a view, which only Siri shows.
public struct _SnippetViewContainer {}

public struct IntentResultContainer<Value: _IntentValue, OpensAppIntent, Snippet, Dialog>:
  ReturnsValue, OpensIntent, ShowsSnippetIntent, @unchecked Sendable
{
  public var value: Value?
  public var opensIntent: (any AppIntent)?
  public var dialog: IntentDialog?
}

extension IntentResultContainer: ProvidesDialog where Dialog == IntentDialog {}
extension IntentResultContainer: ShowsSnippetView where Snippet == _SnippetViewContainer {}

extension IntentResult {
  public static func result(
    opensIntent: (any AppIntent)? = nil, actionButtonIntent: (any AppIntent)? = nil,
    snippetIntent: (any SnippetIntent)? = nil
  ) -> Self where Self == IntentResultContainer<Never, Never, Never, Never> {
    Self(opensIntent: opensIntent)
  }

  @_disfavoredOverload
  public static func result<Content: View>(
    opensIntent: (any AppIntent)? = nil, view: Content = EmptyView()
  ) -> Self
  where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, Never> {
    Self(opensIntent: opensIntent)
  }

  public static func result(
    opensIntent: (any AppIntent)? = nil, @ViewBuilder content: () -> some View
  ) -> Self where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, Never> {
    Self(opensIntent: opensIntent)
  }

  public static func result(
    opensIntent: (any AppIntent)? = nil, actionButtonIntent: (any AppIntent)? = nil,
    dialog: IntentDialog, snippetIntent: (any SnippetIntent)? = nil
  ) -> Self where Self == IntentResultContainer<Never, Never, Never, IntentDialog> {
    Self(opensIntent: opensIntent, dialog: dialog)
  }

  @_disfavoredOverload
  public static func result<Content: View>(
    opensIntent: (any AppIntent)? = nil, dialog: IntentDialog, view: Content = EmptyView()
  ) -> Self where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, IntentDialog> {
    Self(opensIntent: opensIntent, dialog: dialog)
  }

  public static func result(
    opensIntent: (any AppIntent)? = nil, dialog: IntentDialog, @ViewBuilder content: () -> some View
  ) -> Self where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, IntentDialog> {
    Self(opensIntent: opensIntent, dialog: dialog)
  }

  public static func result<Returned>(
    value: Returned, opensIntent: (any AppIntent)? = nil,
    actionButtonIntent: (any AppIntent)? = nil, snippetIntent: (any SnippetIntent)? = nil
  ) -> Self where Self == IntentResultContainer<Returned, Never, Never, Never> {
    Self(value: value, opensIntent: opensIntent)
  }

  @_disfavoredOverload
  public static func result<Returned, Content: View>(
    value: Returned, opensIntent: (any AppIntent)? = nil, view: Content = EmptyView()
  ) -> Self where Self == IntentResultContainer<Returned, Never, _SnippetViewContainer, Never> {
    Self(value: value, opensIntent: opensIntent)
  }

  public static func result<Returned>(
    value: Returned, opensIntent: (any AppIntent)? = nil, @ViewBuilder content: () -> some View
  ) -> Self where Self == IntentResultContainer<Returned, Never, _SnippetViewContainer, Never> {
    Self(value: value, opensIntent: opensIntent)
  }

  public static func result<Returned>(
    value: Returned, opensIntent: (any AppIntent)? = nil,
    actionButtonIntent: (any AppIntent)? = nil, dialog: IntentDialog,
    snippetIntent: (any SnippetIntent)? = nil
  ) -> Self where Self == IntentResultContainer<Returned, Never, Never, IntentDialog> {
    Self(value: value, opensIntent: opensIntent, dialog: dialog)
  }

  @_disfavoredOverload
  public static func result<Returned, Content: View>(
    value: Returned, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog,
    view: Content = EmptyView()
  ) -> Self
  where Self == IntentResultContainer<Returned, Never, _SnippetViewContainer, IntentDialog> {
    Self(value: value, opensIntent: opensIntent, dialog: dialog)
  }

  public static func result<Returned>(
    value: Returned, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog,
    @ViewBuilder content: () -> some View
  ) -> Self
  where Self == IntentResultContainer<Returned, Never, _SnippetViewContainer, IntentDialog> {
    Self(value: value, opensIntent: opensIntent, dialog: dialog)
  }
}
