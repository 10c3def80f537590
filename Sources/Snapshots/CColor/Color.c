#include "StillsColor.h"

#include <lcms2.h>

StillsColorProfile *stills_profile_open(const uint8_t *bytes, size_t count) {
  return cmsOpenProfileFromMem(bytes, (cmsUInt32Number)count);
}

StillsColorProfile *stills_profile_make(const double *points, const double *curve) {
  cmsCIExyY white = {points[0], points[1], 1};
  cmsCIExyYTRIPLE primaries = {
      {points[2], points[3], 1}, {points[4], points[5], 1}, {points[6], points[7], 1}};
  // Little CMS counts ICC's curve types from one.
  cmsToneCurve *tone = cmsBuildParametricToneCurve(NULL, 4, curve);
  if (!tone) return NULL;
  cmsHPROFILE profile = cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){tone, tone, tone});
  cmsFreeToneCurve(tone);
  return profile;
}

void stills_profile_close(StillsColorProfile *profile) { cmsCloseProfile(profile); }

void stills_profile_name(StillsColorProfile *profile, char *name, size_t capacity) {
  cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", name, (cmsUInt32Number)capacity);
}

StillsColorTransform *stills_transform_open(StillsColorProfile *profile) {
  cmsUInt32Number gray = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(2);
  cmsUInt32Number format = cmsGetColorSpace(profile) == cmsSigGrayData ? gray : TYPE_RGBA_16;
  cmsHPROFILE standard = cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform = cmsCreateTransform(profile, format, standard, TYPE_RGB_FLT,
                                               INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
  cmsCloseProfile(standard);
  return transform;
}

void stills_transform_apply(StillsColorTransform *transform, const uint16_t *pixels, float *colors,
                            size_t count) {
  cmsDoTransform(transform, pixels, colors, (cmsUInt32Number)count);
}

void stills_transform_close(StillsColorTransform *transform) { cmsDeleteTransform(transform); }
