#include "kernels.h"

#if defined(__x86_64__)
#include <immintrin.h>
#include <string.h>

#define AVX2 static inline __attribute__((target("avx2")))

AVX2 __m256i load(const uint32_t *pixels) { return _mm256_loadu_si256((const __m256i *)pixels); }
AVX2 void store(uint32_t *pixels, __m256i value) { _mm256_storeu_si256((__m256i *)pixels, value); }

// Rounded a × b / 255 in each 16-bit lane.
AVX2 __m256i multiply(__m256i a, __m256i b) {
  __m256i product = _mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(128));
  return _mm256_mulhi_epu16(product, _mm256_set1_epi16(257));
}

// Scales eight pixels, each by the level in the low byte of its lane.
AVX2 __m256i scale(__m256i pixels, __m256i levels) {
  __m256i factors = _mm256_or_si256(levels, _mm256_slli_epi32(levels, 16));
  __m256i even = multiply(_mm256_and_si256(pixels, _mm256_set1_epi16(255)), factors);
  __m256i odd = multiply(_mm256_srli_epi16(pixels, 8), factors);
  return _mm256_or_si256(even, _mm256_slli_epi16(odd, 8));
}

AVX2 __m256i over(__m256i source, __m256i target) {
  __m256i remaining = _mm256_xor_si256(_mm256_srli_epi32(source, 24), _mm256_set1_epi32(255));
  return _mm256_add_epi32(source, scale(target, remaining));
}

AVX2 uint64_t eight_levels(const uint8_t *mask) {
  uint64_t levels;
  memcpy(&levels, mask, sizeof levels);
  return levels;
}

AVX2 __m256i widen(uint64_t levels) { return _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(levels)); }

AVX2 void color(uint32_t *target, long count, uint32_t value) {
  __m256i source = _mm256_set1_epi32(value);
  if (value >> 24 == 255) {
    for (long i = 0; i < count; i += 8) store(target + i, source);
  } else {
    for (long i = 0; i < count; i += 8) store(target + i, over(source, load(target + i)));
  }
}

AVX2 void masked_color(uint32_t *target, long count, uint32_t value, const uint8_t *mask) {
  __m256i source = _mm256_set1_epi32(value);
  for (long i = 0; i < count; i += 8) {
    store(target + i, over(scale(source, widen(eight_levels(mask + i))), load(target + i)));
  }
}

AVX2 void pixels(uint32_t *target, long count, const uint32_t *sources, uint8_t level) {
  __m256i levels = _mm256_set1_epi32(level);
  __m256i alphas = _mm256_set1_epi32(0xFF000000);
  for (long i = 0; i < count; i += 8) {
    __m256i source = load(sources + i);
    if (level != 255) source = scale(source, levels);
    if (_mm256_testz_si256(source, source)) continue;
    store(target + i, _mm256_testc_si256(source, alphas) ? source : over(source, load(target + i)));
  }
}

AVX2 void masked_pixels(uint32_t *target, long count, const uint32_t *sources, const uint8_t *mask) {
  for (long i = 0; i < count; i += 8) {
    uint64_t levels = eight_levels(mask + i);
    if (levels == 0) continue;
    store(target + i, over(scale(load(sources + i), widen(levels)), load(target + i)));
  }
}

const stills_kernels *stills_avx2_kernels(void) {
  static const stills_kernels kernels = {color, masked_color, pixels, masked_pixels};
  return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const stills_kernels *stills_avx2_kernels(void) { return NULL; }

#endif
