#include "CairoScene.h"

#include <assert.h>
#include <cairo/cairo-ft.h>
#include <math.h>
#include <stdlib.h>

enum { width = 1179, height = 2556, header_height = 300, line_limit = 32, glyph_limit = 64 };
enum { card_count = 12, card_x = 48, first_card_y = 330, card_pitch = 184 };
enum { card_width = 1083, card_height = 160, corner = 36 };
enum { shadow_drop = 6, shadow_margin = 36, box_radius = 12 };

typedef struct {
  uint32_t color;
  int count;
  cairo_glyph_t glyphs[glyph_limit];
} Line;

struct CairoScene {
  cairo_surface_t *frame, *shadow;
  cairo_t *context;
  int line_count;
  Line lines[line_limit];
};

static void set_color(cairo_t *context, uint32_t color) {
  cairo_set_source_rgb(context, (color >> 16) / 255.0, (color >> 8 & 255) / 255.0,
                       (color & 255) / 255.0);
}

static void fill_card(cairo_t *context, double x, double y) {
  double left = x + corner, right = x + card_width - corner;
  double top = y + corner, bottom = y + card_height - corner;
  cairo_arc(context, left, top, corner, M_PI, 1.5 * M_PI);
  cairo_arc(context, right, top, corner, 1.5 * M_PI, 2 * M_PI);
  cairo_arc(context, right, bottom, corner, 0, 0.5 * M_PI);
  cairo_arc(context, left, bottom, corner, 0.5 * M_PI, M_PI);
  cairo_fill(context);
}

static void box_blur(uint8_t *values, int count, int step) {
  uint8_t before[count];
  for (int i = 0; i < count; i++) before[i] = values[i * step];
  for (int i = 0; i < count; i++) {
    int sum = box_radius;
    for (int j = i - box_radius; j <= i + box_radius; j++) {
      if (j >= 0 && j < count) sum += before[j];
    }
    values[i * step] = sum / (2 * box_radius + 1);
  }
}

// Cairo has no blur, so it is given the mask for nothing: three box blurs stand for sigma 12.
static cairo_surface_t *make_shadow(void) {
  int columns = card_width + 2 * shadow_margin, rows = card_height + 2 * shadow_margin;
  cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, columns, rows);
  cairo_t *context = cairo_create(mask);
  fill_card(context, shadow_margin, shadow_margin);
  cairo_destroy(context);
  cairo_surface_flush(mask);
  uint8_t *values = cairo_image_surface_get_data(mask);
  int stride = cairo_image_surface_get_stride(mask);
  for (int pass = 0; values && pass < 3; pass++) {
    for (int y = 0; y < rows; y++) box_blur(values + y * stride, columns, 1);
    for (int x = 0; x < columns; x++) box_blur(values + x, rows, stride);
  }
  cairo_surface_mark_dirty(mask);
  return mask;
}

static void set_font(cairo_t *context, const char *path, double size) {
  FcPattern *pattern = FcPatternBuild(NULL, FC_FILE, FcTypeString, path, NULL);
  cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context, options);
  cairo_set_font_face(context, face);
  cairo_set_font_size(context, size);
  cairo_font_options_destroy(options);
  cairo_font_face_destroy(face);
  FcPatternDestroy(pattern);
}

CairoScene *cairo_scene_create(const char *font_path, double font_size) {
  CairoScene *scene = calloc(1, sizeof *scene);
  if (!scene) return NULL;
  scene->frame = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  scene->shadow = make_shadow();
  scene->context = cairo_create(scene->frame);
  set_font(scene->context, font_path, font_size);
  if (!cairo_status(scene->context) && !cairo_surface_status(scene->shadow)) return scene;
  cairo_scene_destroy(scene);
  return NULL;
}

void cairo_scene_destroy(CairoScene *scene) {
  cairo_destroy(scene->context);
  cairo_surface_destroy(scene->shadow);
  cairo_surface_destroy(scene->frame);
  free(scene);
}

void cairo_scene_add_line(CairoScene *scene, uint32_t color) {
  assert(scene->line_count < line_limit);
  scene->lines[scene->line_count++].color = color;
}

void cairo_scene_add_glyph(CairoScene *scene, uint32_t id, double x, double y) {
  assert(scene->line_count > 0);
  Line *line = &scene->lines[scene->line_count - 1];
  assert(line->count < glyph_limit);
  line->glyphs[line->count++] = (cairo_glyph_t){id, x, y};
}

static void draw_header(cairo_t *context) {
  cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, width, header_height);
  cairo_pattern_add_color_stop_rgb(gradient, 0, 0, 122 / 255.0, 1);
  cairo_pattern_add_color_stop_rgb(gradient, 1, 175 / 255.0, 82 / 255.0, 222 / 255.0);
  cairo_set_source(context, gradient);
  cairo_rectangle(context, 0, 0, width, header_height);
  cairo_fill(context);
  cairo_pattern_destroy(gradient);
}

const uint32_t *cairo_scene_draw(CairoScene *scene) {
  static const uint32_t badge_colors[] = {0xFF3B30, 0x34C759, 0x007AFF, 0xFF9500};
  cairo_t *context = scene->context;
  set_color(context, 0xF2F2F7);
  cairo_paint(context);
  draw_header(context);
  for (int i = 0; i < card_count; i++) {
    int y = first_card_y + card_pitch * i;
    cairo_set_source_rgba(context, 0, 0, 0, 38 / 255.0);
    cairo_mask_surface(context, scene->shadow, card_x - shadow_margin,
                       y + shadow_drop - shadow_margin);
    set_color(context, 0xFFFFFF);
    fill_card(context, card_x, y);
    set_color(context, badge_colors[i % 4]);
    cairo_arc(context, 132, y + 80, 54, 0, 2 * M_PI);
    cairo_fill(context);
  }
  for (int i = 0; i < scene->line_count; i++) {
    set_color(context, scene->lines[i].color);
    cairo_show_glyphs(context, scene->lines[i].glyphs, scene->lines[i].count);
  }
  cairo_surface_flush(scene->frame);
  return (const uint32_t *)cairo_image_surface_get_data(scene->frame);
}

const char *cairo_scene_library_version(void) { return cairo_version_string(); }
