import CStillsKernels

/// Paints runs of pixels source-over, with the widest instructions that the CPU has.
///
/// Every kind gives the same pixels. The vector kernels take whole groups of eight, and the scalar
/// loops here, which define the result, take the rest.
struct SpanKernels {
  typealias Target = UnsafeMutablePointer<Pixel>
  typealias Levels = UnsafePointer<UInt8>

  private let vector: stills_kernels
  /// Clears the bits of a count that are left to the scalar loops.
  private var vectorShare: Int = ~7

  static var best: SpanKernels { avx2 ?? portable }
  static var avx2: SpanKernels? { stills_avx2_kernels().map { SpanKernels(vector: $0.pointee) } }
  static var portable: SpanKernels { SpanKernels(vector: portableKernels()) }
  static var scalar: SpanKernels { SpanKernels(vector: portableKernels(), vectorShare: 0) }

  @inline(__always)
  func paint(_ target: Target, count: Int, color: Pixel) {
    vector.color(target, count & vectorShare, color)
    forRest(of: count) { target[$0] = color.over(target[$0]) }
  }

  @inline(__always)
  func paint(_ target: Target, count: Int, color: Pixel, mask: Levels) {
    vector.masked_color(target, count & vectorShare, color, mask)
    forRest(of: count) { target[$0] = color.scaled(by: mask[$0]).over(target[$0]) }
  }

  @inline(__always)
  func paint(_ target: Target, count: Int, pixels: UnsafePointer<Pixel>, level: UInt8) {
    vector.pixels(target, count & vectorShare, pixels, level)
    forRest(of: count) { target[$0] = pixels[$0].scaled(by: level).over(target[$0]) }
  }

  @inline(__always)
  func paint(_ target: Target, count: Int, pixels: UnsafePointer<Pixel>, mask: Levels) {
    vector.masked_pixels(target, count & vectorShare, pixels, mask)
    forRest(of: count) { target[$0] = pixels[$0].scaled(by: mask[$0]).over(target[$0]) }
  }

  @inline(__always)
  private func forRest(of count: Int, _ body: (Int) -> Void) {
    for index in (count & vectorShare)..<count { body(index) }
  }
}

private typealias Eight = SIMD8<UInt32>

/// Swift SIMD, for any CPU. Channels are split by mask and shift, as swizzles are 10× slower.
private func portableKernels() -> stills_kernels {
  stills_kernels(
    color: { target, count, color in
      if color.alpha == 255 { return target.update(repeating: color, count: count) }
      paintEights(target, count) { _ in Eight(repeating: color) }
    },
    masked_color: { target, count, color, mask in
      paintEights(target, count) { scale(Eight(repeating: color), by: levels(mask + $0)) }
    },
    pixels: { target, count, pixels, level in
      paintEights(target, count) { scale(load(pixels + $0), by: Eight(repeating: UInt32(level))) }
    },
    masked_pixels: { target, count, pixels, mask in
      paintEights(target, count) { scale(load(pixels + $0), by: levels(mask + $0)) }
    })
}

@inline(__always)
private func paintEights(_ target: SpanKernels.Target, _ count: Int, source: (Int) -> Eight) {
  for index in stride(from: 0, to: count, by: 8) {
    let source = source(index)
    let remaining: Eight = (source &>> 24) ^ 255
    let result: Eight = source &+ scale(load(target + index), by: remaining)
    UnsafeMutableRawPointer(target + index).storeBytes(of: result, as: Eight.self)
  }
}

@inline(__always)
private func load(_ pixels: UnsafePointer<Pixel>) -> Eight {
  UnsafeRawPointer(pixels).loadUnaligned(as: Eight.self)
}

@inline(__always)
private func levels(_ mask: SpanKernels.Levels) -> Eight {
  Eight(truncatingIfNeeded: UnsafeRawPointer(mask).loadUnaligned(as: SIMD8<UInt8>.self))
}

@inline(__always)
private func scale(_ pixels: Eight, by levels: Eight) -> Eight {
  typealias Lanes = SIMD16<UInt16>
  let factors = unsafeBitCast(levels | (levels &<< 16), to: Lanes.self)
  let lanes = unsafeBitCast(pixels, to: Lanes.self)
  @inline(__always) func multiply(_ channels: Lanes) -> Lanes {
    let product: Lanes = channels &* factors &+ 128
    return (product &+ (product &>> 8)) &>> 8
  }
  let even: Lanes = multiply(lanes & 255)
  let odd: Lanes = multiply(lanes &>> 8)
  return unsafeBitCast(even | (odd &<< 8), to: Eight.self)
}
