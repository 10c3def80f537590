/// The rules of a file's `<style>` elements that select by name, class, id and descent.
struct StyleSheet {
  typealias Declarations = [String: String]

  /// One step of a selector, such as `path.thin`.
  private struct Step {
    var name: String = ""
    var ids: [String] = []
    var classes: [String] = []

    init?(_ text: Substring) {
      var rest = text.drop { $0 == "*" }
      func word(allowing marks: String = "-_") -> String {
        let word = rest.prefix { $0.isLetter || $0.isNumber || marks.contains($0) }
        rest = rest[word.endIndex...]
        return String(word)
      }
      name = word()
      while let mark = rest.popFirst() {
        guard mark == "." || mark == "#" else { return nil }
        // Apple's symbol templates have colons in class names, unescaped.
        if mark == "." { classes.append(word(allowing: "-_:")) } else { ids.append(word()) }
      }
    }

    var specificity: Int { ids.count << 20 + classes.count << 10 + (name.isEmpty ? 0 : 1) }

    func matches(_ element: MarkupElement) -> Bool {
      guard name.isEmpty || name == element.name, ids.allSatisfy({ $0 == element["id"] }) else {
        return false
      }
      return classes.isEmpty || Set(element.classes).isSuperset(of: classes)
    }
  }

  private struct Rule {
    /// From the element outwards.
    var steps: [Step]
    var declarations: Declarations
    var rank: (specificity: Int, order: Int)

    func matches(_ element: MarkupElement) -> Bool {
      guard steps[0].matches(element) else { return false }
      var outer = steps.dropFirst()
      for ancestor in sequence(first: element, next: \.parent).dropFirst() {
        guard let step = outer.first else { break }
        if step.matches(ancestor) { outer.removeFirst() }
      }
      return outer.isEmpty
    }
  }

  /// Filed by a class that they need, or under "", as exported files have thousands of classes.
  private var rules: [String: [Rule]] = [:]
  private(set) var unsupportedSelectors: [String] = []

  init(_ text: String) {
    var rest = Substring(StyleSheet.withoutComments(text))
    var order = 0
    while let open = rest.firstIndex(of: "{") {
      var depth = 0
      let block = rest[open...].prefix { character in
        depth += character == "{" ? 1 : character == "}" ? -1 : 0
        return depth > 0
      }
      let declarations = StyleSheet.declarations(in: block.dropFirst())
      for selector in rest[..<open].split(separator: ",") {
        order += 1
        add(selector, declarations: declarations, order: order)
      }
      rest = rest[block.endIndex...].dropFirst()
    }
  }

  /// An element's attributes, overridden by the sheet and then by its `style`.
  func properties(of element: MarkupElement) -> Declarations {
    var properties = element.attributes
    let candidates = ([""] + element.classes).flatMap { rules[$0] ?? [] }
    for rule in candidates.filter({ $0.matches(element) }).sorted(by: { $0.rank < $1.rank }) {
      properties.merge(rule.declarations) { $1 }
    }
    guard let style = element["style"] else { return properties }
    return properties.merging(StyleSheet.declarations(in: Substring(style))) { $1 }
  }

  private mutating func add(_ selector: Substring, declarations: Declarations, order: Int) {
    let words = selector.split(whereSeparator: \.isWhitespace).reversed()
    let steps = words.compactMap(Step.init)
    guard let subject = steps.first, steps.count == words.count else {
      return unsupportedSelectors.append(selector.trimmed)
    }
    let rank = (steps.reduce(0) { $0 + $1.specificity }, order)
    rules[subject.classes.first ?? "", default: []].append(
      Rule(steps: steps, declarations: declarations, rank: rank))
  }

  private static func declarations(in text: Substring) -> Declarations {
    var declarations: Declarations = [:]
    for declaration in text.split(separator: ";") {
      guard let colon = declaration.firstIndex(of: ":") else { continue }
      let value = declaration[colon...].dropFirst().prefix { $0 != "!" }
      declarations[declaration[..<colon].trimmed] = value.trimmed
    }
    return declarations
  }

  private static func withoutComments(_ text: String) -> String {
    var result = ""
    var previous: Character = " "
    var isInComment: Bool = false
    for character in text {
      if isInComment ? previous == "*" && character == "/" : previous == "/" && character == "*" {
        if !isInComment { result.removeLast() }
        previous = " "
        isInComment = !isInComment
        continue
      }
      if !isInComment { result.append(character) }
      previous = character
    }
    return result
  }
}

extension MarkupElement {
  fileprivate var classes: [String] {
    self["class"]?.split(whereSeparator: \.isWhitespace).map(String.init) ?? []
  }
}
