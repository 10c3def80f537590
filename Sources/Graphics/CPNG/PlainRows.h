// Decodes the kind of PNG that Stills writes, 8-bit RGB in one chunk of unfiltered rows, in half of
// libpng's time. It gives up at anything else, so every other case and every error is libpng's.
#ifndef STILLS_PLAIN_ROWS_H
#define STILLS_PLAIN_ROWS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct PlainRows PlainRows;

/// Takes the rest of the file from the first IDAT chunk's length on. Null if that isn't intact.
PlainRows *plain_rows_open(const uint8_t *chunk, size_t count, size_t width);
void plain_rows_close(PlainRows *rows);

/// Reads the next rows as opaque RGBA. After a failure it can only be closed.
bool plain_rows_read(PlainRows *rows, uint32_t *pixels, size_t count);

/// Moves two unread pictures of one size past the rows that their files hold as the same bytes,
/// decoding those once. After a failure both can only be closed.
bool plain_rows_skip_shared(PlainRows *rows, PlainRows *other, size_t height, size_t *skipped);

#endif
