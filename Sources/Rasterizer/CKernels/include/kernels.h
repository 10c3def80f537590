// AVX2 versions of the rasterizer's span kernels. SpanKernels.swift defines what each computes.
#ifndef STILLS_KERNELS_H
#define STILLS_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

// Each takes a count that is a multiple of 8.
typedef struct {
  void (*color)(uint32_t *target, long count, uint32_t color);
  void (*masked_color)(uint32_t *target, long count, uint32_t color, const uint8_t *mask);
  void (*pixels)(uint32_t *target, long count, const uint32_t *source, uint8_t level);
  void (*masked_pixels)(uint32_t *target, long count, const uint32_t *source, const uint8_t *mask);
} stills_kernels;

// NULL on a CPU without AVX2.
const stills_kernels *_Nullable stills_avx2_kernels(void);

// Asks for large pages under a fresh buffer, which cuts the cost of first touching it tenfold.
void stills_prefer_large_pages(void *buffer, size_t size);

#pragma clang assume_nonnull end

#endif
