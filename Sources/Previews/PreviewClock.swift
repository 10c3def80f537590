/// Runs a preview's asynchronous work, and lets time pass for it.
@MainActor
package protocol PreviewClock {
  /// Finishes the work that is ready, and that which becomes ready within some seconds.
  ///
  /// `settle` is called whenever work has run, and ends the wait by returning false.
  func pass(_ seconds: Double, settle: () -> Bool)
}
