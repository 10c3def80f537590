#ifndef STILLS_JPEG_H
#define STILLS_JPEG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  size_t width;
  size_t height;
  /// Why the call returned false.
  char error[200];
} StillsJPEGResult;

/// Decodes a JPEG to opaque RGBA, as stored. With null `pixels` it only reads the size.
bool stills_jpeg_decode(const uint8_t *bytes, size_t count, uint32_t *pixels,
                        StillsJPEGResult *result);

#endif
