import CStillsText

/// The system's libraries that shape, order and break text, and so can move its pixels.
package enum TextLibraries {
  package static var versions: [String: String] {
    ["HarfBuzz": String(cString: stills_harfbuzz_version()), "ICU": String(stills_icu_version())]
  }
}
