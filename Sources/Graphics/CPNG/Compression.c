#include "StillsPNG.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const StillsBuffer failure = {NULL, 0};

// Screens are flat colour and repeated glyphs, which deflate finds best in unfiltered rows. Higher
// levels take over twice the time to save a sixth, and a small hash table is quicker to slide.
enum { no_filter = 0, level = 3, window_bits = 15, memory_level = 6 };

// Against the level's own limits, these make a screen of text 6% smaller in 10% more time.
enum { good_length = 4, longest_indexed_match = 40, nice_length = 96, longest_chain = 16 };

enum { header_size = 2, checksum_size = 4 };

// Adler-32 in sixteen lanes, since zlib's own would take an eighth of the time to encode.
static uint32_t add_to_checksum(uint32_t checksum, const uint8_t *bytes, size_t count) {
  // With no more steps than this, a lane's sum of sums fits in 16 bits.
  enum { lanes = 16, steps = 22, block_size = lanes * steps, modulus = 65521 };
  typedef uint8_t Bytes __attribute__((vector_size(lanes)));
  typedef uint16_t Sums __attribute__((vector_size(lanes * 2)));
  uint32_t low = checksum & 0xFFFF, high = checksum >> 16;
  for (; count >= block_size; count -= block_size) {
    Sums sums = {0}, sums_of_sums = {0};
    for (int step = 0; step < steps; step++, bytes += lanes) {
      Bytes next;
      memcpy(&next, bytes, lanes);
      sums += __builtin_convertvector(next, Sums);
      sums_of_sums += sums;
    }
    high += low * block_size;
    for (int lane = 0; lane < lanes; lane++) {
      low += sums[lane];
      high += lanes * sums_of_sums[lane] - lane * sums[lane];
    }
    low %= modulus;
    high %= modulus;
  }
  return (uint32_t)adler32_z(high << 16 | low, bytes, count);
}

// Each copy spills one byte, which the next overwrites; the row has room for the last.
static void pack_rgb(uint8_t *restrict row, const uint32_t *restrict pixels, size_t width) {
#pragma clang loop unroll_count(8)
  for (size_t x = 0; x < width; x++) memcpy(row + x * 3, pixels + x, 4);
}

StillsBuffer stills_png_deflate_pixels(const uint32_t *pixels, size_t width, size_t height,
                                       bool keeps_alpha) {
  size_t row_size = 1 + width * (keeps_alpha ? 4 : 3);
  z_stream stream = {0};
  // Negative window bits leave the header and the checksum to us.
  int status =
      deflateInit2(&stream, level, Z_DEFLATED, -window_bits, memory_level, Z_DEFAULT_STRATEGY);
  if (status != Z_OK) return failure;
  deflateTune(&stream, good_length, longest_indexed_match, nice_length, longest_chain);
  size_t capacity = deflateBound(&stream, row_size * height);
  uint8_t *output = malloc(header_size + capacity + checksum_size);
  uint8_t *row = malloc(row_size + 1);
  if (!output || !row) status = Z_MEM_ERROR;
  uint32_t checksum = 1;
  stream.next_out = output ? output + header_size : NULL;
  stream.avail_out = (uInt)capacity;
  for (size_t y = 0; y < height && status == Z_OK; y++) {
    row[0] = no_filter;
    if (keeps_alpha) {
      memcpy(row + 1, pixels + y * width, width * 4);
    } else {
      pack_rgb(row + 1, pixels + y * width, width);
    }
    checksum = add_to_checksum(checksum, row, row_size);
    stream.next_in = row;
    stream.avail_in = (uInt)row_size;
    status = deflate(&stream, y + 1 == height ? Z_FINISH : Z_NO_FLUSH);
  }
  deflateEnd(&stream);
  free(row);
  if (status != Z_STREAM_END) {
    free(output);
    return failure;
  }
  memcpy(output, (uint8_t[header_size]){0x78, 0x5E}, header_size);
  png_save_uint_32(stream.next_out, checksum);
  return (StillsBuffer){output, header_size + stream.total_out + checksum_size};
}

StillsBuffer stills_zlib_compress(const uint8_t *bytes, size_t count) {
  uLongf size = compressBound(count);
  uint8_t *output = malloc(size);
  if (output && compress(output, &size, bytes, count) == Z_OK) return (StillsBuffer){output, size};
  free(output);
  return failure;
}

StillsBuffer stills_zlib_expand(const uint8_t *bytes, size_t count, size_t limit) {
  for (size_t capacity = 1024 + count * 16;; capacity *= 4) {
    uLongf size = capacity < limit ? capacity : limit;
    uint8_t *output = malloc(size);
    int status = output ? uncompress(output, &size, bytes, count) : Z_MEM_ERROR;
    if (status == Z_OK) return (StillsBuffer){output, size};
    free(output);
    if (status != Z_BUF_ERROR || capacity >= limit) return failure;
  }
}

uint32_t stills_crc32(const uint8_t *bytes, size_t count) {
  return (uint32_t)crc32_z(0, bytes, count);
}
