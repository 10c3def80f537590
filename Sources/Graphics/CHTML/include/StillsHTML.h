// libxml2's forgiving HTML parser behind one function.
#ifndef STILLS_HTML_H
#define STILLS_HTML_H

#include <stdint.h>

/// Gets each element's name with its attributes as names and values, up to a null name; each piece
/// of text with a null name; and two nulls at each element's end.
typedef void (*StillsHTMLSink)(void *context, const char *name, const char *const *attributes,
                               const char *text);

/// With a null encoding, the bytes and their `<meta>` decide.
void stills_read_html(const uint8_t *bytes, int count, const char *encoding, StillsHTMLSink sink,
                      void *context);

#endif
