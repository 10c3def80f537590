import StillsLook

/// The search field of a navigation bar, with its scopes.
struct SearchBar: View {
  let field: SearchField

  var body: some View {
    VStack(spacing: Look.current.searchBar.spacing) {
      HStack(spacing: Look.current.searchBar.spacing) {
        box
        if field.isActive { Button(action: { field.dismiss() }) { Text(verbatim: "Cancel") } }
      }
      if field.isActive, field.extras.showsScopesWithoutText || !text.isEmpty {
        field.extras.scopes
      }
    }
    .font(.body)
    .lineLimit(1)
    .padding(.top, field.hidesTitle ? Look.current.searchBar.topWithoutTitle : 1)
    .padding(.bottom, Look.current.searchBar.bottom)
  }

  private var text: String { field.text.wrappedValue }

  private var box: some View {
    HStack(spacing: Look.current.searchBar.contentSpacing) {
      Image(systemName: "magnifyingglass").foregroundStyle(.secondary)
      field.tokens.foregroundStyle(.white).padding(.horizontal, Look.current.searchBar.tokenPadding)
        .padding(.vertical, 1)
        .background(
          Color.gray, in: RoundedRectangle(cornerRadius: Look.current.searchBar.tokenCornerRadius))
      if text.isEmpty {
        (field.prompt?.unstyled ?? Text(verbatim: "Search")).foregroundStyle(.secondary)
      } else {
        Text(verbatim: text)
      }
      Spacer(minLength: 0)
      if !text.isEmpty { Image(systemName: "xmark.circle.fill").foregroundStyle(.secondary) }
    }
    .padding(Look.current.searchBar.fieldPadding)
    .frame(minHeight: Look.current.searchBar.fieldHeight)
    .background(
      Color(system: .tertiaryFill),
      in: RoundedRectangle(cornerRadius: Look.current.searchBar.cornerRadius)
    )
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
