// ICU's knowledge of languages behind plain C types. Texts are UTF-8, and fit 128 bytes.
#ifndef STILLS_LOCALES_H
#define STILLS_LOCALES_H

#include <stdbool.h>
#include <stdint.h>

enum { StillsLocaleTextSize = 128 };

/// Writes the CLDR category that a number calls for: "one", "few" and so on. False on failure.
bool stills_plural_category(const char *locale, double number, char *category);

/// Writes a unit's full name as it follows a number. `unit` is CLDR's identifier. False on failure.
bool stills_unit_name(const char *locale, const char *unit, double number, char *name);

#endif
