extension UTType {
  public static let item: UTType = UTType("public.item", [])
  public static let content: UTType = UTType("public.content", [])
  public static let compositeContent: UTType = UTType("public.composite-content", [.content])
  public static let data: UTType = UTType("public.data", [.item])
  public static let directory: UTType = UTType("public.directory", [.item])
  public static let folder: UTType = UTType("public.folder", [.directory])
  public static let package: UTType = UTType("com.apple.package", [.directory])
  public static let bundle: UTType = UTType("com.apple.bundle", [.directory])
  public static let url: UTType = UTType("public.url", [.data])
  public static let fileURL: UTType = UTType("public.file-url", [.url])
  public static let text: UTType = UTType("public.text", [.data, .content])
  public static let plainText: UTType = UTType("public.plain-text", [.text], "txt", "text/plain")
  public static let utf8PlainText: UTType = UTType("public.utf8-plain-text", [.plainText])
  public static let utf16PlainText: UTType = UTType("public.utf16-plain-text", [.plainText])
  public static let delimitedText: UTType = UTType("public.delimited-values-text", [.text])
  public static let commaSeparatedText: UTType = UTType(
    "public.comma-separated-values-text", [.delimitedText], "csv", "text/csv")
  public static let tabSeparatedText: UTType = UTType(
    "public.tab-separated-values-text", [.delimitedText], "tsv", "text/tab-separated-values")
  public static let rtf: UTType = UTType("public.rtf", [.text], "rtf", "text/rtf")
  public static let html: UTType = UTType("public.html", [.text], "html", "text/html")
  public static let xml: UTType = UTType("public.xml", [.text], "xml", "application/xml")
  public static let yaml: UTType = UTType("public.yaml", [.text], "yml", "application/x-yaml")
  public static let json: UTType = UTType("public.json", [.text], "json", "application/json")
  public static let log: UTType = UTType("public.log", [.item], "log")
  public static let sourceCode: UTType = UTType("public.source-code", [.plainText])
  public static let swiftSource: UTType = UTType("public.swift-source", [.sourceCode], "swift")
  public static let propertyList: UTType = UTType("com.apple.property-list", [.data], "plist")
  public static let pdf: UTType = UTType(
    "com.adobe.pdf", [.data, .compositeContent], "pdf", "application/pdf")
  public static let epub: UTType = UTType(
    "org.idpf.epub-container", [.data, .compositeContent], "epub", "application/epub+zip")
  public static let image: UTType = UTType("public.image", [.data, .content])
  public static let jpeg: UTType = UTType("public.jpeg", [.image], "jpeg", "image/jpeg")
  public static let png: UTType = UTType("public.png", [.image], "png", "image/png")
  public static let gif: UTType = UTType("com.compuserve.gif", [.image], "gif", "image/gif")
  public static let tiff: UTType = UTType("public.tiff", [.image], "tiff", "image/tiff")
  public static let bmp: UTType = UTType("com.microsoft.bmp", [.image], "bmp", "image/bmp")
  public static let svg: UTType = UTType("public.svg-image", [.image], "svg", "image/svg+xml")
  public static let heic: UTType = UTType("public.heic", [.image], "heic", "image/heic")
  public static let heif: UTType = UTType("public.heif", [.image], "heif", "image/heif")
  public static let webP: UTType = UTType("org.webmproject.webp", [.image], "webp", "image/webp")
  public static let rawImage: UTType = UTType("public.camera-raw-image", [.image])
  public static let livePhoto: UTType = UTType("com.apple.live-photo", [])
  public static let audiovisualContent: UTType = UTType(
    "public.audiovisual-content", [.data, .content])
  public static let movie: UTType = UTType("public.movie", [.audiovisualContent])
  public static let video: UTType = UTType("public.video", [.movie])
  public static let audio: UTType = UTType("public.audio", [.audiovisualContent])
  public static let quickTimeMovie: UTType = UTType(
    "com.apple.quicktime-movie", [.movie], "mov", "video/quicktime")
  public static let mpeg4Movie: UTType = UTType("public.mpeg-4", [.movie], "mp4", "video/mp4")
  public static let mpeg4Audio: UTType = UTType("public.mpeg-4-audio", [.audio], "m4a", "audio/mp4")
  public static let mp3: UTType = UTType("public.mp3", [.audio], "mp3", "audio/mpeg")
  public static let wav: UTType = UTType(
    "com.microsoft.waveform-audio", [.audio], "wav", "audio/vnd.wave")
  public static let aiff: UTType = UTType("public.aiff-audio", [.audio], "aiff", "audio/aiff")
  public static let archive: UTType = UTType("public.archive", [.data])
  public static let zip: UTType = UTType("public.zip-archive", [.archive], "zip", "application/zip")
  public static let gzip: UTType = UTType(
    "org.gnu.gnu-zip-archive", [.archive], "gz", "application/x-gzip")
  public static let spreadsheet: UTType = UTType("public.spreadsheet", [.content])
  public static let presentation: UTType = UTType("public.presentation", [.compositeContent])
  public static let database: UTType = UTType("public.database", [])
  public static let contact: UTType = UTType("public.contact", [])
  public static let vCard: UTType = UTType("public.vcard", [.text, .contact], "vcf", "text/vcard")
  public static let calendarEvent: UTType = UTType("public.calendar-event", [])
  public static let font: UTType = UTType("public.font", [])
  public static let usdz: UTType = UTType(
    "com.pixar.universal-scene-description-mobile", [.data], "usdz", "model/vnd.usdz+zip")
  public static let pkcs12: UTType = UTType(
    "com.rsa.pkcs-12", [.data], "p12", "application/x-pkcs12")
  public static let x509Certificate: UTType = UTType(
    "public.x509-certificate", [.data], "cer", "application/x-x509-ca-cert")
  public static let ico: UTType = UTType(
    "com.microsoft.ico", [.image], "ico", "image/vnd.microsoft.icon")
  public static let icns: UTType = UTType("com.apple.icns", [.image], "icns")
  public static let avi: UTType = UTType("public.avi", [.movie], "avi", "video/avi")
  public static let mpeg: UTType = UTType("public.mpeg", [.movie], "mpg", "video/mpeg")
  public static let mpeg2Video: UTType = UTType(
    "public.mpeg-2-video", [.video], "m2v", "video/mpeg2")
  public static let midi: UTType = UTType("public.midi-audio", [.audio], "midi", "audio/midi")
  public static let playlist: UTType = UTType("public.playlist", [])
  public static let m3uPlaylist: UTType = UTType(
    "public.m3u-playlist", [.text, .playlist], "m3u", "audio/mpegurl")
  public static let script: UTType = UTType("public.script", [.sourceCode])
  public static let javaScript: UTType = UTType(
    "com.netscape.javascript-source", [.script], "js", "text/javascript")
  public static let shellScript: UTType = UTType("public.shell-script", [.script], "sh")
  public static let pythonScript: UTType = UTType(
    "public.python-script", [.script], "py", "text/x-python-script")
  public static let css: UTType = UTType("public.css", [.text], "css", "text/css")
  public static let rtfd: UTType = UTType("com.apple.rtfd", [.package, .compositeContent], "rtfd")
  public static let flatRTFD: UTType = UTType("com.apple.flat-rtfd", [.data, .compositeContent])
  public static let webArchive: UTType = UTType(
    "com.apple.webarchive", [.data, .compositeContent], "webarchive", "application/x-webarchive")
  public static let message: UTType = UTType("public.message", [])
  public static let emailMessage: UTType = UTType("public.email-message", [.message])
  public static let xmlPropertyList: UTType = UTType(
    "com.apple.xml-property-list", [.xml, .propertyList])
  public static let binaryPropertyList: UTType = UTType(
    "com.apple.binary-property-list", [.propertyList])
  public static let executable: UTType = UTType("public.executable", [])
  public static let application: UTType = UTType("com.apple.application", [.executable])
  public static let symbolicLink: UTType = UTType("public.symlink", [.item])
  public static let bookmark: UTType = UTType("public.bookmark", [])
  public static let bz2: UTType = UTType(
    "public.bzip2-archive", [.archive], "bz2", "application/x-bzip2")
  public static let appleArchive: UTType = UTType("com.apple.archive", [.archive], "aar")
  public static let tarArchive: UTType = UTType(
    "public.tar-archive", [.archive], "tar", "application/x-tar")
  public static let geoJSON: UTType = UTType(
    "public.geojson", [.json], "geojson", "application/geo+json")
  public static let threeDContent: UTType = UTType("public.3d-content", [.content])

  static let declared: [UTType] = [
    .item, .content, .compositeContent, .data, .directory, .folder, .package, .bundle, .url,
    .fileURL, .text, .plainText, .utf8PlainText, .utf16PlainText, .delimitedText,
    .commaSeparatedText, .tabSeparatedText, .rtf, .html, .xml, .yaml, .json, .log, .sourceCode,
    .swiftSource, .propertyList, .pdf, .epub, .image, .jpeg, .png, .gif, .tiff, .bmp, .svg, .heic,
    .heif, .webP, .rawImage, .livePhoto, .audiovisualContent, .movie, .video, .audio,
    .quickTimeMovie, .mpeg4Movie, .mpeg4Audio, .mp3, .wav, .aiff, .archive, .zip, .gzip,
    .spreadsheet, .presentation, .database, .contact, .vCard, .calendarEvent, .font, .usdz, .pkcs12,
    .x509Certificate, .ico, .icns, .avi, .mpeg, .mpeg2Video, .midi, .playlist, .m3uPlaylist,
    .script, .javaScript, .shellScript, .pythonScript, .css, .rtfd, .flatRTFD, .webArchive,
    .message, .emailMessage, .xmlPropertyList, .binaryPropertyList, .executable, .application,
    .symbolicLink, .bookmark, .bz2, .appleArchive, .tarArchive, .geoJSON, .threeDContent,
  ]
}
