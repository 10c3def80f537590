import Foundation
import StillsRasterizer

/// What is on a screen and what it means, as plain data for the outline and the audit.
package struct ScreenReading: Equatable, Sendable, Codable {
  /// One of the user's views, a container, a control, or something that is drawn.
  package struct Item: Equatable, Sendable, Codable {
    package enum Kind: String, Sendable, Codable {
      case view, container, control, text, image, symbol, shape
    }

    package var kind: Kind
    /// Such as "Button" or "Circle". A view's has the types around it, as in "Cart.Row".
    package var role: String
    /// The index of the item around it, which comes earlier.
    package var parent: Int?
    package var frame: Frame
    /// What the screen, scroll views and clips leave of the frame; nil if nothing.
    package var shown: Frame?
    /// A text's string, a control's name, or the name of an image.
    package var text: String?
    package var value: String?
    package var identifier: String?
    /// Such as "disabled" and "selected".
    package var states: [String] = []
    package var font: String?
    package var color: String?
    /// Whether a sheet, an alert or a menu lies over it.
    package var isCovered: Bool = false
    /// Whether the system decides its size and type, as in a bar or a picker.
    package var isSetBySystem: Bool = false
    /// Whether a screen reader stops at it, and has nothing of use to say.
    package var lacksLabel: Bool = false
    /// The area that takes a tap, for a control whose size is the user's choice.
    package var ownTarget: Frame?
    package var setting: TextSetting?

    package init(_ kind: Kind, role: String, frame: Frame) {
      self.kind = kind
      self.role = role
      self.frame = frame
      shown = frame
    }
  }

  /// How a text is set.
  package struct TextSetting: Equatable, Sendable, Codable {
    /// The boxes around its letters.
    package var lines: [Frame]
    package var fontSize: Double
    package var isBold: Bool = false
    package var isInDarkMode: Bool = false
    /// The Dynamic Type size that the user's outermost view is given.
    package var offeredTypeSize: Int = 0
    /// What is left of the text, if it is truncated.
    package var truncatedText: String?
    /// Where it may lie without being cut off, apart from scrolling.
    package var room: Frame?
    /// Whether scrolling has taken part of it out of sight, or under a bar.
    package var isScrolledAside: Bool = false
    package var missingTranslation: MissingTranslation?

    package init(lines: [Frame], fontSize: Double) {
      self.lines = lines
      self.fontSize = fontSize
    }
  }

  package struct MissingTranslation: Equatable, Sendable, Codable {
    package var key: String
    /// Its longest stretch without an argument, which the source that names it must hold.
    package var literal: String
    /// Whether the development language has an entry for it.
    package var isListed: Bool

    package init(key: String, literal: String, isListed: Bool) {
      self.key = key
      self.literal = literal
      self.isListed = isListed
    }
  }

  /// Each before those inside it.
  package var items: [Item] = []
  /// Where a screen reader stops, in its order.
  package var stops: [Frame] = []

  package init(items: [Item] = [], stops: [Frame] = []) {
    self.items = items
    self.stops = stops
  }

  /// The items around one, from the nearest.
  package func ancestors(of index: Int) -> [Int] {
    Array(sequence(first: index) { items[$0].parent }.dropFirst())
  }

  package func moved(by shift: Point) -> ScreenReading {
    let moved = items.map { original in
      var item = original
      item.frame = original.frame.moved(by: shift)
      item.shown = original.shown?.moved(by: shift)
      item.ownTarget = original.ownTarget?.moved(by: shift)
      item.setting?.room = original.setting?.room?.moved(by: shift)
      item.setting?.lines = original.setting?.lines.map { $0.moved(by: shift) } ?? []
      return item
    }
    return ScreenReading(items: moved, stops: stops.map { $0.moved(by: shift) })
  }
}

/// It is asked for seldom, so it travels as JSON.
extension ScreenReading: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(String(decoding: (try? JSONEncoder().encode(self)) ?? Data(), as: UTF8.self))
  }

  package init(from reader: inout WireReader) throws(WireError) {
    let json: String = try reader.read()
    guard let decoded = try? JSONDecoder().decode(Self.self, from: Data(json.utf8)) else {
      throw .damaged
    }
    self = decoded
  }
}
