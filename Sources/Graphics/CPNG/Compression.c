#include "StillsPNG.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const StillsBuffer failure = {NULL, 0};

// Screens are flat colour and repeated glyphs, which deflate finds best in unfiltered rows. Lower
// levels are hardly quicker, and make a screen of text 6% to 20% larger.
enum { no_filter = 0, level = 4 };

// Each copy spills one byte, which the next overwrites; the rows have room for the last.
static void pack_rgb(uint8_t *restrict row, const uint32_t *restrict pixels, size_t width) {
#pragma clang loop unroll_count(8)
  for (size_t x = 0; x < width; x++) memcpy(row + x * 3, pixels + x, 4);
}

StillsBuffer stills_png_deflate_pixels(const uint32_t *pixels, size_t width, size_t height,
                                       bool keeps_alpha) {
  size_t row_size = 1 + width * (keeps_alpha ? 4 : 3), size = row_size * height;
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
  size_t capacity = libdeflate_zlib_compress_bound(NULL, size);
  uint8_t *rows = malloc(size + 1);
  StillsBuffer output = {malloc(capacity), 0};
  if (compressor && rows && output.bytes) {
    for (size_t y = 0; y < height; y++) {
      uint8_t *row = rows + y * row_size;
      row[0] = no_filter;
      if (keeps_alpha) {
        memcpy(row + 1, pixels + y * width, width * 4);
      } else {
        pack_rgb(row + 1, pixels + y * width, width);
      }
    }
    output.count = libdeflate_zlib_compress(compressor, rows, size, output.bytes, capacity);
  }
  libdeflate_free_compressor(compressor);
  free(rows);
  if (output.count > 0) return output;
  free(output.bytes);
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
