#include "PlainRows.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// Each call of inflate copies its window, so it is asked for as much as stays in the cache.
enum { batch_size = 128 << 10, chunk_overhead = 12 };

struct PlainRows {
  z_stream stream;
  size_t width, row_size, rows_per_batch;
  /// How many bytes of the next row are in the batch already.
  size_t started;
  uint8_t batch[];
};

PlainRows *plain_rows_open(const uint8_t *chunk, size_t count, size_t width) {
  size_t length = png_get_uint_32(chunk);
  if (length + chunk_overhead > count ||
      crc32_z(0, chunk + 4, length + 4) != png_get_uint_32(chunk + 8 + length)) {
    return NULL;
  }
  size_t row_size = 1 + width * 3, rows_per_batch = batch_size / row_size + 1;
  PlainRows *rows = calloc(1, sizeof *rows + row_size * rows_per_batch + 1);
  if (!rows) return NULL;
  rows->width = width;
  rows->row_size = row_size;
  rows->rows_per_batch = rows_per_batch;
  rows->stream.next_in = (Bytef *)chunk + 8;
  rows->stream.avail_in = (uInt)length;
  // The chunk's CRC covers what the stream's own sum does.
  if (inflateInit(&rows->stream) == Z_OK && inflateValidate(&rows->stream, false) == Z_OK) {
    return rows;
  }
  plain_rows_close(rows);
  return NULL;
}

void plain_rows_close(PlainRows *rows) {
  if (rows) inflateEnd(&rows->stream);
  free(rows);
}

// Each load takes one byte too many, which alpha replaces; the batch has room for the last.
static void unpack_rgb(uint32_t *restrict pixels, const uint8_t *restrict row, size_t width) {
#pragma clang loop vectorize(disable) unroll_count(8)
  for (size_t x = 0; x < width; x++) {
    uint32_t pixel;
    memcpy(&pixel, row + x * 3, 4);
    pixels[x] = pixel | 0xFF000000;
  }
}

bool plain_rows_read(PlainRows *rows, uint32_t *pixels, size_t count) {
  while (count > 0) {
    size_t wanted = count < rows->rows_per_batch ? count : rows->rows_per_batch;
    rows->stream.next_out = rows->batch + rows->started;
    rows->stream.avail_out = (uInt)(wanted * rows->row_size - rows->started);
    rows->started = 0;
    if (inflate(&rows->stream, Z_NO_FLUSH) < Z_OK || rows->stream.avail_out > 0) return false;
    for (size_t y = 0; y < wanted; y++, pixels += rows->width) {
      const uint8_t *row = rows->batch + y * rows->row_size;
      if (row[0] != PNG_FILTER_VALUE_NONE) return false;
      unpack_rgb(pixels, row + 1, rows->width);
    }
    count -= wanted;
  }
  return true;
}

bool plain_rows_skip_shared(PlainRows *rows, PlainRows *other, size_t height, size_t *skipped) {
  const Bytef *start = rows->stream.next_in, *other_start = other->stream.next_in;
  uInt length = rows->stream.avail_in, other_length = other->stream.avail_in, shared = 0;
  while (shared < length && shared < other_length && start[shared] == other_start[shared]) shared++;

  rows->stream.avail_in = shared;
  *skipped = 0;
  do {
    size_t wanted = height - *skipped < rows->rows_per_batch ? height - *skipped : rows->rows_per_batch;
    rows->stream.next_out = rows->batch;
    rows->stream.avail_out = (uInt)(wanted * rows->row_size);
    int status = inflate(&rows->stream, Z_NO_FLUSH);
    if (status < Z_OK && status != Z_BUF_ERROR) return false;
    size_t size = (size_t)(rows->stream.next_out - rows->batch), whole = size / rows->row_size;
    for (size_t y = 0; y < whole; y++) {
      if (rows->batch[y * rows->row_size] != PNG_FILTER_VALUE_NONE) return false;
    }
    *skipped += whole;
    other->started = rows->started = size % rows->row_size;
    memcpy(other->batch, rows->batch + whole * rows->row_size, rows->started);
  } while (rows->stream.avail_out == 0 && *skipped < height);
  memcpy(rows->batch, other->batch, rows->started);

  uInt used = (uInt)(rows->stream.next_in - start);
  inflateEnd(&other->stream);
  if (inflateCopy(&other->stream, &rows->stream) != Z_OK) return false;
  rows->stream.avail_in = length - used;
  other->stream.avail_in = other_length - used;
  other->stream.next_in = (Bytef *)other_start + used;
  return true;
}
