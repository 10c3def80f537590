import SwiftSyntax

/// The frameworks that on iOS come with Foundation, UIKit or SwiftUI. Here only a file that uses one pays for it.
enum ImpliedImports {
  /// How their names begin.
  private static let prefixes: [String: [String]] = [
    "CoreData": [
      "NSManagedObject", "NSFetch", "NSPersistent", "NSEntityDescription", "NSBatch", "NSMerge",
      "NSInMemoryStoreType", "managedObjectContext", "FetchedResults", "SectionedFetch",
      "FetchRequest",
    ],
    "UserNotifications": [
      "UNUserNotification", "UNNotification", "UNMutableNotification", "UNAuthorization",
      "UNCalendarNotification", "UNTimeIntervalNotification", "UNTextInputNotification",
    ],
    "CoreImage": ["CIImage", "CIFilter", "CIContext", "CIColor", "CIVector", "kCIInput"],
    "Security": [
      "SecTrust", "SecKey", "SecCertificate", "SecPolicy", "SecIdentity", "serverTrust",
    ],
    "ImageIO": ["CGImageSource", "CGImageDestination", "CGImageProperty", "kCGImage"],
    "CoreText": [
      "CTFontCreate", "CTFontCopy", "CTFontGet", "CTFontDescriptor", "CTLine", "CTFrame",
    ],
  ]

  /// On iOS a file also sees UIKit if it imports a framework that does.
  private static let commonUIKitTypes: [String] = [
    "UIView", "UIImage", "UIColor", "UIFont", "UIApplication", "UIDevice", "UIScreen", "UIWindow",
    "UINavigationController", "UIEdgeInsets", "UIProgressView", "UIActivityIndicatorView",
    "UILabel", "UIButton", "UIControl", "UIScrollView", "UIBezierPath", "CGDataProvider", "CGFont",
  ]

  static func modules(of file: SourceFileSyntax, bytes: [UInt8]) -> [String] {
    // UIKit has the macro too on iOS.
    let previews = bytes.holds("#Preview") && bytes.holds("import UIKit") ? ["SwiftUI"] : []
    var prefixes = prefixes
    if !bytes.holds("import SwiftUI") { prefixes["UIKit"] = commonUIKitTypes }
    return previews
      + prefixes.filter { _, prefixes in
        prefixes.contains(where: bytes.holds)
          && file.tokens(viewMode: .sourceAccurate).contains { isName($0, among: prefixes) }
      }.keys.sorted()
  }

  private static func isName(_ token: TokenSyntax, among prefixes: [String]) -> Bool {
    guard case .identifier(let name) = token.tokenKind, prefixes.contains(where: name.hasPrefix)
    else { return false }
    // Other libraries have a `FetchRequest` too, but not as a property wrapper.
    return !name.hasPrefix("FetchRequest")
      || token.previousToken(viewMode: .sourceAccurate)?.tokenKind == .atSign
      || token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .leftAngle
  }
}
