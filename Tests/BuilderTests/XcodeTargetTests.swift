import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

final class XcodeTargetTests: XCTestCase {
  private static let pbxproj: String = #"""
    { rootObject = P; objects = {
      P = {isa = PBXProject; mainGroup = G; targets = (APP, ZIP, SHARE); };
      G = {isa = PBXGroup; children = (SYNC, WORDS, ZIPC, ZIPH, LOOSE, MADE); sourceTree = "<group>"; };
      SYNC = {isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (X1, X3); sourceTree = "<group>"; };
      WORDS = {isa = PBXFileSystemSynchronizedRootGroup; path = Words; exceptions = (X2); sourceTree = "<group>"; };
      X1 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = APP; membershipExceptions = ("/Localized: Old.strings"); };
      X2 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = APP; membershipExceptions = ("/Localized: Deep/Shop.strings"); };
      X3 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = SHARE; membershipExceptions = (View.swift); };
      ZIPC = {isa = PBXFileReference; path = Zip/zip.c; sourceTree = "<group>"; };
      ZIPH = {isa = PBXFileReference; path = Zip/api/zip.h; sourceTree = "<group>"; };
      LOOSE = {isa = PBXFileReference; path = Loose/loose.h; sourceTree = "<group>"; };
      MADE = {isa = PBXFileReference; path = Strings.swift; sourceTree = "<group>"; };
      SQL = {isa = PBXFileReference; path = usr/lib/libsqlite3.0.tbd; sourceTree = SDKROOT; };
      B1 = {isa = PBXBuildFile; fileRef = ZIPC; };
      B2 = {isa = PBXBuildFile; fileRef = ZIPH; settings = {ATTRIBUTES = (Public); }; };
      B3 = {isa = PBXBuildFile; fileRef = SQL; };
      B4 = {isa = PBXBuildFile; fileRef = MADE; };
      ZS = {isa = PBXSourcesBuildPhase; files = (B1); };
      ZH = {isa = PBXHeadersBuildPhase; files = (B2); };
      AS = {isa = PBXSourcesBuildPhase; files = (B4); };
      AF = {isa = PBXFrameworksBuildPhase; files = (B3); };
      GEN = {isa = PBXShellScriptBuildPhase; name = Words; shellScript = "if which swiftgen; then\n swiftgen\nfi"; };
      KEYS = {isa = PBXShellScriptBuildPhase; name = Keys; shellScript = "./keys.sh\n"; outputPaths = ("$(SRCROOT)/App/Keys.swift"); };
      DEP = {isa = PBXTargetDependency; target = ZIP; };
      APP = {
        isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application"; dependencies = (DEP);
        buildPhases = (GEN, KEYS, AS, AF); fileSystemSynchronizedGroups = (SYNC); buildConfigurationList = AL;
      };
      ZIP = {isa = PBXNativeTarget; name = Zip; productType = "com.apple.product-type.framework"; buildPhases = (ZS, ZH); };
      SHARE = {isa = PBXNativeTarget; name = Share; productType = "com.apple.product-type.app-extension"; };
      AL = {isa = XCConfigurationList; buildConfigurations = (AD); };
      AD = {isa = XCBuildConfiguration; name = Debug; buildSettings = {
        EXCLUDED_SOURCE_FILE_NAMES = "Flavour*.swift"; INCLUDED_SOURCE_FILE_NAMES = "\"Flavour $(CONFIGURATION).swift\"";
        SWIFT_OBJC_BRIDGING_HEADER = "App/Bridge.h"; HEADER_SEARCH_PATHS = ("$(SRCROOT)/Vendor/**");
        GCC_PREPROCESSOR_DEFINITIONS = ("DEBUG=1", "$(inherited)"); OTHER_CFLAGS = "-DFAST"; OTHER_LDFLAGS = ("-ObjC", "-lz", "-ld_classic");
        GCC_C_LANGUAGE_STANDARD = gnu17; STRING_CATALOG_GENERATE_SYMBOLS = YES;
      }; };
    }; }
    """#

  private func sample() throws -> Sample {
    let empty = [
      "App/Flavour Debug.swift", "App/Flavour Release.swift", "App/Bridge.h", "App/C/hash.c",
      "App/en.lproj/Old.strings",
      "Words/Deep/de.lproj/Shop.strings", "Words/Deep/de.lproj/Other.strings", "Zip/zip.c",
      "Zip/api/zip.h",
      "Loose/loose.h", "Vendor/include/v.h",
    ]
    let sample = try Sample(Dictionary(uniqueKeysWithValues: empty.map { ($0, "") }))
    try sample.write([
      "App.xcodeproj/project.pbxproj": Self.pbxproj,
      "App/View.swift": previewFile(importing: "Zip"),
    ])
    return sample
  }

  func testMembersFollowExceptionsAndSettings() throws {
    let sample = try sample()
    let project = try sample.read()
    let app = try project.module("App")
    XCTAssertEqual(sample.paths(app.sources), ["App/Flavour Debug.swift", "App/View.swift"])
    XCTAssertEqual(app.destinations, ["de.lproj/Shop.strings"])
    XCTAssertFalse(app.extendsTypesWithAssets)
    XCTAssertTrue(app.generatesStringSymbols)
    XCTAssertEqual(project.countedModules, ["App"], "the extension's one preview is the app's")
  }

  func testCCodeIsDescribed() throws {
    let sample = try sample()
    let project = try sample.read()
    let code = try project.module("App").c
    XCTAssertEqual(
      try sample.paths(code.sources + [XCTUnwrap(code.bridgingHeader)]),
      ["App/C/hash.c", "App/Bridge.h"])
    XCTAssertEqual(sample.paths(code.searchPaths), ["Vendor", "Vendor/include"])
    XCTAssertEqual(
      sample.paths(code.mappedHeaders), ["App/Bridge.h", "Loose/loose.h", "Zip/api/zip.h"])
    XCTAssertEqual(code.definitions, ["DEBUG=1", "FAST"])
    XCTAssertEqual(code.libraries, ["sqlite3", "z"])
    XCTAssertEqual(code.cStandard, "gnu17")

    let zip = try project.module("Zip")
    XCTAssertEqual(zip.kind, .c)
    XCTAssertEqual(
      sample.paths(zip.c.publicHeaders + zip.c.publicSearchPaths), ["Zip/api/zip.h", "Zip/api"])
  }

  func testAnAbsentSourceNamesItsScript() throws {
    let sample = try sample()
    let errors = try sample.read().errors(relativeTo: sample.root)
    XCTAssertEqual(errors.map(\.file), ["Strings.swift", "App/Keys.swift"])
    XCTAssertEqual(
      errors.map {
        $0.message.replacing("App lists this file, but it is not on the disk. ", with: "")
      },
      [
        "It may come from the script \"Words\", which runs SwiftGen, and scripts don't run here. Run `swiftgen` first, or commit the file",
        "It comes from the script \"Keys\", and scripts don't run here. Run `./keys.sh` first, or commit the file",
      ])
  }
}
