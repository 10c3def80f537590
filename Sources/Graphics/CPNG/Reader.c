// libpng reports errors by longjmp, which must never cross a Swift frame: each entry point here
// sets its own landing place.
#include "PlainRows.h"
#include "StillsPNG.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct StillsPNGReader {
  png_structp png;
  png_infop info;
  const uint8_t *next;
  size_t remaining;
  int passes;
  bool is_wide;
  /// Decodes in libpng's place for as long as it can.
  PlainRows *plain;
  /// How many rows libpng is behind.
  size_t plain_row_count;
  char error[160];
};

static void fail(png_structp png, png_const_charp message) {
  StillsPNGReader *reader = png_get_error_ptr(png);
  snprintf(reader->error, sizeof reader->error, "%s", message);
  png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {}

static void supply_bytes(png_structp png, png_bytep destination, size_t count) {
  StillsPNGReader *reader = png_get_io_ptr(png);
  if (count > reader->remaining) png_error(png, "the file ends too soon");
  memcpy(destination, reader->next, count);
  reader->next += count;
  reader->remaining -= count;
}

StillsPNGReader *stills_png_open(const uint8_t *bytes, size_t count) {
  StillsPNGReader *reader = calloc(1, sizeof *reader);
  if (!reader) return NULL;
  reader->next = bytes;
  reader->remaining = count;
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, fail, ignore_warning);
  if (reader->png) reader->info = png_create_info_struct(reader->png);
  if (reader->info) return reader;
  stills_png_close(reader);
  return NULL;
}

void stills_png_close(StillsPNGReader *reader) {
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
  plain_rows_close(reader->plain);
  free(reader);
}

bool stills_png_read_header(StillsPNGReader *reader, bool is_wide, bool *has_alpha) {
  reader->is_wide = is_wide;
  png_structp png = reader->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_set_read_fn(png, reader, supply_bytes);
  // The caller limits the area; libpng's own limit on each side would refuse long strips.
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  // Skips every chunk that has no bearing on the pixels.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
  // The chunks' CRCs cover the same data, and this sum takes a quarter of the decoding time.
  png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
  png_read_info(png, reader->info);
  *has_alpha = (png_get_color_type(png, reader->info) & PNG_COLOR_MASK_ALPHA) ||
               png_get_valid(png, reader->info, PNG_INFO_tRNS);
  if (!is_wide && !*has_alpha && png_get_color_type(png, reader->info) == PNG_COLOR_TYPE_RGB &&
      png_get_bit_depth(png, reader->info) == 8 && !png_get_interlace_type(png, reader->info)) {
    // libpng has just read the first IDAT chunk's length and type.
    reader->plain = plain_rows_open(reader->next - 8, reader->remaining + 8,
                                    png_get_image_width(png, reader->info));
  }
  png_set_expand(png);
  if (is_wide) {
    png_set_expand_16(png);
    png_set_swap(png);
  } else {
    png_set_scale_16(png);
  }
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
  reader->passes = png_set_interlace_handling(png);
  png_read_update_info(png, reader->info);
  return true;
}

bool stills_png_read_rows(StillsPNGReader *reader, uint32_t *pixels, size_t rows) {
  if (reader->plain && plain_rows_read(reader->plain, pixels, rows)) {
    reader->plain_row_count += rows;
    return true;
  }
  plain_rows_close(reader->plain);
  reader->plain = NULL;

  if (setjmp(png_jmpbuf(reader->png))) return false;
  for (; reader->plain_row_count > 0; reader->plain_row_count--) {
    png_read_row(reader->png, NULL, NULL);
  }
  size_t width = png_get_image_width(reader->png, reader->info) * (reader->is_wide ? 2 : 1);
  for (int pass = 0; pass < reader->passes; pass++) {
    for (size_t row = 0; row < rows; row++) {
      png_read_row(reader->png, (png_bytep)(pixels + row * width), NULL);
    }
  }
  return true;
}

size_t stills_png_skip_shared_rows(StillsPNGReader *reader, StillsPNGReader *other, size_t height) {
  size_t skipped;
  if (!reader->plain || !other->plain) return 0;
  if (plain_rows_skip_shared(reader->plain, other->plain, height, &skipped)) {
    return reader->plain_row_count = other->plain_row_count = skipped;
  }
  plain_rows_close(reader->plain);
  plain_rows_close(other->plain);
  reader->plain = other->plain = NULL;
  return 0;
}

const char *stills_png_error(const StillsPNGReader *reader) { return reader->error; }
