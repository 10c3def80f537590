// cmark-gfm behind one function. A project may bring its own copy of that library, so ours is loaded
// privately, and neither sees the symbols of the other.
#ifndef STILLS_MARKDOWN_H
#define STILLS_MARKDOWN_H

#include <stdbool.h>
#include <stdint.h>

enum {
  StillsMarkdownEmphasis = 1,
  StillsMarkdownStrong = 2,
  StillsMarkdownCode = 4,
  StillsMarkdownStrikethrough = 32,
};

/// Gets each piece of text with its styles, and the address that it links to, or null.
typedef void (*StillsMarkdownSink)(void *context, const char *text, unsigned styles,
                                   const char *link);

/// Reads CommonMark with GitHub's strikethrough and bare links. False if the library is missing.
bool stills_read_markdown(const char *text, StillsMarkdownSink sink, void *context);

#endif
