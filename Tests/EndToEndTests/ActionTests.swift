import XCTest

/// The scripts behind the GitHub action.
final class ActionTests: XCTestCase {
  private let scripts: URL = Sandbox.checkout.appendingPathComponent("scripts/github")

  @discardableResult
  private func comment(
    in sandbox: Sandbox, on server: MockGitHub, key: String = "verify",
    token: String = MockGitHub.token
  ) throws -> Outcome {
    let environment = [
      "GITHUB_API_URL": server.address, "GITHUB_SERVER_URL": server.address,
      "GITHUB_REPOSITORY": "team/app",
      "GITHUB_RUN_ID": "5", "GITHUB_EVENT_PATH": "event.json", "STILLS_TOKEN": token,
      "no_proxy": "127.0.0.1",
    ]
    return try sandbox.start(
      ["summary", key], program: scripts.appendingPathComponent("comment"), environment: environment
    ).wait().expect(0)
  }

  func testOneCommentIsKeptUpToDate() throws {
    let server = try MockGitHub(comments: (1...120).map { "Remark \($0)" })
    defer { server.stop() }
    let sandbox = try makeCardProject()
    try sandbox.write(#"{"pull_request": {"number": 7}}"#, to: "event.json")
    func verify(exiting status: Int32) throws {
      try sandbox.write("", to: "summary")
      try sandbox.run(
        "verify",
        environment: ["GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": sandbox.url("summary").path]
      ).expect(status)
      try comment(in: sandbox, on: server)
    }
    try sandbox.edit("Card.swift", "$84.30", "@ada <b>")
    try verify(exiting: 1)
    let first = try XCTUnwrap(server.bodies.last)
    XCTAssert(first.contains("1 changed") && first.contains("/team/app/actions/runs/5"), first)
    XCTAssertFalse(first.contains("@ada") || first.contains("<b>"), first)

    server.comments.withLock { $0.append(MockGitHub.Comment(id: 122, body: "> " + first)) }
    try sandbox.run("accept").expect(0)
    try verify(exiting: 0)
    XCTAssertEqual(server.bodies.count, 122)
    XCTAssert(server.bodies[120].contains("3 passed"), server.bodies[120])
    XCTAssertEqual(server.bodies[121], "> " + first)

    try sandbox.write(String(repeating: "<tr><td>A row</td></tr>\n", count: 9000), to: "summary")
    try comment(in: sandbox, on: server, key: "audit")
    XCTAssertEqual(server.bodies.count, 123)
  }

  func testNoPullRequestOrNoRightToWriteFailsNoJob() throws {
    let server = try MockGitHub(comments: [])
    defer { server.stop() }
    let sandbox = try makeSandbox(["event.json": #"{"ref": "main"}"#, "summary": "Text"])
    XCTAssertEqual(try comment(in: sandbox, on: server).output, "")
    try sandbox.write(#"{"pull_request": {"number": 7}}"#, to: "event.json")
    try comment(in: sandbox, on: server, token: "read-only").expect(0, saying: "::warning")
    XCTAssertEqual(server.bodies, [])
  }

  func testPointersOfGitLFSBecomeTheirFiles() throws {
    let sandbox = try makeSandbox([
      "origin/App/__Snapshots__/a.png": "pixels", "origin/Videos/b.png": "film",
    ])
    let environment = [
      "HOME": sandbox.root.path, "GIT_CONFIG_NOSYSTEM": "1", "SCRIPTS": scripts.path,
    ]
    try sandbox.shell(
      """
      set -e; cd origin; git init -q; git lfs install --local; git lfs track '*.png'; git add .
      git -c user.name=Test -c user.email=test@example.com commit -qm Start
      cd ..; git clone -q "file://$PWD/origin" clone; grep -q git-lfs clone/App/__Snapshots__/a.png
      "$SCRIPTS/pull-lfs" clone/App; mkdir plain; "$SCRIPTS/pull-lfs" plain
      """, environment: environment
    ).expect(0)
    XCTAssertEqual(try sandbox.text("clone/App/__Snapshots__/a.png"), "pixels")
    XCTAssert(try sandbox.text("clone/Videos/b.png").hasPrefix("version "))
  }
}
