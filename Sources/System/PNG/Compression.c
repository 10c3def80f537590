#include "StillsPNG.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const StillsBuffer failure = {NULL, 0};

// Screens are flat colour and repeated glyphs, which deflate finds best in unfiltered rows. Higher
// levels take over twice the time to save a sixth, and a small hash table is quicker to slide.
enum { no_filter = 0, level = 3, window_bits = 15, memory_level = 6 };

// Each copy spills one byte, which the next overwrites; the row has room for the last.
static void pack_rgb(uint8_t *restrict row, const uint32_t *restrict pixels, size_t width) {
#pragma clang loop unroll_count(8)
  for (size_t x = 0; x < width; x++) memcpy(row + x * 3, pixels + x, 4);
}

StillsBuffer stills_png_deflate_pixels(const uint32_t *pixels, size_t width, size_t height,
                                       bool keeps_alpha) {
  size_t row_size = 1 + width * (keeps_alpha ? 4 : 3);
  z_stream stream = {0};
  int status =
      deflateInit2(&stream, level, Z_DEFLATED, window_bits, memory_level, Z_DEFAULT_STRATEGY);
  if (status != Z_OK) return failure;
  size_t capacity = deflateBound(&stream, row_size * height);
  uint8_t *output = malloc(capacity);
  uint8_t *row = malloc(row_size + 1);
  if (!output || !row) status = Z_MEM_ERROR;
  stream.next_out = output;
  stream.avail_out = (uInt)capacity;
  for (size_t y = 0; y < height && status == Z_OK; y++) {
    row[0] = no_filter;
    if (keeps_alpha) {
      memcpy(row + 1, pixels + y * width, width * 4);
    } else {
      pack_rgb(row + 1, pixels + y * width, width);
    }
    stream.next_in = row;
    stream.avail_in = (uInt)row_size;
    status = deflate(&stream, y + 1 == height ? Z_FINISH : Z_NO_FLUSH);
  }
  deflateEnd(&stream);
  free(row);
  if (status == Z_STREAM_END) return (StillsBuffer){output, stream.total_out};
  free(output);
  return failure;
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
