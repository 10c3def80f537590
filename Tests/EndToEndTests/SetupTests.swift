import XCTest

final class SetupTests: XCTestCase {
  func testPinnedFontsAreTheOnesDrawnWith() throws {
    let sandbox = try makeCardProject()
    try sandbox.run("doctor").expect(0, saying: "ok       Toolchain: Swift version", ", 0 of them")
    try sandbox.run("fonts", "pin").expect(0, saying: ".snapshot-fonts")
    XCTAssert(sandbox.exists(".snapshot-fonts/licenses/fonts-inter.txt"))
    XCTAssert(sandbox.exists(".snapshot-fonts/licenses/bootstrap-icons.txt"))
    try sandbox.run("verify").expect(0)
    try sandbox.shell("cd .snapshot-fonts && cp Inter-Bold.otf Inter-Regular.otf").expect(0)
    try sandbox.run("fonts", "pin").expect(0, saying: "already")
    try sandbox.run("verify").expect(1, saying: "other fonts (fonts-inter)", "1 changed")

    try sandbox.append(#"#Preview("Icon") { Image(systemName: "heart") }"#)
    try sandbox.run("record").expect(0)
    try sandbox.shell("cd .snapshot-fonts && cp star.svg heart.svg").expect(0)
    try sandbox.run("verify").expect(1, saying: "(bootstrap-icons)", "changed  Main/Card/Icon")
  }

  func testDoctorNamesEachProblemAndGoesOn() throws {
    let sandbox = try makeSandbox(["snapshot.json": #"{"jbos": 1}"#])
    try sandbox.run("doctor", environment: ["PATH": "/nowhere"])
      .expect(1, saying: "no swiftc on the PATH", "Did you mean 'jobs'?", "ok       Fonts")
  }

  func testThePackageWorksAnywhereAndNamesAnotherToolchain() throws {
    let sandbox = try makeCardProject()
    let elsewhere = try makeSandbox()
    let environment = [
      "STILLS_BUILD": Sandbox.products.path, "CHECKOUT": Sandbox.checkout.path,
      "PLACE": elsewhere.url("a place").path,
    ]
    try sandbox.shell(
      """
      set -e; tarball=$("$CHECKOUT/scripts/package" "$PLACE"); cd "$PLACE"
      tar -xzf "$tarball" --strip-components 1; ln -s bin/snapshot link
      """, environment: environment
    ).expect(0)
    try sandbox.shell("rm -r .stills; \"$PLACE/link\" verify", environment: environment)
      .expect(0, saying: "3 passed")

    try elsewhere.write("Swift version 5.0\n", to: "a place/lib/stills/compiler-version")
    try sandbox.shell("\"$PLACE/link\" verify", environment: environment)
      .expect(2, saying: "built with Swift version 5.0, but the swiftc on the PATH is Swift")
    try elsewhere.write("other", to: "a place/bin/snapshot")
    try sandbox.shell("\"$CHECKOUT/scripts/install\" \"$PLACE\"", environment: environment)
      .expect(2, saying: "is another program")
  }
}
