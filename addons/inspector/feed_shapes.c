// What foe_world_draw draws, as a sheet for each actor and layer. viewer/shapes.js reads them.
//
// A shape is a pen and then, for a sector, a point, a heading, a radius and the degrees by which it is short of a
// circle on each side; or else a count and that many points. A point is an actor and an offset from it in half metres,
// mostly zero, so that it moves with the body and needs no sending; or else a zero and its offset from the sheet's last
// such point.
#include "feed_state.h"

#include <math.h>
#include <string.h>

enum { STYLE_FILLED = 1, STYLE_DASHED = 2, STYLE_CLOSED = 4, STYLE_SECTOR = 8, STYLE_TURNS_WITH_BODY = 16 };

/// The page draws these for itself, from the level, the poses, the events and the shots.
#define DERIVED (FOE_LAYER_NAVMESH | FOE_LAYER_BODIES | FOE_LAYER_NOISES | FOE_LAYER_PROJECTILES)
#define SWIFT (FOE_LAYER_ATTACKS | FOE_LAYER_TOKENS)
#define COARSE (FOE_LAYER_QUERIES | FOE_LAYER_PATHS | FOE_LAYER_LEASHES | FOE_LAYER_MEMORY)

/// Metres by which the place where a target was last seen may trail its body, and still be drawn on it.
#define TRAILING 1.0F
/// Metres from its target within which an aim moves with it.
#define LEAD 5.0F

/// Microseconds between samples of the swift layers: a little under a thirtieth of a second.
enum { SWIFT_INTERVAL = 33000 };

typedef struct sketch {
    foe_page_feed* feed;
    const foe_pen* pen;
    feed_member* owner;
    feed_numbers* sheet; ///< Its first three numbers are its last point, and are not sent.
    bool is_sector;
} sketch;

/// False if the shape is not wanted now.
static bool begin(sketch* self, foe_page_feed* feed, const foe_pen* pen)
{
    feed_member* owner = &feed->members[feed_number(feed, pen->actor)];
    if (!owner->is_present) owner = feed->members;
    int layer = 0;
    while (layer < LAYER_COUNT && (uint32_t)pen->layer != 1U << layer) layer++;
    if (layer == LAYER_COUNT || !(owner->is_due || pen->layer & feed->layers_due)) return false;
    // The faint points of a query are those that it dropped. They are most of it, and a crowd goes without them.
    if (feed->is_crowded && pen->layer == FOE_LAYER_QUERIES && (pen->colour & 0xFF) < 0x80) return false;
    *self = (sketch){feed, pen, owner, &owner->drawn[layer], false};
    if (self->sheet->count == 0) FEED_APPEND(&feed->tape, self->sheet, 0, 0, 0);
    return !feed->tape.has_failed;
}

static void put_pen(const sketch* self, uint32_t style)
{
    foe_page_feed* feed = self->feed;
    const foe_pen* pen = self->pen;
    style |= (pen->is_filled ? STYLE_FILLED : 0) | (pen->is_dashed ? STYLE_DASHED : 0);
    // Scores come in every shade, and a few will do.
    uint32_t colour = pen->layer == FOE_LAYER_QUERIES ? (pen->colour & 0xE0E0FFFFU) | 0x1F1F0000U : pen->colour;
    bool is_named = pen->place && feed->def.name_place;
    int32_t label = is_named ? feed_text(feed, feed->def.name_place(feed->def.context, pen->place)) : 0;

    uint64_t key = ((uint64_t)label << 37 | (uint64_t)style << 32 | colour) + 1;
    int32_t number = foe_tape_table_find(&feed->pens, key);
    if (!number) {
        number = (int32_t)feed->pens.count + 1;
        foe_tape_table_set(&feed->tape, &feed->pens, key, number);
        const uint32_t record[] = {TAG_PEN, style, colour, (uint32_t)label};
        for (int i = 0; i < 4; i++) foe_tape_number(&feed->tape, record[i]);
    }
    FEED_APPEND(&feed->tape, self->sheet, number - 1);
}

static bool is_at(const feed_member* member, const foe_vec3* point, float slack)
{
    const foe_vec3* at = &member->pose.position;
    return member->is_present && fabsf(point->x - at->x) + fabsf(point->z - at->z) <= slack;
}

static void put_point(const sketch* self, const foe_vec3* point)
{
    foe_page_feed* feed = self->feed;
    const feed_member* target = &feed->members[feed_number(feed, self->owner->info.target)];
    bool is_watched = self->pen->layer == FOE_LAYER_MEMORY && self->owner->info.is_target_visible;
    const feed_member* anchor = is_at(target, point, is_watched ? TRAILING : 0) ? target : NULL;
    if (is_at(self->owner, point, 0)) anchor = self->owner;
    if (anchor && self->pen->layer != FOE_LAYER_QUERIES) {
        FEED_APPEND(&feed->tape, self->sheet, (int32_t)(anchor - feed->members), 0, 0, 0);
        return;
    }
    if (self->pen->layer == FOE_LAYER_ATTACKS && self->pen->is_dashed && !self->is_sector &&
        is_at(target, point, LEAD)) {
        foe_vec3 offset = feed_offset(target, *point);
        FEED_APPEND(&feed->tape, self->sheet, (int32_t)(target - feed->members), foe_tape_quantise((double)offset.x, 2),
                    0, foe_tape_quantise((double)offset.z, 2));
        return;
    }
    double steps = self->pen->layer & COARSE ? 10 : CENTIMETRES;
    const float parts[] = {point->x, point->y, point->z};
    FEED_APPEND(&feed->tape, self->sheet, 0);
    for (int axis = 0; axis < 3; axis++) {
        int32_t value = foe_tape_quantise((double)parts[axis], steps);
        int32_t offset = value - self->sheet->items[axis];
        self->sheet->items[axis] = value;
        FEED_APPEND(&feed->tape, self->sheet, offset);
    }
}

static void take_polyline(void* feed, const foe_vec3* points, int count, bool is_closed, const foe_pen* pen)
{
    sketch self;
    if (!begin(&self, feed, pen)) return;
    put_pen(&self, is_closed ? STYLE_CLOSED : 0);
    FEED_APPEND(&self.feed->tape, self.sheet, count);
    for (int i = 0; i < count; i++) put_point(&self, &points[i]);
}

static void take_sector(void* feed, const foe_vec3* centre, const foe_vec3* facing, float radius, float half_angle,
                        const foe_pen* pen)
{
    sketch self;
    if (!begin(&self, feed, pen)) return;
    self.is_sector = true;
    bool is_gauge = pen->layer == FOE_LAYER_TOKENS || (pen->layer == FOE_LAYER_SIGHT && !pen->is_filled);
    bool turns = half_angle < 180 && !is_gauge && is_at(self.owner, centre, 0);
    const foe_vec3 front = turns ? self.owner->pose.facing : (foe_vec3){1, 0, 0};
    foe_vec3 relative = {facing->x * front.x + facing->z * front.z, 0, facing->z * front.x - facing->x * front.z};
    put_pen(&self, STYLE_SECTOR | (turns ? STYLE_TURNS_WITH_BODY : 0));
    put_point(&self, centre);
    // An arc of suspicion says how much, and only roughly where.
    int32_t grain = is_gauge && pen->layer == FOE_LAYER_SIGHT ? 8 : 1;
    FEED_APPEND(&self.feed->tape, self.sheet, foe_page_feed_heading(relative) / grain * grain,
                foe_tape_quantise((double)radius, pen->layer & COARSE ? 20 : CENTIMETRES),
                foe_tape_quantise((double)(180 - half_angle), 1.0 / grain) * grain);
}

/// One query's points are no guide to the next's, and its pattern deflates better whole than as a patch.
static void clear_if_changed(foe_page_feed* self, feed_member* member, int layer)
{
    const feed_numbers* drawn = &member->drawn[layer];
    const feed_numbers* sent = &member->sheets[SHEET_LAYERS + layer];
    if (sent->count == 0) return;
    if (drawn->count != sent->count + 3 || memcmp(drawn->items + 3, sent->items, sent->count * sizeof(int32_t)) != 0)
        feed_send(self, member, (feed_sheet)(SHEET_LAYERS + layer));
}

static void send_layers(foe_page_feed* self, feed_member* member)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (!member->is_due && !(1U << layer & self->layers_due)) continue;
        feed_numbers* drawn = &member->drawn[layer];
        if (1U << layer == FOE_LAYER_QUERIES) clear_if_changed(self, member, layer);
        if (drawn->count > 3) foe_tape_append(&self->tape, &self->draft, drawn->items + 3, drawn->count - 3);
        drawn->count = 0;
        feed_send(self, member, (feed_sheet)(SHEET_LAYERS + layer));
    }
}

void foe_page_feed_shapes(foe_page_feed* self, const foe_world* world)
{
    foe_draw_def def;
    foe_draw_def_init(&def, sizeof def);
    def.polyline = take_polyline;
    def.sector = take_sector;
    def.context = self;
    bool is_anyone_due = self->members[0].is_due;
    for (size_t i = 0; i < self->present.count; i++) is_anyone_due |= feed_present(self, i)->is_due;
    self->layers_due = self->now >= self->next_swift ? SWIFT : 0;
    if (self->layers_due) self->next_swift = self->now + self->stride * SWIFT_INTERVAL;
    def.layers = is_anyone_due ? FOE_LAYER_ALL & ~DERIVED : self->layers_due;
    foe_world_draw(world, &def);

    send_layers(self, self->members);
    for (size_t i = 0; i < self->present.count; i++) send_layers(self, feed_present(self, i));
}
