#include "StillsMarkdown.h"

#include <cmark-gfm-core-extensions.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#define FUNCTIONS(X)                                                                               \
  X(gfm_core_extensions_ensure_registered) X(find_syntax_extension) X(parser_new)                  \
  X(parser_attach_syntax_extension) X(parser_feed) X(parser_finish) X(parser_free) X(node_free)    \
  X(iter_new) X(iter_next) X(iter_get_node) X(iter_free) X(node_get_type_string)                   \
  X(node_get_literal) X(node_get_url)

#define DECLARE(name) __typeof__(cmark_##name) *name;
static struct {
  FUNCTIONS(DECLARE)
} cmark;

static void load(void) {
  void *library = dlopen("libcmark-gfm-extensions.so", RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
  if (!library) return;
#define FIND(name) cmark.name = dlsym(library, "cmark_" #name);
  FUNCTIONS(FIND)
  cmark.gfm_core_extensions_ensure_registered();
}

/// Walks with an iterator, since emphasis can nest deeper than the stack allows.
static void report(cmark_node *document, StillsMarkdownSink sink, void *context) {
  int emphasis = 0, strong = 0, struck = 0;
  const char *link = NULL;
  cmark_iter *walk = cmark.iter_new(document);
  for (cmark_event_type event; (event = cmark.iter_next(walk)) != CMARK_EVENT_DONE;) {
    cmark_node *node = cmark.iter_get_node(walk);
    const char *type = cmark.node_get_type_string(node), *text = cmark.node_get_literal(node);
    int step = event == CMARK_EVENT_ENTER ? 1 : -1;
    if (strcmp(type, "emph") == 0) emphasis += step;
    if (strcmp(type, "strong") == 0) strong += step;
    if (strcmp(type, "strikethrough") == 0) struck += step;
    if (strcmp(type, "link") == 0) link = step > 0 ? cmark.node_get_url(node) : NULL;
    if (strcmp(type, "softbreak") == 0) text = " ";
    if (strcmp(type, "linebreak") == 0) text = "\n";
    unsigned styles = (emphasis ? StillsMarkdownEmphasis : 0) | (strong ? StillsMarkdownStrong : 0) |
                      (struck ? StillsMarkdownStrikethrough : 0) |
                      (strcmp(type, "code") == 0 ? StillsMarkdownCode : 0);
    if (text) sink(context, text, styles, link);
  }
  cmark.iter_free(walk);
}

bool stills_read_markdown(const char *text, StillsMarkdownSink sink, void *context) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  // The parser keeps the characters of its extensions in a global table.
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_once(&once, load);
  if (!cmark.parser_new) return false;
  pthread_mutex_lock(&lock);
  cmark_parser *parser = cmark.parser_new(CMARK_OPT_DEFAULT);
  cmark.parser_attach_syntax_extension(parser, cmark.find_syntax_extension("strikethrough"));
  cmark.parser_attach_syntax_extension(parser, cmark.find_syntax_extension("autolink"));
  cmark.parser_feed(parser, text, strlen(text));
  cmark_node *document = cmark.parser_finish(parser);
  pthread_mutex_unlock(&lock);
  report(document, sink, context);
  cmark.node_free(document);
  cmark.parser_free(parser);
  return true;
}
