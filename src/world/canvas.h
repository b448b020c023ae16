// The few shapes that overlays are made of, drawn with whichever callbacks the game has.
#pragma once

#include "base/maths.h"

#include <foeman/draw.h>

typedef struct canvas {
    foe_draw_def def;
    foe_pen pen;
} canvas;

/// 0xRRGGBB, to which `ink` adds an opacity.
enum {
    GREY = 0x8b98a8,
    WHITE = 0xf0f3f6,
    RED = 0xff5a52,
    ORANGE = 0xff9d42,
    YELLOW = 0xf5d547,
    GREEN = 0x56d37c,
    TEAL = 0x3fd0c9,
    BLUE = 0x5aa9ff,
    VIOLET = 0xb98cff,
};

typedef enum stroke_style { OUTLINED, FILLED, DASHED } stroke_style;

/// False if the game has not asked for it. `actor` may be null.
bool foe_canvas_begin(canvas* self, foe_layer layer, foe_actor actor);

void foe_canvas_line(const canvas* self, vec3 from, vec3 to);
void foe_canvas_polyline(const canvas* self, const vec3* points, int count, bool is_closed);
void foe_canvas_sector(const canvas* self, vec3 centre, vec3 facing, float radius, float half_angle);

static inline void canvas_circle(const canvas* self, vec3 centre, float radius)
{
    foe_canvas_sector(self, centre, (vec3){1, 0, 0}, radius, 180);
}

static inline const canvas* ink(canvas* self, uint32_t colour, float opacity, stroke_style style)
{
    self->pen.colour = colour << 8 | (uint32_t)(255 * clamp(opacity, 0, 1));
    self->pen.is_filled = style == FILLED;
    self->pen.is_dashed = style == DASHED;
    return self;
}

// The parts of foe_world_draw.
void foe_draw_places(canvas* self, const foe_world* world);
void foe_draw_actor(canvas* self, const foe_world* world, uint32_t slot);
void foe_draw_fight(canvas* self, const foe_world* world);
