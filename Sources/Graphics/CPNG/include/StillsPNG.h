#ifndef STILLS_PNG_H
#define STILLS_PNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Decodes a PNG of any type to 8-bit RGBA, not premultiplied, with no gamma correction.
typedef struct StillsPNGReader StillsPNGReader;

/// Null when out of memory. The bytes must outlive the reader.
StillsPNGReader *stills_png_open(const uint8_t *bytes, size_t count);
void stills_png_close(StillsPNGReader *reader);

/// Reads everything before the pixels. Call it once, first.
/// With `is_wide`, samples have 16 bits, so that a pixel takes the room of two.
bool stills_png_read_header(StillsPNGReader *reader, bool is_wide, bool *has_alpha);

/// Reads the next rows. An interlaced picture must be read in one call.
bool stills_png_read_rows(StillsPNGReader *reader, uint32_t *pixels, size_t rows);

/// Passes over first rows that two unread pictures of one size surely share, and counts them.
size_t stills_png_skip_shared_rows(StillsPNGReader *reader, StillsPNGReader *other, size_t height);

/// Why the last call returned false.
const char *stills_png_error(const StillsPNGReader *reader);

/// Bytes that the caller must `free`; null when out of memory or the input is bad.
typedef struct {
  uint8_t *bytes;
  size_t count;
} StillsBuffer;

/// The contents of an IDAT chunk for RGBA pixels that are not premultiplied.
StillsBuffer stills_png_deflate_pixels(const uint32_t *pixels, size_t width, size_t height,
                                       bool keeps_alpha);

StillsBuffer stills_zlib_compress(const uint8_t *bytes, size_t count);

/// Fails if the result would be longer than `limit`.
StillsBuffer stills_zlib_expand(const uint8_t *bytes, size_t count, size_t limit);

uint32_t stills_crc32(const uint8_t *bytes, size_t count);

#endif
