/// An Xcode project with one of everything that the reader has to understand.
enum SampleXcodeProject {
  static let preview: String = "import Kit\nimport Parts\n#Preview { A() }"

  static let files: [String: String] = [
    "Shop.xcodeproj/project.pbxproj": pbxproj,
    "Base.xcconfig":
      "#include \"More.xcconfig\"\r\nFLAVOUR[sdk=iphone*] = BETA // note\r\nFLAVOUR[sdk=macosx*] = MAC\r\n",
    "More.xcconfig":
      "\u{FEFF}SWIFT_ACTIVE_COMPILATION_CONDITIONS = SHARED\nMARKETING_VERSION = 2.1;",
    "App/Café View.swift": preview, "App/Mac.swift": "", "App/Unlisted.swift": "",
    "App/de.lproj/Localizable.strings": "", "App/Data/Deep/a.json": "",
    "App/Info.plist": """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict><key>Flavour</key><string>$(FLAVOUR)-${PRODUCT_NAME:lower}</string></dict></plist>
    """,
    "Synced/Kept.swift": "", "Synced/Dropped.swift": "", "Synced/Fonts/Brand.ttf": "",
    "Synced/Assets.xcassets/Brand.colorset/Contents.json": "{}",
    "Widget/Widget.swift": preview, "Widget/Shared.swift": "",
    "Kit/Kit.swift": "", "Parts/Sources/Parts/Parts.swift": "#Preview { A() }",
    "Parts/Package.swift": """
    // swift-tools-version: 5.9
    import PackageDescription
    let package = Package(name: "Parts", products: [.library(name: "Parts", targets: ["Parts"])], targets: [.target(name: "Parts")])
    """,
  ]

  static let pbxproj: String = #"""
    // !$*UTF8*$!
    {
      objectVersion = 77;
      rootObject = P /* Project object */;
      objects = {
        P = {isa = PBXProject; mainGroup = G; targets = (APP, KIT, WIDGET, ); buildConfigurationList = PL; developmentRegion = de; };
        G = {isa = PBXGroup; children = (GA, SYNC, WSYNC, KSYNC, CONFIG); sourceTree = "<group>"; };
        GA = {isa = PBXGroup; path = app; children = (GV, STRINGS, DATA); sourceTree = "<group>"; };
        GV = {isa = PBXGroup; name = Views; children = (VIEW, MAC, GONE); sourceTree = "<group>"; };
        VIEW = {isa = PBXFileReference; path = "Caf\U00e9 view.swift"; sourceTree = "<group>"; };
        MAC = {isa = PBXFileReference; path = App/Mac.swift; sourceTree = SOURCE_ROOT; };
        GONE = {isa = PBXFileReference; path = Secrets.swift; sourceTree = "<group>"; };
        DATA = {isa = PBXFileReference; lastKnownFileType = folder; path = Data; sourceTree = "<group>"; };
        CONFIG = {isa = PBXFileReference; path = Base.xcconfig; sourceTree = "<group>"; };
        STRINGS = {isa = PBXVariantGroup; name = Localizable.strings; children = (DE); sourceTree = "<group>"; };
        DE = {isa = PBXFileReference; path = de.lproj/Localizable.strings; sourceTree = "<group>"; };
        KITFILE = {isa = PBXFileReference; path = Kit.framework; sourceTree = BUILT_PRODUCTS_DIR; };
        SYNC = {isa = PBXFileSystemSynchronizedRootGroup; path = Synced; exceptions = (X1); sourceTree = "<group>"; };
        WSYNC = {isa = PBXFileSystemSynchronizedRootGroup; path = Widget; exceptions = (X2); sourceTree = "<group>"; };
        KSYNC = {isa = PBXFileSystemSynchronizedRootGroup; path = Kit; sourceTree = "<group>"; };
        X1 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = APP; membershipExceptions = (Dropped.swift); };
        X2 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = APP; membershipExceptions = (Shared.swift); };
        B1 = {isa = PBXBuildFile; fileRef = VIEW; };
        B2 = {isa = PBXBuildFile; fileRef = MAC; platformFilters = (macos); };
        B3 = {isa = PBXBuildFile; fileRef = GONE; };
        B4 = {isa = PBXBuildFile; fileRef = STRINGS; };
        B5 = {isa = PBXBuildFile; fileRef = DATA; };
        B6 = {isa = PBXBuildFile; fileRef = KITFILE; };
        S = {isa = PBXSourcesBuildPhase; files = (B1, B2, B3); };
        R = {isa = PBXResourcesBuildPhase; files = (B4, B5); };
        F = {isa = PBXFrameworksBuildPhase; files = (B6); };
        LOCAL = {isa = XCLocalSwiftPackageReference; relativePath = Parts; };
        PARTS = {isa = XCSwiftPackageProductDependency; productName = Parts; };
        APP = {
          isa = PBXNativeTarget; name = "My Shop"; productType = "com.apple.product-type.application";
          buildPhases = (S, R, F); fileSystemSynchronizedGroups = (SYNC); buildConfigurationList = AL;
          packageProductDependencies = (PARTS);
        };
        KIT = {
          isa = PBXNativeTarget; name = Kit; productType = "com.apple.product-type.framework";
          productReference = KITFILE; fileSystemSynchronizedGroups = (KSYNC);
        };
        WIDGET = {
          isa = PBXNativeTarget; name = Widget; productType = "com.apple.product-type.app-extension";
          fileSystemSynchronizedGroups = (WSYNC);
        };
        PL = {isa = XCConfigurationList; buildConfigurations = (PD); };
        PD = {isa = XCBuildConfiguration; name = Debug; baseConfigurationReference = CONFIG; buildSettings = {SDKROOT = iphoneos; }; };
        AL = {isa = XCConfigurationList; buildConfigurations = (AR, AD); };
        AR = {isa = XCBuildConfiguration; name = Release; buildSettings = {SWIFT_VERSION = 5.0; }; };
        AD = {isa = XCBuildConfiguration; name = Debug; buildSettings = {
          SWIFT_VERSION = 6.0; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; INFOPLIST_FILE = App/Info.plist;
          SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) $(FLAVOUR)"; OTHER_SWIFT_FLAGS = ("-D", "\"FLAG\"");
          SWIFT_UPCOMING_FEATURE_EXISTENTIAL_ANY = YES; INFOPLIST_KEY_CFBundleDisplayName = Shop;
        }; };
      };
    }
    """#
}
