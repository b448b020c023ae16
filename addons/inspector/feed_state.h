// What a feed remembers of all that it has sent, and the parts that write each kind of thing.
#pragma once

#include "feed.h"
#include "feed_tape.h"

enum { CENTIMETRES = 100, HEADINGS = 256, POSE_PARTS = 4, LAYER_COUNT = SHEET_COUNT - SHEET_LAYERS };

typedef struct feed_member {
    foe_actor id;
    foe_pose pose;
    foe_actor_info info;                          ///< From frames, only what their events tell.
    int32_t sent[POSE_PARTS], change[POSE_PARTS]; ///< Its last x, z, heading and y, and how each had changed.
    feed_numbers sheets[SHEET_COUNT];
    feed_numbers drawn[LAYER_COUNT];
    int64_t next_keys; ///< Microseconds.
    bool is_present, is_seen, has_new_target;
    bool is_due;   ///< Its mind and its shapes are sent in this step.
    bool is_fresh; ///< So is what seldom changes.
} feed_member;

typedef struct feed_shot {
    foe_projectile start;
    int64_t time, number;
} feed_shot;

struct foe_page_feed {
    foe_page_feed_def def;
    feed_tape tape;
    feed_numbers draft;

    feed_member* members; ///< By number. The first stands for the world.
    size_t member_count, member_capacity;
    feed_numbers present; ///< Numbers, in order.
    feed_table numbers;   ///< By id.
    feed_table pens;

    feed_shot* shots; ///< In flight.
    size_t shot_count, shot_capacity;
    int64_t shots_started;

    void* scratch;
    size_t scratch_size;
    char name[96];

    const foe_catalogue* catalogue;
    const foe_level* level;
    int64_t now, next_sample, next_swift; ///< Microseconds.
    int64_t samples;
    int64_t stride;      ///< Steps from one set of poses to the next.
    uint32_t layers_due; ///< Of those that are drawn for everyone.
    bool is_crowded;
};

/// Zero for one that the feed has never met.
static inline int32_t feed_number(const foe_page_feed* self, foe_actor actor)
{
    return foe_tape_table_find(&self->numbers, actor);
}

static inline feed_member* feed_present(const foe_page_feed* self, size_t index)
{
    return &self->members[self->present.items[index]];
}

static inline int32_t feed_text(foe_page_feed* self, const char* text)
{
    return foe_tape_text(&self->tape, text);
}

/// From where the page last had the actor; for the world, from the origin.
static inline foe_vec3 feed_offset(const feed_member* member, foe_vec3 point)
{
    return (foe_vec3){point.x - (float)member->sent[0] / CENTIMETRES, point.y - (float)member->sent[3] / CENTIMETRES,
                      point.z - (float)member->sent[1] / CENTIMETRES};
}

#define DRAFT(self, ...) FEED_APPEND(&(self)->tape, &(self)->draft, __VA_ARGS__)

/// Sends what DRAFT has gathered.
static inline void feed_send(foe_page_feed* self, feed_member* member, feed_sheet sheet)
{
    foe_tape_sheet(&self->tape, (int)sheet, (int32_t)(member - self->members), &member->sheets[sheet], &self->draft);
}

/// The number of a name's text. One that the catalogue does not know is shown in hexadecimal.
int32_t foe_page_feed_word(foe_page_feed* self, foe_name name);

/// Room that lasts until the next call, or null.
void* foe_page_feed_scratch(foe_page_feed* self, int count, size_t size);

/// A foe_namer whose context is the feed. One that the game does not name has its type's name and its number.
const char* foe_page_feed_name(void* feed, foe_actor actor);

/// The same, between steps, when a reload may have freed the catalogue of the last one.
const char* foe_page_feed_name_by(foe_page_feed* self, const foe_catalogue* catalogue, foe_actor actor);

int32_t foe_page_feed_heading(foe_vec3 facing);

void foe_page_feed_events(foe_page_feed* self, const foe_event* events, int count);
void foe_page_feed_mind(foe_page_feed* self, const foe_world* world, feed_member* member);

/// With no world, every shot ends.
void foe_page_feed_shots(foe_page_feed* self, const foe_world* world);

/// Attacks and tokens for everyone, up to 30 times a second, and the other layers for those who are due.
void foe_page_feed_shapes(foe_page_feed* self, const foe_world* world);
