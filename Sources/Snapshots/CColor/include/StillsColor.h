// Little CMS names its pixel formats by macros, which Swift can't import.
#ifndef STILLS_COLOR_H
#define STILLS_COLOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct StillsColorProfile StillsColorProfile;

/// Null if the bytes are no ICC profile.
StillsColorProfile *stills_profile_open(const uint8_t *bytes, size_t count);
/// `points` are x and y of white, red, green and blue; `curve` is the five numbers of ICC's type 3.
StillsColorProfile *stills_profile_make(const double *points, const double *curve);
void stills_profile_close(StillsColorProfile *profile);
/// Writes the profile's own name, or nothing.
void stills_profile_name(StillsColorProfile *profile, char *name, size_t capacity);

typedef struct StillsColorTransform StillsColorTransform;

/// From 16-bit RGBA to sRGB as three floats, which leave 0...1 outside its gamut. Null on failure.
StillsColorTransform *stills_transform_open(StillsColorProfile *profile);
void stills_transform_apply(StillsColorTransform *transform, const uint16_t *pixels, float *colors,
                            size_t count);
void stills_transform_close(StillsColorTransform *transform);

#endif
