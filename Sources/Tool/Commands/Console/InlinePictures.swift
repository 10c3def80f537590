import Foundation

/// The ways in which terminals show a PNG among their text.
enum InlinePictures {
  case kitty, iTerm

  private static let rows: Int = 24

  /// Nil for other terminals, and inside tmux or screen, which swallow the sequences.
  init?(environment: [String: String]) {
    let term = environment["TERM"] ?? ""
    let program = environment["TERM_PROGRAM"] ?? ""
    guard environment["TMUX"] == nil, environment["STY"] == nil else { return nil }
    if term == "xterm-kitty" || term == "xterm-ghostty" || program == "ghostty" {
      self = .kitty
    } else if ["iTerm.app", "WezTerm"].contains(program) || environment["LC_TERMINAL"] == "iTerm2" {
      self = .iTerm
    } else {
      return nil
    }
  }

  /// Shows a picture at the cursor, at most 24 rows high, or 72 columns wide if it is a wide one.
  func sequence(for png: [UInt8], width: Int, height: Int) -> String {
    let data = Data(png).base64EncodedString()
    let isWide = 2 * width > 3 * height
    switch self {
    case .iTerm:
      let size = isWide ? "width=\(3 * Self.rows)" : "height=\(Self.rows)"
      return "\u{1B}]1337;File=inline=1;size=\(png.count);\(size):\(data)\u{07}"
    case .kitty:
      let size = isWide ? "c=\(3 * Self.rows)" : "r=\(Self.rows)"
      let bytes = Array(data.utf8)
      return stride(from: 0, to: bytes.count, by: 4096).map { start in
        let end = min(start + 4096, bytes.count)
        // q=2 keeps the terminal's reply out of the answer that is read next.
        let keys = (start == 0 ? "a=T,f=100,q=2,\(size)," : "") + "m=\(end < bytes.count ? 1 : 0)"
        return "\u{1B}_G\(keys);\(String(decoding: bytes[start..<end], as: UTF8.self))\u{1B}\\"
      }.joined()
    }
  }
}
