import StillsSnapshotModel
import SwiftUI

extension StepRunner {
  func select(_ option: Step.Target, in target: Step.Target?) throws {
    let screen = screen
    let finder = TargetFinder(screen: screen)
    guard let target else { return try select(option, with: finder) }
    // The label of a picker that is a list's rows is only the row above them.
    let isListed = finder.matches(of: option.name, for: .tap).contains {
      $0.element.role == "Option"
    }
    if isListed, !finder.matches(of: target.name, for: .presence).isEmpty {
      return try touch(option, .tap)
    }
    let (control, point) = try finder.reach(target, for: .choice)
    switch control.responder?.response {
    case .choice(let choice): try choose(option, from: choice, of: control)
    case .value(let example, let set):
      guard set(option.name) else {
        throw StepFailure("It takes a value in its range, written as \"\(example)\".")
      }
    case .menu:
      try deliver(Touch(motion: .press, point: point), to: control)
      try settle()
      try touch(option, .tap)
    default:
      guard try control.view?.select(option.name) != true else { return }
      try deliver(Touch(motion: .tap, point: point), to: control)
      try settle()
      try touch(option, .tap)
    }
  }

  /// An option that is in sight is tapped. Any other must belong to just one picker in sight.
  private func select(_ option: Step.Target, with finder: TargetFinder) throws {
    let screen = finder.screen
    let owners = screen.elements.filter { element in
      guard case .choice(let choice) = element.responder?.response, element.isEnabled,
        let area = screen.shownPart(of: element.frame, in: element)
      else { return false }
      return screen.root.hitTest(CGPoint(x: area.midX, y: area.midY))?.isInside(element) == true
        && Self.position(of: option.name, in: titles(of: choice, of: element)) != nil
    }
    guard !owners.isEmpty else { return try touch(option, .tap) }
    let found = owners.map { TargetFinder.Found(element: $0, frame: $0.frame, responds: true) }
    let owner = owners[try finder.choose(option, among: found)]
    if case .choice(let choice) = owner.responder?.response {
      try choose(option, from: choice, of: owner)
    }
  }

  private func choose(
    _ option: Step.Target, from choice: Responder.Choice, of picker: ScreenElement
  )
    throws
  {
    let titles = titles(of: choice, of: picker)
    guard let position = Self.position(of: option.name, in: titles) else {
      let all = titles.compactMap(\.first).prefix(50).map { "\"\($0)\"" }.joined(separator: ", ")
      throw StepFailure("It has no option \"\(option.name)\". The candidates are: \(all).")
    }
    choice.choose(position)
    closeMenu()
  }

  private func titles(of choice: Responder.Choice, of picker: ScreenElement) -> [[String]] {
    let environment = picker.node?.environment ?? host.root.environment
    return choice.options.map { ScreenElement.words(of: $0, in: environment) }
  }

  private static func position(of name: String, in titles: [[String]]) -> Int? {
    titles.firstIndex { $0.contains(name) }
      ?? titles.firstIndex { $0.contains { $0.lowercased() == name.lowercased() } }
  }
}
