import StillsLook

/// The search field of a navigation bar, with its scopes.
struct SearchBar: View {
  let field: SearchField

  var body: some View {
    VStack(spacing: Look.current.searchBar.spacing) {
      HStack(spacing: Look.current.searchBar.spacing) {
        box
        if field.isActive { SearchCancelButton(field: field) }
      }
      if field.isActive, field.extras.showsScopesWithoutText || !text.isEmpty {
        field.extras.scopes
      }
    }
    .font(.body)
    .lineLimit(1)
    .padding(.top, field.hidesTitle ? Look.current.searchBar.topWithoutTitle : 1)
    .padding(
      .bottom,
      field.hidesTitle ? Look.current.searchBar.bottomWithoutTitle : Look.current.searchBar.bottom)
  }

  private var text: String { field.text.wrappedValue }

  private var box: some View {
    SearchFieldContent(field: field)
      .padding(.horizontal, Look.current.searchBar.fieldPadding)
      .padding(.vertical, Look.current.button.verticalPadding)
      .frame(minHeight: Look.current.searchBar.fieldHeight)
      .background(
        Color(system: .tertiaryFill),
        in: RoundedRectangle(cornerRadius: Look.current.searchBar.cornerRadius)
      )
      .control("SearchField", value: text)
      .responding(as: field.responder)
  }
}

/// A search field on glass, or the button that stands for it.
struct FloatingSearchField: View {
  @Environment(\.glassItemHeight) private var height: CGFloat
  let field: SearchField

  var body: some View {
    HStack(spacing: Look.current.navigationBar.itemSpacing) {
      Group {
        if field.isMinimized {
          Image(systemName: "magnifyingglass").imageScale(.large).frame(width: height)
        } else {
          SearchFieldContent(field: field).padding(.horizontal, Look.current.glassBar.searchPadding)
        }
      }
      .frame(height: height)
      .onGlass(.bar, in: .capsule)
      .control("SearchField", value: field.text.wrappedValue)
      .responding(as: field.responder)
      if field.isActive { SearchCancelButton(field: field) }
    }
    .font(.body)
    .lineLimit(1)
    .dynamicTypeSize(DynamicTypeSize.inBars)
    .systemLook()
    .notDrawn("searchScopes", field.extras.scopes, if: field.isActive && field.extras.scopes != nil)
  }
}

private struct SearchCancelButton: View {
  @Environment(\.glassItemHeight) private var side: CGFloat
  let field: SearchField

  var body: some View {
    Button {
      field.dismiss()
    } label: {
      if Look.current.hasGlass {
        Image(systemName: "xmark").imageScale(.large).foregroundStyle(Color.primary)
          .frame(width: side, height: side).onGlass(.bar, in: .circle)
      } else {
        Text(verbatim: "Cancel")
      }
    }
    .respondingToTap(role: "Button", named: "Cancel") { field.dismiss() }
  }
}

private struct SearchFieldContent: View {
  let field: SearchField

  var body: some View {
    let text = field.text.wrappedValue
    HStack(spacing: Look.current.searchBar.contentSpacing) {
      Image(systemName: "magnifyingglass").foregroundStyle(
        Look.current.hasGlass ? .primary : .secondary)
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
