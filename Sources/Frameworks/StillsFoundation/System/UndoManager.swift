import Foundation

/// Stacks of actions to undo and redo. An action registered outside a group is a step by itself.
open class UndoManager: NSObject {
  private struct Step {
    var name: String = ""
    var actions: [() -> Void] = []
  }

  open var levelsOfUndo: Int = 0
  open var groupsByEvent: Bool = true
  public private(set) var groupingLevel: Int = 0
  public private(set) var isUndoing: Bool = false
  public private(set) var isRedoing: Bool = false
  private var undoSteps: [Step] = []
  private var redoSteps: [Step] = []
  private var openStep: Step = Step()
  private var disabledCount: Int = 0

  open var canUndo: Bool { !undoSteps.isEmpty }
  open var canRedo: Bool { !redoSteps.isEmpty }
  open var undoActionName: String { undoSteps.last?.name ?? "" }
  open var redoActionName: String { redoSteps.last?.name ?? "" }
  open var isUndoRegistrationEnabled: Bool { disabledCount == 0 }

  open func disableUndoRegistration() { disabledCount += 1 }
  open func enableUndoRegistration() { disabledCount = max(0, disabledCount - 1) }
  open func removeAllActions() {
    undoSteps = []
    redoSteps = []
  }
  open func beginUndoGrouping() { groupingLevel += 1 }

  open func endUndoGrouping() {
    groupingLevel = max(0, groupingLevel - 1)
    guard groupingLevel == 0 else { return }
    defer { openStep = Step() }
    guard !openStep.actions.isEmpty else { return }
    if isUndoing { return redoSteps.append(openStep) }
    if !isRedoing { redoSteps = [] }
    undoSteps = (undoSteps + [openStep]).suffix(levelsOfUndo > 0 ? levelsOfUndo : .max)
  }

  public func registerUndo<Target: AnyObject>(
    withTarget target: Target, handler: @escaping (Target) -> Void
  ) {
    guard isUndoRegistrationEnabled else { return }
    beginUndoGrouping()
    openStep.actions.append { [weak target] in target.map(handler) }
    endUndoGrouping()
  }

  open func setActionName(_ name: String) {
    if groupingLevel > 0 {
      openStep.name = name
    } else if canUndo {
      undoSteps[undoSteps.count - 1].name = name
    }
  }

  open func undo() {
    isUndoing = true
    run(undoSteps.popLast())
    isUndoing = false
  }

  open func redo() {
    isRedoing = true
    run(redoSteps.popLast())
    isRedoing = false
  }

  private func run(_ step: Step?) {
    guard let step else { return }
    beginUndoGrouping()
    openStep.name = step.name
    for action in step.actions.reversed() { action() }
    endUndoGrouping()
  }
}
