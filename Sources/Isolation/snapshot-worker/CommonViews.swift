import Glibc
import StillsPreviews
import SwiftUI

/// Learns which of the user's views the children keep meeting, and prepares their types in the
/// parent, so that later children inherit that work. It changes nothing but their speed.
@MainActor
final class CommonViews {
  private static let capacity: Int = 512
  /// A view that one preview alone uses would cost as much to prepare as is saved.
  private static let meetingsBeforePreparing: Int = 3

  /// Shared with the children, which fill it with the addresses of types, up to a zero.
  private let reported: UnsafeMutableBufferPointer<UInt>
  /// A child may have written anything, so an address is only ever looked up here.
  private var unprepared: [UInt: (type: any View.Type, meetings: Int)] = [:]
  /// By the source's index.
  private var runs: [Int: Int] = [:]

  init() {
    let size = Self.capacity * MemoryLayout<UInt>.stride
    let page = mmap(nil, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)
    reported = UnsafeMutableBufferPointer(
      start: page?.assumingMemoryBound(to: UInt.self), count: page == MAP_FAILED ? 0 : Self.capacity
    )
    for type in ViewType.declared { unprepared[Self.address(of: type)] = (type, 0) }
    // This, too, is slow the first time.
    report()
  }

  /// In a child, when its job is done.
  func report() {
    let addresses = ViewType.usersOwn.map(Self.address).filter { unprepared[$0] != nil }
    for (index, address) in zip(reported.indices, addresses) { reported[index] = address }
  }

  /// In the parent, between two children.
  func prepare(beforeRunning source: DiscoveredSource) {
    runs[source.source.index, default: 0] += 1
    if runs[source.source.index] == Self.meetingsBeforePreparing { source.prepare() }

    for index in reported.indices {
      let address = reported[index]
      if address == 0 { return }
      reported[index] = 0
      unprepared[address]?.meetings += 1
      if let view = unprepared[address], view.meetings == Self.meetingsBeforePreparing {
        unprepared[address] = nil
        ViewType.prepare(view.type)
      }
    }
  }

  private static func address(of type: any View.Type) -> UInt {
    UInt(bitPattern: ObjectIdentifier(type))
  }
}
