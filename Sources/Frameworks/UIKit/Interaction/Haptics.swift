/// A source of haptic feedback, which a picture can't show.
@MainActor @preconcurrency open class UIFeedbackGenerator: NSObject {
  public override init() {}
  public convenience init(view: UIView) { self.init() }

  open func prepare() {}
}

/// Feedback for a collision.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// The weight of an impact.
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  public override init() {}
  public init(style: FeedbackStyle) {}
  public init(style: FeedbackStyle, view: UIView) {}

  open func impactOccurred() {}
  open func impactOccurred(intensity: CGFloat) {}
}

/// Feedback for the outcome of a task.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// An outcome.
  public enum FeedbackType: Int, Sendable { case success, warning, error }

  open func notificationOccurred(_ type: FeedbackType) {}
}

/// Feedback for a changing selection.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  open func selectionChanged() {}
}
