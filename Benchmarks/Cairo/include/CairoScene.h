// The benchmark's scene, drawn by Cairo as the yardstick.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct CairoScene CairoScene;

// Prepares the frame, the font and the blurred shadow mask. NULL if Cairo can't.
CairoScene *cairo_scene_create(const char *font_path, double font_size);
void cairo_scene_destroy(CairoScene *scene);

// Starts a line of text in a colour 0xRRGGBB, to which shaped glyphs are then added.
void cairo_scene_add_line(CairoScene *scene, uint32_t color);
void cairo_scene_add_glyph(CairoScene *scene, uint32_t id, double x, double y);

// Draws one frame, and returns its 1179 x 2556 pixels as 0xAARRGGBB.
const uint32_t *cairo_scene_draw(CairoScene *scene);

const char *cairo_scene_library_version(void);
