import Testing

/// A test for the worker itself to run, so that its children find Swift Testing's types ready.
@Suite struct Rehearsal {
  @Test func run() {
    #expect(String(1) == "1")
  }
}
