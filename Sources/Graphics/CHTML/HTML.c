#include "StillsHTML.h"

#include <libxml/HTMLparser.h>

static void walk(xmlNode *node, StillsHTMLSink sink, void *context) {
  for (; node; node = node->next) {
    const char *text = (const char *)node->content;
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
      if (text) sink(context, NULL, NULL, text);
    } else if (node->type == XML_ELEMENT_NODE) {
      const char *attributes[65] = {NULL};
      int count = 0;
      for (xmlAttr *next = node->properties; next && count < 64; next = next->next) {
        attributes[count++] = (const char *)next->name;
        attributes[count++] = next->children ? (const char *)next->children->content : "";
      }
      sink(context, (const char *)node->name, attributes, NULL);
      // The parser allows 256 levels.
      walk(node->children, sink, context);
      sink(context, NULL, NULL, NULL);
    }
  }
}

void stills_read_html(const uint8_t *bytes, int count, const char *encoding, StillsHTMLSink sink,
                      void *context) {
  int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET;
  if (encoding) options |= HTML_PARSE_IGNORE_ENC;
  htmlDocPtr document = htmlReadMemory((const char *)bytes, count, NULL, encoding, options);
  if (!document) return;
  walk(document->children, sink, context);
  xmlFreeDoc(document);
}
