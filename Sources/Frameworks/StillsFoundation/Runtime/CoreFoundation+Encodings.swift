// swift-format-ignore-file: AlwaysUseLowerCamelCase

import CoreGraphics
import Foundation

public typealias CFStringEncoding = UInt32

public let kCFStringEncodingInvalidId: CFStringEncoding = 0xFFFF_FFFF

/// Core Foundation's numbers, from CFStringEncodingExt.h, for the encodings that Foundation has.
private let encodings: [(number: CFStringEncoding, encoding: String.Encoding, names: [String])] = [
  (0x0800_0100, .utf8, ["utf-8", "utf8"]), (0x0100, .utf16, ["utf-16"]),
  (0x1000_0100, .utf16BigEndian, ["utf-16be"]), (0x1400_0100, .utf16LittleEndian, ["utf-16le"]),
  (0x0600, .ascii, ["us-ascii", "ascii"]), (0x0201, .isoLatin1, ["iso-8859-1", "latin1"]),
  (0x0202, .isoLatin2, ["iso-8859-2"]), (0x0500, .windowsCP1252, ["windows-1252"]),
  (0x0501, .windowsCP1250, ["windows-1250"]), (0x0502, .windowsCP1251, ["windows-1251"]),
  (0x0420, .shiftJIS, ["shift_jis"]), (0x0920, .japaneseEUC, ["euc-jp"]),
]

public func CFStringConvertIANACharSetNameToEncoding(_ name: CFString!) -> CFStringEncoding {
  encodings.first { $0.names.contains(name.lowercased()) }?.number ?? kCFStringEncodingInvalidId
}

public func CFStringConvertEncodingToNSStringEncoding(_ number: CFStringEncoding) -> UInt {
  encodings.first { $0.number == number }?.encoding.rawValue ?? UInt(number | 0x8000_0000)
}
