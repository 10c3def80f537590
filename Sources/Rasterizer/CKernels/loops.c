// Plain loops, which clang turns into vectors. Where there is AVX2, a second build of each is used.
// Both round each step as IEEE 754 says, and so give the same pixels.
#include <stdbool.h>
#include <string.h>

#include "kernels.h"

#pragma clang fp contract(off)

#if defined(__x86_64__)
#define VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif

#define INLINE static inline __attribute__((always_inline))

// As `Double.limited`: what isn't a number becomes the lower end.
INLINE double limited(double value, double lower, double upper) {
  value = value > lower ? value : lower;
  return value < upper ? value : upper;
}

VECTORIZED void stills_add_bytes(uint32_t *restrict sums, const uint8_t *restrict bytes,
                                 long count) {
  for (long i = 0; i < count; i++) sums[i] += bytes[i];
}

VECTORIZED void stills_add_weighed(uint32_t *restrict sums, const uint16_t *restrict values,
                                   uint16_t weight, long count) {
  for (long i = 0; i < count; i++) sums[i] += (uint32_t)values[i] * weight;
}

VECTORIZED void stills_mix_lines(uint8_t *restrict bytes, const uint16_t *restrict upper,
                                 const uint16_t *restrict lower, uint16_t far, long count) {
  uint16_t near = 256 - far;
  for (long i = 0; i < count; i++) {
    bytes[i] = (uint8_t)(((uint32_t)upper[i] * near + (uint32_t)lower[i] * far + 0x8000) >> 16);
  }
}

// The arctangent in turns, by Abramowitz and Stegun's 4.4.47, good to a hundredth of a table step.
INLINE double turns(double x, double y) {
  double run = __builtin_fabs(x), rise = __builtin_fabs(y);
  double larger = rise >= run ? rise : run;
  double ratio = (rise < run ? rise : run) / (__DBL_MIN__ >= larger ? __DBL_MIN__ : larger);
  double square = ratio * ratio;
  double series = -0.085133 + square * 0.0208351;
  series = 0.180141 + square * series;
  series = -0.3302995 + square * series;
  series = 0.999866 + square * series;
  double angle = ratio * series * (0.5 / 3.141592653589793);
  angle = rise > run ? 0.25 - angle : angle;
  angle = x < 0 ? 0.5 - angle : angle;
  return y < 0 ? -angle : angle;
}

VECTORIZED void stills_shade_angular(uint32_t *restrict pixels, int32_t x, int32_t count,
                                     stills_sweep sweep, const uint32_t *restrict colors,
                                     int32_t last) {
  for (int32_t i = 0; i < count; i++) {
    double column = x + i;
    double turn = turns(sweep.x + sweep.step_x * column, sweep.y + sweep.step_y * column);
    double angle = limited(sweep.direction * turn - sweep.seam + 2, 0, 4);
    double location = (angle - (int32_t)angle + sweep.lead) / sweep.span;
    pixels[i] = (int32_t)limited(location * last + 0.5, 0, last);
  }
  for (int32_t i = 0; i < count; i++) pixels[i] = colors[pixels[i]];
}

// As `WidePixel.mixed`, two channels at a time. No product leaves its 16 bits.
typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef uint16_t Channels __attribute__((vector_size(32)));

INLINE void mix(Pixels *first, const Pixels *second, const Pixels *weight) {
  Channels one = (Channels)*first, other = (Channels)*second;
  Channels far = (Channels)(*weight | *weight << 16), near = 256 - far;
  Channels even = (one & 255) * near + (other & 255) * far + 128;
  Channels odd = (one >> 8) * near + (other >> 8) * far + 128;
  *first = (Pixels)(even >> 8 | (odd & 0xFF00));
}

enum { lanes = 8, run_length = 64 };

// The numerators and the divisor of a point's place in the layer, less the layer's corner.
typedef struct {
  double u, v, w;
} Ray;

INLINE Ray ray_of(double x, double y, stills_perspective view) {
  double w = view.px * x + view.py * y + view.pw;
  return (Ray){view.a * x + view.c * y + view.tx - (view.left + 0.5) * w,
               view.b * x + view.d * y + view.ty - (view.top + 0.5) * w, w};
}

// Whether neighbouring pixels lie so far apart in the layer that one sample each would skip some.
INLINE bool is_crowded(double x, double y, stills_perspective view) {
  Ray ray = ray_of(x, y, view);
  double u = ray.u / ray.w + view.left + 0.5, v = ray.v / ray.w + view.top + 0.5;
  double steps[] = {view.a - u * view.px, view.b - v * view.px, view.c - u * view.py,
                    view.d - v * view.py};
  for (int i = 0; i < 4; i++) {
    if (!(__builtin_fabs(steps[i]) <= 1.5 * ray.w)) return true;
  }
  return false;
}

// One bilinear sample for each pixel of a run. What is behind the viewer reads the layer's border.
INLINE void sample_run(Pixels *restrict colors, double x, double y, stills_perspective view,
                       const uint32_t *restrict layer) {
  Ray ray = ray_of(x, y, view);
  float u = ray.u * 256, u_step = (view.a - (view.left + 0.5) * view.px) * 256;
  float v = ray.v * 256, v_step = (view.b - (view.top + 0.5) * view.px) * 256;
  float w = ray.w, w_step = view.px;
  int32_t width = view.width, height = view.height;
  float right = (width - 1) * 256.0f, bottom = (height - 1) * 256.0f;
  uint32_t offsets[run_length], across[run_length], down[run_length];
  for (int32_t i = 0; i < run_length; i++) {
    float divisor = w + w_step * i, scale = divisor > 1e-12f ? 1 / divisor : 0;
    float column = (u + u_step * i) * scale, row = (v + v_step * i) * scale;
    column = column > 0 ? column : 0;
    row = row > 0 ? row : 0;
    int32_t fine_x = (column < right ? column : right) + 0.5f;
    int32_t fine_y = (row < bottom ? row : bottom) + 0.5f;
    int32_t left = fine_x >> 8 < width - 2 ? fine_x >> 8 : width - 2;
    int32_t top = fine_y >> 8 < height - 2 ? fine_y >> 8 : height - 2;
    offsets[i] = top * width + left;
    across[i] = fine_x - left * 256;
    down[i] = fine_y - top * 256;
  }
  for (int32_t start = 0; start < run_length; start += lanes) {
    // A pixel and its right neighbour are one load, in the order that spares a shuffle across halves.
    typedef uint64_t Pairs __attribute__((vector_size(32)));
    Pixels lefts[2], rights[2], weight;
    for (int row = 0; row < 2; row++) {
      uint64_t pairs[lanes];
      const uint32_t *line = layer + row * width;
#pragma clang loop unroll(full)
      for (int i = 0; i < lanes; i++) memcpy(pairs + i, line + offsets[start + i], 8);
      Pixels first = (Pixels)(Pairs){pairs[0], pairs[1], pairs[4], pairs[5]};
      Pixels second = (Pixels)(Pairs){pairs[2], pairs[3], pairs[6], pairs[7]};
      lefts[row] = __builtin_shufflevector(first, second, 0, 2, 8, 10, 4, 6, 12, 14);
      rights[row] = __builtin_shufflevector(first, second, 1, 3, 9, 11, 5, 7, 13, 15);
    }
    memcpy(&weight, across + start, sizeof weight);
    mix(lefts, rights, &weight);
    mix(lefts + 1, rights + 1, &weight);
    memcpy(&weight, down + start, sizeof weight);
    mix(lefts, lefts + 1, &weight);
    colors[start / lanes] = lefts[0];
  }
}

// Runs start at multiples of their length, so that a pixel doesn't depend on how its row is split.
VECTORIZED void stills_shade_perspective(uint32_t *restrict pixels, int32_t x, int32_t y,
                                         int32_t count, stills_perspective view,
                                         const uint32_t *restrict layer) {
  // Four samples on a rotated grid keep edges smooth where perspective crowds the layer.
  static const double across[4] = {0.375, 0.875, 0.125, 0.625};
  static const double down[4] = {0.125, 0.375, 0.625, 0.875};
  const Pixels half = (Pixels){0} + 128;
  for (int32_t start = x & -run_length; start < x + count; start += run_length) {
    Pixels colors[4][run_length / lanes];
    if (is_crowded(start + run_length / 2, y + 0.5, view)) {
      for (int k = 0; k < 4; k++) sample_run(colors[k], start + across[k], y + down[k], view, layer);
      for (int32_t i = 0; i < run_length / lanes; i++) {
        mix(&colors[0][i], &colors[1][i], &half);
        mix(&colors[2][i], &colors[3][i], &half);
        mix(&colors[0][i], &colors[2][i], &half);
      }
    } else {
      sample_run(colors[0], start + 0.5, y + 0.5, view, layer);
    }
    int32_t first = start > x ? start : x;
    int32_t end = start + run_length < x + count ? start + run_length : x + count;
    memcpy(pixels + (first - x), (uint32_t *)colors[0] + (first - start), (end - first) * 4);
  }
}
