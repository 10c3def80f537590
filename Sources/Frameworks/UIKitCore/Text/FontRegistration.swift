// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsSupport
import StillsTypesetter

/// How long a registered font lasts; here, always for the process.
public enum CTFontManagerScope: UInt32, Sendable { case none, process, persistent, session, user }

/// The bytes of a file.
public final class CGDataProvider: Sendable {
  fileprivate let path: String?
  fileprivate let data: Data?

  public init?(data: CFData) {
    path = nil
    self.data = data as Data
  }

  public init?(url: CFURL) {
    guard let path = url.path, FileManager.default.fileExists(atPath: path) else { return nil }
    self.path = path
    data = nil
  }
}

/// A font that is waiting to be registered.
public final class CGFont: Sendable {
  fileprivate let provider: CGDataProvider

  public init?(_ provider: CGDataProvider) { self.provider = provider }

  public var postScriptName: CFString? {
    guard
      let path = provider.path ?? provider.data.flatMap(FontLibrary.shared.registeredFile(holding:))
    else {
      Diagnostics.warn("A font that is made from bytes, and is in no bundle, has no name")
      return nil
    }
    return FontLibrary.postScriptName(ofFileAt: path)
  }
}

@discardableResult
public func CTFontManagerRegisterFontsForURL(
  _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  register(url.path ?? "", error)
}

/// A font given as bytes is left alone: the bundles' fonts are all registered already, and any
/// other is named in a warning where it is used.
@discardableResult
public func CTFontManagerRegisterGraphicsFont(
  _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  font.provider.path.map { register($0, error) } ?? true
}

private func register(_ path: String, _ failure: UnsafeMutablePointer<Unmanaged<CFError>?>?) -> Bool
{
  do {
    try FontLibrary.shared.register(fileAt: path)
    return true
  } catch {
    Diagnostics.warn("The font \(URL(filePath: path).lastPathComponent) could not be registered")
    let details = [NSLocalizedDescriptionKey: error.description]
    failure?.pointee = .passRetained(NSError(domain: "CTFontManager", code: 103, userInfo: details))
    return false
  }
}
