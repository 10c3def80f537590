// The rasterizer's inner loops.
#ifndef STILLS_KERNELS_H
#define STILLS_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

// AVX2 versions of the span kernels, which SpanKernels.swift defines.
// Each takes a count that is a multiple of 8.
typedef struct {
  void (*color)(uint32_t *target, long count, uint32_t color);
  void (*masked_color)(uint32_t *target, long count, uint32_t color, const uint8_t *mask);
  void (*pixels)(uint32_t *target, long count, const uint32_t *source, uint8_t level);
  void (*masked_pixels)(uint32_t *target, long count, const uint32_t *source, const uint8_t *mask);
} stills_kernels;

// NULL on a CPU without AVX2.
const stills_kernels *_Nullable stills_avx2_kernels(void);

// The steps of a blur. Weights add up to 2^15; `far` is the lower line's share of 256.
void stills_add_bytes(uint32_t *sums, const uint8_t *bytes, long count);
void stills_add_weighed(uint32_t *sums, const uint16_t *values, uint16_t weight, long count);
void stills_mix_lines(uint8_t *bytes, const uint16_t *upper, const uint16_t *lower, uint16_t far,
                      long count);

// A row of an angular gradient. Angles are in turns.
typedef struct {
  // From the centre to the row's column 0, and from each column to the next.
  double x, y, step_x, step_y;
  double span, direction;
  // The angle where the one turn that shows begins, and how far that is past the start.
  double seam, lead;
} stills_sweep;

void stills_shade_angular(uint32_t *pixels, int32_t x, int32_t count, stills_sweep sweep,
                          const uint32_t *colors, int32_t last);

// A projection from the picture's pixels to a layer, and the layer's box.
typedef struct {
  double a, b, c, d, tx, ty, px, py, pw;
  double left, top;
  long width, height;
} stills_perspective;

void stills_shade_perspective(uint32_t *pixels, int32_t x, int32_t y, int32_t count,
                              stills_perspective view, const uint32_t *layer);

// Asks for large pages under a fresh buffer, which cuts the cost of first touching it tenfold.
void stills_prefer_large_pages(void *buffer, size_t size);

#pragma clang assume_nonnull end

#endif
