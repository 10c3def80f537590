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

/// The same hash of bytes that arrive in parts. Ending frees the state.
void *stills_hash128_begin(void);
void stills_hash128_add(void *state, const void *bytes, size_t count);
StillsHash128 stills_hash128_result(const void *state);
void stills_hash128_end(void *state);

#endif
