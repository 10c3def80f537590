// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A file with one picture in it. On iOS, importing UIKit brings Image I/O with it.
public final class CGImageSource: Sendable {
  fileprivate let data: Data

  fileprivate init(_ data: Data) { self.data = data }
}

public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource?
{
  CGImageSource(Data(referencing: data))
}

public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
  guard url.isFileURL, let path = url.path else { return nil }
  return FileManager.default.contents(atPath: path).map(CGImageSource.init)
}

public func CGImageSourceCreateImageAtIndex(
  _ source: CGImageSource, _ index: Int, _ options: CFDictionary?
) -> CGImage? {
  index == 0 ? UIImage(data: source.data)?.cgImage : nil
}
