#include "StillsHash.h"

#include <stdlib.h>
#include <xxhash.h>

// Some builds of the library can pick the widest vectors at run time, with the same result.
extern XXH128_hash_t XXH3_128bits_dispatch(const void *, size_t) __attribute__((weak));
extern XXH_errorcode XXH3_128bits_update_dispatch(XXH3_state_t *, const void *, size_t)
    __attribute__((weak));

uint64_t stills_hash64(const void *bytes, size_t count) { return XXH3_64bits(bytes, count); }

StillsHash128 stills_hash128(const void *bytes, size_t count) {
  XXH128_hash_t hash =
      XXH3_128bits_dispatch ? XXH3_128bits_dispatch(bytes, count) : XXH3_128bits(bytes, count);
  return (StillsHash128){hash.high64, hash.low64};
}

void *stills_hash128_begin(void) {
  XXH3_state_t *state = XXH3_createState();
  if (XXH3_128bits_reset(state) != XXH_OK) abort();
  return state;
}

void stills_hash128_add(void *state, const void *bytes, size_t count) {
  (XXH3_128bits_update_dispatch ? XXH3_128bits_update_dispatch : XXH3_128bits_update)(state, bytes,
                                                                                      count);
}

StillsHash128 stills_hash128_result(const void *state) {
  XXH128_hash_t hash = XXH3_128bits_digest(state);
  return (StillsHash128){hash.high64, hash.low64};
}

void stills_hash128_end(void *state) { XXH3_freeState(state); }
