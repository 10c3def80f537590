extension Button: Responding {
  package func responder(at node: Node) -> Responder? { Responder(.tap(action), label: label) }
}

extension NavigationLink: Responding {
  package func responder(at node: Node) -> Responder? {
    Responder(.tap { activate(at: node) }, label: label)
  }

  /// In a list that has a selection, a link's value is what its row selects.
  private func activate(at node: Node) {
    guard let value, let list = node.enclosingList, list.selects(value) else { return activate() }
    list.select(value, isToggling: false)
  }
}

extension Link: Responding {
  package func responder(at node: Node) -> Responder? {
    Responder(.tap { node.environment.openURL(destination) }, label: label)
  }
}

extension ShareLink: Responding {
  package func responder(at node: Node) -> Responder? { Responder(.undrawn, label: label) }
}

extension ColorPicker: Responding {
  package func responder(at node: Node) -> Responder? { Responder(.undrawn, label: label) }
}

extension Toggle: Responding {
  package func responder(at node: Node) -> Responder? { Responder(.toggle(isOn), label: label) }
}

extension Menu: Responding {
  package func responder(at node: Node) -> Responder? {
    Responder(.menu(content, primaryAction: primaryAction), label: label)
  }
}

extension TextField: Responding {
  package func responder(at node: Node) -> Responder? { input.responder(label: label) }
}

extension SecureField: Responding {
  package func responder(at node: Node) -> Responder? { input.responder(label: label) }
}

extension TextEditor: Responding {
  package func responder(at node: Node) -> Responder? {
    Responder(.text(TextInput(text: text, axis: .vertical)))
  }
}

extension TextInput {
  @MainActor fileprivate func responder(label: some View) -> Responder {
    Responder(.text(self), label: TupleView((label, prompt)))
  }
}

extension SearchField {
  @MainActor var responder: Responder {
    var input = TextInput(text: text)
    input.onEditingChanged = { if $0 { isPresented.wrappedValue = true } }
    return Responder(.text(input, isSearch: true), label: prompt ?? Text(verbatim: "Search"))
  }
}

extension Slider: Responding {
  package func responder(at node: Node) -> Responder? {
    let response = Responder.Response.value(example: Painter.format(bounds.upperBound)) { text in
      guard let number = Double(text), bounds.contains(number) else { return false }
      let steps = step.map { ((number - bounds.lowerBound) / $0).rounded() * $0 }
      onEditingChanged(true)
      value.wrappedValue = steps.map { min(bounds.lowerBound + $0, bounds.upperBound) } ?? number
      onEditingChanged(false)
      return true
    }
    return Responder(response, label: label)
  }
}

extension DatePicker: Responding {
  package func responder(at node: Node) -> Responder? {
    let response = Responder.Response.value(example: "2025-01-31 14:30") { text in
      guard let date = date(from: text, in: node.environment.calendar),
        minimumDate.map({ date >= $0 }) != false, maximumDate.map({ date <= $0 }) != false
      else { return false }
      selection.wrappedValue = date
      return true
    }
    return Responder(response, label: label)
  }

  /// A day, a time or both. What the text leaves out stays as it is.
  private func date(from text: String, in calendar: Calendar) -> Date? {
    let shape = #/(?:(\d{4})-(\d\d)-(\d\d))?[ T]?(?:(\d?\d):(\d\d))?/#
    guard let (_, year, month, day, hour, minute) = text.wholeMatch(of: shape)?.output,
      (year ?? hour) != nil
    else { return nil }
    var parts = calendar.dateComponents(
      [.year, .month, .day, .hour, .minute], from: selection.wrappedValue)
    parts.year = year.flatMap { Int($0) } ?? parts.year
    parts.month = month.flatMap { Int($0) } ?? parts.month
    parts.day = day.flatMap { Int($0) } ?? parts.day
    parts.hour = hour.flatMap { Int($0) } ?? parts.hour
    parts.minute = minute.flatMap { Int($0) } ?? parts.minute
    return parts.isValidDate(in: calendar) ? calendar.date(from: parts) : nil
  }
}
