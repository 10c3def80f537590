#ifndef STILLS_HASH_H
#define STILLS_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t high;
  uint64_t low;
} StillsHash128;

/// XXH3-64 of `count` bytes.
uint64_t stills_hash64(const void *bytes, size_t count);

/// XXH3-128 of `count` bytes.
StillsHash128 stills_hash128(const void *bytes, size_t count);

#endif
