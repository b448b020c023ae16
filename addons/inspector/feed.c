// The feed's steps: who is there, where they are, and when the costlier things are due.
#include "feed_state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Microseconds between samples of minds and shapes, and how many samples pass before what seldom changes is sent.
enum { SAMPLE_INTERVAL = 250000, CROWDS_SAMPLE_INTERVAL = 333333, SAMPLES_IN_A_REFRESH = 4 };

/// Each further so many who are awake stretch the time between samples, and the steps between poses, by as much again.
enum { SAMPLED_CROWD = 100, POSED_CROWD = 250 };

/// With more than this many awake, samples are fewer, and the bulkiest sheets wait for a refresh or a new target.
enum { SMALL_CROWD = 25 };

/// A pose whose parts are each within 1 of the guess is one number below this. Any other is this and four differences.
enum { POSE_IN_FULL = 81 };

static char* copy_of(const char* text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    char* copy = text ? malloc(size) : NULL;
    return copy ? memcpy(copy, text, size) : NULL;
}

static void free_sheets(feed_member* member)
{
    for (int i = 0; i < SHEET_COUNT; i++) free(member->sheets[i].items);
    for (int i = 0; i < LAYER_COUNT; i++) free(member->drawn[i].items);
    memset(member->sheets, 0, sizeof member->sheets);
    memset(member->drawn, 0, sizeof member->drawn);
}

/// Keeps only the def, and the bytes that have not been taken.
static void forget(foe_page_feed* self)
{
    for (size_t i = 0; i < self->member_count; i++) free_sheets(&self->members[i]);
    free(self->members);
    free(self->present.items);
    free(self->numbers.entries);
    free(self->pens.entries);
    free(self->draft.items);
    free(self->scratch);
    free(self->shots);
    for (int i = 0; i < CHANNEL_COUNT; i++) free(self->tape.channels[i].bytes.items);
    free(self->tape.message.items);
    free(self->tape.texts.entries);
    *self = (foe_page_feed){.def = self->def,
                            .tape = {.finished = self->tape.finished, .has_failed = self->tape.has_failed}};
}

static feed_member* add_member(foe_page_feed* self)
{
    self->members =
        foe_tape_grow(&self->tape, self->members, &self->member_capacity, self->member_count + 1, sizeof(feed_member));
    return self->tape.has_failed ? NULL : &self->members[self->member_count++];
}

static void start(foe_page_feed* self)
{
    add_member(self);
    foe_tape_number(&self->tape, TAG_START);
    foe_tape_number(&self->tape, FEED_VERSION);
    int32_t title = feed_text(self, self->def.title);
    int32_t subtitle = feed_text(self, self->def.subtitle);
    foe_tape_number(&self->tape, TAG_TITLE);
    foe_tape_number(&self->tape, (uint64_t)title);
    foe_tape_number(&self->tape, (uint64_t)subtitle);
}

foe_page_feed* foe_page_feed_create(const foe_page_feed_def* def)
{
    foe_page_feed* self = calloc(1, sizeof(foe_page_feed));
    if (!self) return NULL;
    if (def) self->def = *def;
    self->def.title = copy_of(self->def.title);
    self->def.subtitle = copy_of(self->def.subtitle);
    start(self);
    return self;
}

void foe_page_feed_destroy(foe_page_feed* feed)
{
    if (!feed) return;
    forget(feed);
    free(feed->tape.finished.items);
    free((void*)feed->def.title);
    free((void*)feed->def.subtitle);
    free(feed);
}

const uint8_t* foe_page_feed_take(foe_page_feed* feed, size_t* size)
{
    foe_tape_end_message(&feed->tape);
    *size = feed->tape.has_failed ? 0 : feed->tape.finished.count;
    feed->tape.finished.count = 0;
    return feed->tape.has_failed ? NULL : feed->tape.finished.items;
}

void foe_page_feed_notice(foe_page_feed* feed, const char* text)
{
    int32_t number = feed_text(feed, text);
    foe_tape_number(&feed->tape, TAG_NOTICE);
    foe_tape_number(&feed->tape, (uint64_t)number);
}

int32_t foe_page_feed_word(foe_page_feed* self, foe_name name)
{
    if (!name) return 0;
    const char* text = foe_catalogue_text(self->catalogue, name);
    char digits[16];
    if (!text) snprintf(digits, sizeof digits, "0x%08x", (unsigned)name);
    return feed_text(self, text ? text : digits);
}

void* foe_page_feed_scratch(foe_page_feed* self, int count, size_t size)
{
    self->scratch = foe_tape_grow(&self->tape, self->scratch, &self->scratch_size, (size_t)count * size + 1, 1);
    return self->tape.has_failed ? NULL : self->scratch;
}

const char* foe_page_feed_name_by(foe_page_feed* self, const foe_catalogue* catalogue, foe_actor actor)
{
    const char* name = self->def.name ? self->def.name(self->def.context, actor) : NULL;
    int32_t number = feed_number(self, actor);
    if (name || !number) return name;
    const char* type = foe_catalogue_text(catalogue, self->members[number].info.type);
    snprintf(self->name, sizeof self->name, "%.80s.%d", type ? type : "actor", (int)number - 1);
    return self->name;
}

const char* foe_page_feed_name(void* feed, foe_actor actor)
{
    foe_page_feed* self = feed;
    return foe_page_feed_name_by(self, self->catalogue, actor);
}

int32_t foe_page_feed_heading(foe_vec3 facing)
{
    return foe_tape_quantise((double)atan2f(facing.z, facing.x), HEADINGS / 6.283185307179586);
}

static void put_mesh(feed_tape* tape, foe_triangles mesh)
{
    foe_tape_number(tape, (uint64_t)mesh.vertex_count);
    foe_tape_number(tape, (uint64_t)mesh.triangle_count);
    int64_t last[3] = {0};
    for (int i = 0; i < mesh.vertex_count; i++) {
        const float parts[] = {mesh.vertices[i].x, mesh.vertices[i].y, mesh.vertices[i].z};
        for (int axis = 0; axis < 3; axis++) {
            int32_t value = foe_tape_quantise((double)parts[axis], CENTIMETRES);
            foe_tape_signed(tape, value - last[axis]);
            last[axis] = value;
        }
    }
    for (int i = 0; i < 3 * mesh.triangle_count; i++)
        foe_tape_signed(tape, (int64_t)mesh.indices[i] - (i > 0 ? (int64_t)mesh.indices[i - 1] : 0));
}

static void begin_step(foe_page_feed* self, double time, const foe_catalogue* catalogue, const foe_level* level)
{
    int64_t now = llround(time * 1e6);
    if (now < self->now) {
        foe_tape_end_message(&self->tape);
        forget(self);
        start(self);
    }
    foe_tape_number(&self->tape, TAG_TIME);
    foe_tape_number(&self->tape, (uint64_t)(now - self->now));
    if (level != self->level) {
        foe_tape_number(&self->tape, TAG_LEVEL);
        put_mesh(&self->tape, level ? foe_level_solid(level) : (foe_triangles){0});
        put_mesh(&self->tape, level ? foe_level_walkable(level, 0) : (foe_triangles){0});
    }
    self->tape.step++;
    self->now = now;
    self->catalogue = catalogue;
    self->level = level;
}

static void meet(foe_page_feed* self, const foe_pose* pose)
{
    int32_t number = feed_number(self, pose->actor);
    if (!number || !self->members[number].is_present) {
        feed_member* member = add_member(self);
        if (!member) return;
        *member = (feed_member){.id = pose->actor, .is_present = true, .is_fresh = true};
        number = (int32_t)(member - self->members);
        foe_tape_table_set(&self->tape, &self->numbers, pose->actor, number);
        FEED_APPEND(&self->tape, &self->present, number);
        foe_tape_number(&self->tape, TAG_JOIN);
    }
    self->members[number].pose = *pose;
    self->members[number].is_seen = true;
}

/// Those who were not met in this step leave. Returns whether anyone has joined.
static bool call_roll(foe_page_feed* self)
{
    size_t kept = 0;
    bool has_newcomer = false;
    for (size_t i = 0; i < self->present.count; i++) {
        feed_member* member = feed_present(self, i);
        if (member->is_seen) {
            has_newcomer |= member->is_fresh;
            member->is_seen = false;
            self->present.items[kept++] = self->present.items[i];
        } else {
            foe_tape_number(&self->tape, TAG_LEAVE);
            foe_tape_number(&self->tape, (uint64_t)self->present.items[i]);
            free_sheets(member);
            member->is_present = false;
        }
    }
    self->present.count = kept;
    return has_newcomer;
}

/// The guess is that it goes on as it was going. A heading is sent as it turns, and so may wind past a whole circle.
static void put_pose(feed_tape* tape, feed_member* member)
{
    const foe_vec3 at = member->pose.position;
    int32_t turn =
        (int32_t)((uint32_t)(foe_page_feed_heading(member->pose.facing) - member->sent[2] + HEADINGS / 2) % HEADINGS) -
        HEADINGS / 2;
    const int32_t parts[] = {foe_tape_quantise((double)at.x, CENTIMETRES), foe_tape_quantise((double)at.z, CENTIMETRES),
                             member->sent[2] + turn, foe_tape_quantise((double)at.y, CENTIMETRES)};
    int64_t misses[POSE_PARTS];
    int64_t code = 0;
    for (int i = 0; i < POSE_PARTS; i++) {
        misses[i] = (int64_t)parts[i] - member->sent[i] - member->change[i];
        member->change[i] = parts[i] - member->sent[i];
        member->sent[i] = parts[i];
        code = code < 0 || llabs(misses[i]) > 1 ? -1 : 3 * code + misses[i] + 1;
    }
    foe_tape_number(tape, code < 0 ? POSE_IN_FULL : (uint64_t)code);
    for (int i = 0; i < POSE_PARTS && code < 0; i++) foe_tape_signed(tape, misses[i]);
}

static void put_poses(foe_page_feed* self)
{
    foe_tape_number(&self->tape, TAG_POSES);
    for (size_t i = 0; i < self->present.count; i++) put_pose(&self->tape, feed_present(self, i));
}

static void send_identity(foe_page_feed* self, feed_member* member)
{
    foe_type_info type = {.radius = 0.4F};
    foe_catalogue_read_type(self->catalogue, member->info.type, &type, sizeof type);
    DRAFT(self, feed_text(self, foe_page_feed_name(self, member->id)));
    DRAFT(self, foe_page_feed_word(self, member->info.type), foe_tape_quantise((double)type.radius, CENTIMETRES),
          member->info.is_agent, type.is_player);
    feed_send(self, member, SHEET_IDENTITY);
}

static void send_status(foe_page_feed* self, feed_member* member)
{
    const foe_actor_info* info = &member->info;
    const bool flags[] = {info->is_dead,        member->pose.flags & FOE_POSE_CROUCHED,
                          info->is_hibernating, member->pose.flags & FOE_POSE_AIRBORNE,
                          info->is_guarding,    info->is_waiting_for_token,
                          info->is_invulnerable};
    int32_t mask = 0;
    for (size_t i = 0; i < sizeof flags; i++) mask |= flags[i] << i;
    DRAFT(self, mask, foe_page_feed_word(self, info->state));
    DRAFT(self, foe_page_feed_word(self, info->faction), feed_number(self, info->target));
    DRAFT(self, foe_page_feed_word(self, info->ability), (int32_t)info->reeling, info->phase);
    feed_send(self, member, SHEET_STATUS);
}

/// Each is its maximum, and its share in hundredths, which is 0 only if it is empty. Health is in thousandths.
static void send_vitals(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    static const char* const names[] = {"health", "guard", "poise"};
    for (int i = 0; i < 3; i++) {
        foe_vital_info pool = {0};
        foe_actor_read_vital(world, member->id, foe_name_of(names[i]), &pool, sizeof pool);
        int32_t share = pool.max > 0 ? foe_tape_quantise((double)(pool.value / pool.max), i == 0 ? 1000 : 100) : 0;
        DRAFT(self, foe_tape_quantise((double)pool.max, 1), share + (share == 0 && pool.value > 0));
    }
    feed_send(self, member, SHEET_VITALS);
}

static void meet_everyone(foe_page_feed* self, const foe_world* world)
{
    int count = foe_world_actors(world, NULL, 0);
    foe_actor* ids = foe_page_feed_scratch(self, count, sizeof(foe_actor));
    if (!ids) return;
    foe_world_actors(world, ids, count);
    for (int i = 0; i < count; i++) {
        foe_pose pose = {.actor = ids[i]};
        foe_world_read_poses(world, &pose, 1);
        meet(self, &pose);
    }
}

static bool has_changed_course(const foe_actor_info* was, const foe_actor_info* is)
{
    return was->state != is->state || was->ability != is->ability || was->target != is->target ||
           was->reeling != is->reeling || was->paused_by != is->paused_by || was->is_dead != is->is_dead ||
           was->is_hibernating != is->is_hibernating;
}

void foe_page_feed_world(foe_page_feed* feed, const foe_world* world)
{
    bool is_reloaded = foe_world_catalogue(world) != feed->catalogue;
    begin_step(feed, foe_world_time(world), foe_world_catalogue(world), foe_world_level(world));
    meet_everyone(feed, world);
    if (feed->tape.has_failed) return;
    bool has_newcomer = call_roll(feed);

    bool is_sample = feed->now >= feed->next_sample;
    bool is_refresh = is_reloaded || (is_sample && feed->samples++ % SAMPLES_IN_A_REFRESH == 0);
    int64_t awake = 0;
    for (size_t i = 0; i < feed->present.count; i++) {
        feed_member* member = feed_present(feed, i);
        foe_actor_info was = member->info;
        foe_actor_read(world, member->id, &member->info, sizeof member->info);
        bool is_awake = !member->info.is_hibernating && !member->info.is_dead;
        awake += is_awake;
        member->is_fresh |= is_refresh || was.brain != member->info.brain || was.type != member->info.type;
        member->has_new_target = was.target != member->info.target;
        member->is_due = member->is_fresh || (is_sample && is_awake) || has_changed_course(&was, &member->info);
    }
    feed->is_crowded = awake > SMALL_CROWD;
    // Only now, since one actor's sentence may name another.
    for (size_t i = 0; i < feed->present.count; i++) {
        feed_member* member = feed_present(feed, i);
        if (member->is_fresh) send_identity(feed, member);
        send_status(feed, member);
        send_vitals(feed, world, member);
        if (member->is_due) foe_page_feed_mind(feed, world, member);
        member->is_fresh = false;
    }
    int64_t interval = feed->is_crowded ? CROWDS_SAMPLE_INTERVAL : SAMPLE_INTERVAL;
    // A millisecond early, so that steps whose length is not a whole number of microseconds keep the beat.
    if (is_sample) feed->next_sample = feed->now + interval * (1 + awake / SAMPLED_CROWD) - 1000;
    feed->members[0].is_due = is_sample;
    feed->stride = 1 + awake / POSED_CROWD;
    if (feed->tape.step % feed->stride == 0 || has_newcomer || is_sample) {
        put_poses(feed);
        foe_page_feed_shots(feed, world);
    }
    foe_page_feed_shapes(feed, world);
    int count = 0;
    const foe_event* events = foe_world_events(world, &count);
    foe_page_feed_events(feed, events, count);
}

static void learn_from(foe_page_feed* self, const foe_event* event)
{
    foe_actor_info* info = &self->members[feed_number(self, event->actor)].info;
    foe_type_info type;
    if (event->kind == FOE_EVENT_SPAWN &&
        foe_catalogue_read_type(self->catalogue, event->spawn.type, &type, sizeof type) == FOE_OK) {
        info->type = type.name;
        info->faction = type.faction;
        info->is_agent = type.brain != 0;
    }
    if (event->kind == FOE_EVENT_STATE) info->state = event->state.to;
    if (event->kind == FOE_EVENT_TARGET) info->target = event->target.target;
    if (event->kind == FOE_EVENT_DEATH || event->kind == FOE_EVENT_REVIVE)
        info->is_dead = event->kind == FOE_EVENT_DEATH;
    if (event->kind == FOE_EVENT_ABILITY_START) info->ability = event->ability_start.ability;
    if (event->kind == FOE_EVENT_ABILITY_END) info->ability = 0;
    if (event->kind == FOE_EVENT_HIBERNATION) info->is_hibernating = event->hibernation.is_hibernating;
    if (event->kind == FOE_EVENT_GUARD) info->is_guarding = event->guard.is_raised;
    if (event->kind == FOE_EVENT_PHASE) info->phase = event->phase.index;
}

void foe_page_feed_frame(foe_page_feed* feed, const foe_frame* frame)
{
    begin_step(feed, frame->time, frame->catalogue, frame->level);
    for (int i = 0; i < frame->pose_count; i++) meet(feed, &frame->poses[i]);
    if (feed->tape.has_failed) return;
    call_roll(feed);
    for (int i = 0; i < frame->event_count; i++) learn_from(feed, &frame->events[i]);

    // Whatever a world told, and a frame cannot, is taken back.
    for (int sheet = SHEET_LAYERS; sheet < SHEET_COUNT; sheet++) feed_send(feed, feed->members, (feed_sheet)sheet);
    for (size_t i = 0; i < feed->present.count; i++) {
        feed_member* member = feed_present(feed, i);
        member->info.reeling = FOE_REELING_STEADY;
        member->info.is_waiting_for_token = member->info.is_invulnerable = false;
        // Its spawn, which tells its type, may come a frame after its first pose.
        send_identity(feed, member);
        send_status(feed, member);
        for (int sheet = SHEET_VITALS; sheet < SHEET_COUNT; sheet++) feed_send(feed, member, (feed_sheet)sheet);
        member->is_fresh = false;
    }
    put_poses(feed);
    foe_page_feed_shots(feed, NULL);
    foe_page_feed_events(feed, frame->events, frame->event_count);
}
