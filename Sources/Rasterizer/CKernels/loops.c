// Plain loops, which clang turns into vectors. Where there is AVX2, a second build of each is used.
// Both round each step as IEEE 754 says, and so give the same pixels.
#include <stdbool.h>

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

// As `WidePixel.mixed`, two channels at a time.
INLINE uint32_t mixed(uint32_t first, uint32_t second, uint32_t weight) {
  const uint32_t lanes = 0x00FF00FF, half = 0x00800080;
  uint32_t even = (first & lanes) * (256 - weight) + (second & lanes) * weight + half;
  uint32_t odd = (first >> 8 & lanes) * (256 - weight) + (second >> 8 & lanes) * weight + half;
  return (even >> 8 & lanes) | (odd & ~lanes);
}

enum { run_length = 32, behind_viewer = -1 };

// Where one sample of each pixel falls in the layer, in 256ths of its pixels.
INLINE void locate(int32_t *restrict xs, int32_t *restrict ys, int32_t x, double across, double y,
                   stills_perspective view) {
  double last_column = limited(view.width - 1, 0, INT32_MAX >> 8);
  double last_row = limited(view.height - 1, 0, INT32_MAX >> 8);
  for (int32_t i = 0; i < run_length; i++) {
    double column = (double)(x + i) + across;
    double w = view.px * column + view.py * y + view.pw, scale = 1 / w;
    double u = (view.a * column + view.c * y + view.tx) * scale - view.left;
    double v = (view.b * column + view.d * y + view.ty) * scale - view.top;
    double place = limited(u - 0.5, 0, last_column) * 256 + 0.5;
    xs[i] = (int32_t)(w > 1e-12 ? place : behind_viewer);
    ys[i] = (int32_t)(limited(v - 0.5, 0, last_row) * 256 + 0.5);
  }
}

// As `BilinearSampler.color`. Most of a screen is flat, where there is nothing to mix.
INLINE uint32_t sample(const uint32_t *layer, long width, int32_t x, int32_t y) {
  if (x == behind_viewer) return 0;
  const uint32_t *upper = layer + (y >> 8) * width + (x >> 8);
  const uint32_t *lower = upper + (y & 255 ? width : 0);
  long right = (x & 255) != 0;
  if (!((upper[0] ^ upper[right]) | (upper[0] ^ lower[0]) | (upper[0] ^ lower[right]))) {
    return upper[0];
  }
  return mixed(mixed(upper[0], upper[right], x & 255), mixed(lower[0], lower[right], x & 255),
               y & 255);
}

// Whether all of the layer that a run of pixels can read has one colour. The run's image lies
// between those of its corners, and a margin of a pixel takes care of rounding.
INLINE bool is_flat(int32_t x, int32_t y, stills_perspective view, const uint32_t *layer,
                    uint32_t *color) {
  double left = view.width, right = 0, top = view.height, bottom = 0;
  for (int corner = 0; corner < 4; corner++) {
    double column = x + (corner & 1) * run_length, row = y + (corner >> 1);
    double w = view.px * column + view.py * row + view.pw;
    double u = (view.a * column + view.c * row + view.tx) / w - view.left - 0.5;
    double v = (view.b * column + view.d * row + view.ty) / w - view.top - 0.5;
    if (!(w > 1e-6) || u != u || v != v) return false;
    left = u < left ? u : left;
    right = u > right ? u : right;
    top = v < top ? v : top;
    bottom = v > bottom ? v : bottom;
  }
  long first = limited(left - 1, 0, view.width - 1), last = limited(right + 2, 0, view.width - 1);
  long first_row = limited(top - 1, 0, view.height - 1);
  long last_row = limited(bottom + 2, 0, view.height - 1);
  // Reading more than this takes longer than sampling does.
  if ((last - first + 1) * (last_row - first_row + 1) > 64 * run_length) return false;
  uint32_t only = *color = layer[first_row * view.width + first];
  for (long row = first_row; row <= last_row; row++) {
    const uint32_t *line = layer + row * view.width;
    uint32_t differences = 0;
#pragma clang loop interleave_count(1)
    for (long column = first; column <= last; column++) differences |= line[column] ^ only;
    if (differences) return false;
  }
  return true;
}

VECTORIZED void stills_shade_perspective(uint32_t *restrict pixels, int32_t x, int32_t y,
                                         int32_t count, stills_perspective view,
                                         const uint32_t *restrict layer) {
  // Four samples on a rotated grid keep edges smooth where perspective crowds the layer.
  static const double across[4] = {0.375, 0.875, 0.125, 0.625};
  static const double down[4] = {0.125, 0.375, 0.625, 0.875};
  for (int32_t start = 0; start < count; start += run_length, pixels += run_length) {
    int32_t length = count - start < run_length ? count - start : run_length;
    uint32_t color, colors[4][run_length];
    if (is_flat(x + start, y, view, layer, &color)) {
      for (int32_t i = 0; i < length; i++) pixels[i] = color;
      continue;
    }
    for (int k = 0; k < 4; k++) {
      int32_t xs[run_length], ys[run_length];
      locate(xs, ys, x + start, across[k], y + down[k], view);
      for (int32_t i = 0; i < length; i++) colors[k][i] = sample(layer, view.width, xs[i], ys[i]);
    }
    for (int32_t i = 0; i < length; i++) {
      uint32_t upper = mixed(colors[0][i], colors[1][i], 128);
      pixels[i] = mixed(upper, mixed(colors[2][i], colors[3][i], 128), 128);
    }
  }
}
