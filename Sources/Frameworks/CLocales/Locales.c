#include "StillsLocales.h"

#include <stdio.h>
#include <unicode/unum.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

enum { size = StillsLocaleTextSize };

bool stills_plural_category(const char *locale, double number, char *category) {
  UErrorCode status = U_ZERO_ERROR;
  UChar keyword[size];
  UPluralRules *rules = uplrules_open(locale, &status);
  int32_t length = uplrules_select(rules, number, keyword, size, &status);
  uplrules_close(rules);
  u_strToUTF8(category, size - 1, NULL, keyword, length, &status);
  return U_SUCCESS(status);
}

bool stills_unit_name(const char *locale, const char *unit, double number, char *name) {
  UErrorCode status = U_ZERO_ERROR;
  char options[size];
  UChar skeleton[size], text[size];
  snprintf(options, size, "unit/%s unit-width-full-name", unit);
  u_strFromUTF8(skeleton, size, NULL, options, -1, &status);
  UNumberFormatter *formatter = unumf_openForSkeletonAndLocale(skeleton, -1, locale, &status);
  UFormattedNumber *result = unumf_openResult(&status);
  unumf_formatDouble(formatter, number, result, &status);
  unumf_resultToString(result, text, size, &status);
  UFieldPosition place = {.field = UNUM_MEASURE_UNIT_FIELD};
  bool has_unit = unumf_resultNextFieldPosition(result, &place, &status);
  u_strToUTF8(name, size - 1, NULL, text + place.beginIndex, place.endIndex - place.beginIndex,
              &status);
  unumf_closeResult(result);
  unumf_close(formatter);
  return has_unit && U_SUCCESS(status);
}
