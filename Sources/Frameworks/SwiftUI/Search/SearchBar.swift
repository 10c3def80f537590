/// The search field of a navigation bar, with its scopes.
struct SearchBar: View {
  let field: SearchField

  var body: some View {
    VStack(spacing: 12) {
      HStack(spacing: 12) {
        box
        if field.isActive { Button(action: { field.dismiss() }) { Text(verbatim: "Cancel") } }
      }
      if field.isActive, field.extras.showsScopesWithoutText || !text.isEmpty {
        field.extras.scopes
      }
    }
    .font(.body)
    .lineLimit(1)
    .padding(.top, field.hidesTitle ? 4 : 1)
    .padding(.bottom, 15)
  }

  private var text: String { field.text.wrappedValue }

  private var box: some View {
    HStack(spacing: 5) {
      Image(systemName: "magnifyingglass").foregroundStyle(.secondary)
      field.tokens.foregroundStyle(.white).padding(.horizontal, 5).padding(.vertical, 1)
        .background(Color.gray, in: RoundedRectangle(cornerRadius: 4))
      if text.isEmpty {
        (field.prompt?.unstyled ?? Text(verbatim: "Search")).foregroundStyle(.secondary)
      } else {
        Text(verbatim: text)
      }
      Spacer(minLength: 0)
      if !text.isEmpty { Image(systemName: "xmark.circle.fill").foregroundStyle(.secondary) }
    }
    .padding(7)
    .frame(minHeight: 36)
    .background(Color(system: .tertiaryFill), in: RoundedRectangle(cornerRadius: 10))
    .control("SearchField", value: text)
  }
}

extension SearchField {
  /// The list that covers the content during a search, if anything is suggested.
  @MainActor var suggestionList: some View {
    Group(subviews: extras.hidesSuggestions ? nil : extras.suggestions) { rows in
      if !rows.isEmpty { List { rows }.listStyle(.plain) }
    }
  }
}
