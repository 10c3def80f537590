/// Small files in the forms that Xcode writes.
enum Samples {
  static let colorSet: String = """
    {
      "colors" : [
        { "color" : { "color-space" : "srgb", "components" : {
            "alpha" : "1.000", "blue" : "0x00", "green" : "0x80", "red" : "0xFF" } },
          "idiom" : "universal" },
        { "appearances" : [ { "appearance" : "luminosity", "value" : "dark" },
                            { "appearance" : "contrast", "value" : "high" } ],
          "color" : { "platform" : "ios", "reference" : "labelColor" }, "idiom" : "universal" },
        { "appearances" : [ { "appearance" : "luminosity", "value" : "dark" } ],
          "color" : { "platform" : "ios", "reference" : "systemIndigoColor" },
          "idiom" : "universal" }
      ]
    }
    """

  static let imageSet: String = """
    { "images" : [
        { "idiom" : "universal", "scale" : "1x" },
        { "filename" : "a@2x.png", "idiom" : "universal", "scale" : "2x" },
        { "filename" : "A@3X.PNG", "idiom" : "universal", "scale" : "3x" },
        { "filename" : "missing.png", "idiom" : "watch", "scale" : "2x" },
        { "appearances" : [ { "appearance" : "luminosity", "value" : "dark" } ],
          "filename" : "dark.png", "idiom" : "universal", "scale" : "2x" } ],
      "properties" : { "template-rendering-intent" : "template" } }
    """

  static let pdf: String = "%PDF-1.3\n1 0 obj << /Type /Page /MediaBox [0 10 24.5 42] >> endobj\n"

  static let strings: String = #"""
    /* A comment with a "quote" */
    "Hello" = "Grüß dich";
    // Another
    plain.key = "a\nb \"c\" \U00e9";
    "%@ has %lld" = "%2$lld hat %1$@";

    """#

  static let stringsDictionary: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
    <plist version="1.0"><dict><key>%@ has %lld files</key><dict>
      <key>NSStringLocalizedFormatKey</key><string>%@: %#@files@, 100%%</string>
      <key>files</key><dict>
        <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
        <key>NSStringFormatValueTypeKey</key><string>lld</string>
        <key>zero</key><string>нет файлов</string>
        <key>one</key><string>%lld файл</string>
        <key>few</key><string>%lld файла</string>
        <key>other</key><string>%lld файлов</string>
      </dict></dict></dict></plist>
    """

  static let stringCatalog: String = """
    { "sourceLanguage" : "en", "version" : "1.0", "strings" : {
      "Color" : { "localizations" : {
        "en-GB" : { "stringUnit" : { "value" : "Colour" } },
        "de" : { "stringUnit" : { "value" : "Farbe" } },
        "zh-Hant" : { "stringUnit" : { "value" : "顏色" } } } },
      "only.english" : { "localizations" : { "en" : { "stringUnit" : { "value" : "English" } } } },
      "tap" : { "localizations" : { "en" : { "variations" : { "device" : {
        "mac" : { "stringUnit" : { "value" : "Click" } },
        "other" : { "stringUnit" : { "value" : "Tap" } } } } } } },
      "%lld days" : { "localizations" : { "en" : { "variations" : { "plural" : {
        "one" : { "stringUnit" : { "value" : "%lld day" } },
        "other" : { "stringUnit" : { "value" : "%lld days" } } } } } } },
      "%@ saw %lld" : { "localizations" : { "en" : {
        "stringUnit" : { "value" : "%#@birds@ seen by %1$@" },
        "substitutions" : { "birds" : { "argNum" : 2, "formatSpecifier" : "lld", "variations" : {
          "plural" : { "one" : { "stringUnit" : { "value" : "%arg bird" } },
                       "other" : { "stringUnit" : { "value" : "%arg birds" } } } } } } } } },
      "loop" : { "localizations" : { "en" : { "stringUnit" : { "value" : "%#@a@" },
        "substitutions" : { "a" : { "stringUnit" : { "value" : "%#@a@%#@a@" } } } } } }
    } }
    """
}
