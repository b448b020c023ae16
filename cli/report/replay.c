// Frames, projectiles and meshes are packed as signed variable-length integers, mostly differences from the last
// value. A frame counts the actors so far. Each is a mask of the channels that changed and then the change in each, so
// one that stands still costs a byte. viewer/replay.js is the other half of this format.
#include "report/replay.h"

#include "report/replay_places.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/// Past either limit, frames are taken less often than steps.
enum { MOST_FRAMES_A_SECOND = 30, MOST_POSES = 3000000 };

enum { CENTIMETRES = 100, HEADINGS = 256, HEALTH_STEPS = 10000, SUSPICION_STEPS = 100 };

typedef enum channel {
    CHANNEL_X,
    CHANNEL_Z,
    CHANNEL_HEADING,
    CHANNEL_Y,
    CHANNEL_STATE,
    CHANNEL_HEALTH,
    CHANNEL_TARGET,
    CHANNEL_FLAGS,
    CHANNEL_SUSPICION,
    CHANNEL_FACTION,
    CHANNEL_REELING,
    CHANNEL_PHASE,
    CHANNEL_COUNT,
} channel;

enum {
    FLAG_PRESENT = 1,
    FLAG_DEAD = 2,
    FLAG_CROUCHED = 4,
    FLAG_WAITING = 8,
    FLAG_SEES_TARGET = 16,
    FLAG_HIBERNATING = 32,
    FLAG_GUARDING = 64,
    FLAG_AIRBORNE = 128,
    FLAG_INVULNERABLE = 256,
};

typedef ARRAY(uint8_t) packing;
typedef ARRAY(foe_name) name_list;

struct replay {
    int64_t stride; ///< Steps from one frame to the next.
    int frame_count;
    packing frames;
    ARRAY(int64_t) latest; ///< Each actor's channels in the last frame.
    name_list states, abilities, cues, factions;
    place_history places;
    ARRAY(foe_event) events;
};

static void pack(packing* bytes, int64_t value)
{
    uint64_t rest = value < 0 ? 2 * (uint64_t)-value - 1 : 2 * (uint64_t)value;
    for (; rest >= 0x80; rest >>= 7) APPEND(*bytes, (uint8_t)(rest | 0x80));
    APPEND(*bytes, (uint8_t)rest);
}

static int64_t quantise(float value, float steps)
{
    return llroundf(value * steps);
}

static int index_of(const name_list* names, foe_name name)
{
    int index = 0;
    while (index < names->count && names->items[index] != name) index++;
    return index;
}

static int add_name(name_list* names, foe_name name)
{
    int index = index_of(names, name);
    if (index == names->count) APPEND(*names, name);
    return index;
}

static void read_channels(replay* film, const simulation* run, int member, int64_t* values)
{
    const foe_pose* pose = &run->poses[member];
    const foe_actor_info* info = &run->infos[member];
    values[CHANNEL_X] = quantise(pose->position.x, CENTIMETRES);
    values[CHANNEL_Y] = quantise(pose->position.y, CENTIMETRES);
    values[CHANNEL_Z] = quantise(pose->position.z, CENTIMETRES);
    values[CHANNEL_HEADING] = quantise(atan2f(pose->facing.z, pose->facing.x), HEADINGS / 6.2831853F);
    values[CHANNEL_STATE] = add_name(&film->states, info->state);
    values[CHANNEL_HEALTH] = info->max_health > 0 ? quantise(info->health / info->max_health, HEALTH_STEPS) : 0;
    values[CHANNEL_TARGET] = simulation_member(run, info->target);
    values[CHANNEL_SUSPICION] = quantise(info->suspicion, SUSPICION_STEPS);
    values[CHANNEL_FACTION] = add_name(&film->factions, info->faction);
    values[CHANNEL_REELING] = info->reeling;
    values[CHANNEL_PHASE] = info->phase;
    values[CHANNEL_FLAGS] =
        FLAG_PRESENT | (info->dead ? FLAG_DEAD : 0) | (pose->flags & FOE_POSE_CROUCHED ? FLAG_CROUCHED : 0) |
        (info->waiting_for_token ? FLAG_WAITING : 0) | (info->target_visible ? FLAG_SEES_TARGET : 0) |
        (info->is_hibernating ? FLAG_HIBERNATING : 0) | (info->is_guarding ? FLAG_GUARDING : 0) |
        (pose->flags & FOE_POSE_AIRBORNE ? FLAG_AIRBORNE : 0) | (info->is_invulnerable ? FLAG_INVULNERABLE : 0);
}

static void pack_actor(replay* film, const simulation* run, int member)
{
    int64_t* latest = &film->latest.items[(size_t)member * CHANNEL_COUNT];
    int64_t values[CHANNEL_COUNT];
    for (int i = 0; i < CHANNEL_COUNT; i++) values[i] = i == CHANNEL_FLAGS ? 0 : latest[i];
    if (simulation_has(run, member)) read_channels(film, run, member, values);

    int mask = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) mask |= (values[i] != latest[i]) << i;
    pack(&film->frames, mask);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (values[i] != latest[i]) pack(&film->frames, values[i] - latest[i]);
        latest[i] = values[i];
    }
}

static void pack_projectiles(replay* film, const simulation* run)
{
    int count = foe_world_projectiles(run->world, NULL, 0);
    foe_projectile* shots = ALLOCATE(foe_projectile, count);
    foe_world_projectiles(run->world, shots, count);
    pack(&film->frames, count);
    for (int i = 0; i < count; i++) {
        pack(&film->frames, simulation_member(run, shots[i].source));
        pack(&film->frames, quantise(shots[i].position.x, CENTIMETRES));
        pack(&film->frames, quantise(shots[i].position.z, CENTIMETRES));
        pack(&film->frames, quantise(shots[i].velocity.x, CENTIMETRES));
        pack(&film->frames, quantise(shots[i].velocity.z, CENTIMETRES));
    }
    free(shots);
}

static void pack_beams(replay* film, const simulation* run)
{
    int count = foe_world_beams(run->world, NULL, 0);
    foe_beam* beams = ALLOCATE(foe_beam, count);
    foe_world_beams(run->world, beams, count);
    pack(&film->frames, count);
    for (int i = 0; i < count; i++) {
        pack(&film->frames, simulation_member(run, beams[i].source));
        pack(&film->frames, quantise(beams[i].to.x, CENTIMETRES));
        pack(&film->frames, quantise(beams[i].to.z, CENTIMETRES));
    }
    free(beams);
}

static void pack_zones(replay* film, const simulation* run)
{
    int count = foe_world_zones(run->world, NULL, 0);
    foe_zone* zones = ALLOCATE(foe_zone, count);
    foe_world_zones(run->world, zones, count);
    pack(&film->frames, count);
    for (int i = 0; i < count; i++) {
        pack(&film->frames, quantise(zones[i].position.x, CENTIMETRES));
        pack(&film->frames, quantise(zones[i].position.z, CENTIMETRES));
        pack(&film->frames, quantise(zones[i].radius, CENTIMETRES));
        pack(&film->frames, zones[i].is_hazard);
    }
    free(zones);
}

static void take_frame(replay* film, const simulation* run)
{
    while (film->latest.count < run->count * CHANNEL_COUNT) APPEND(film->latest, 0);
    pack(&film->frames, run->count);
    for (int member = 0; member < run->count; member++) pack_actor(film, run, member);
    pack_projectiles(film, run);
    pack_beams(film, run);
    pack_zones(film, run);
    place_history_observe(&film->places, run);
    film->frame_count++;
}

replay* replay_create(const simulation* run)
{
    const scenario_settings* settings = run->scene->settings;
    int64_t for_rate = (int64_t)ceilf(settings->tick_rate / MOST_FRAMES_A_SECOND);
    int64_t for_size = scenario_tick_count(settings) * run->scene->head_count / MOST_POSES + 1;

    replay* film = ALLOCATE(replay, 1);
    film->stride = for_rate > for_size ? for_rate : for_size;
    // A resumed run stands still until the time of its save.
    for (int64_t tick = 0; tick <= run->ticks; tick += film->stride) take_frame(film, run);
    return film;
}

void replay_destroy(replay* film)
{
    if (!film) return;
    free(film->frames.items);
    free(film->latest.items);
    free(film->factions.items);
    place_history_free(&film->places);
    free(film->states.items);
    free(film->abilities.items);
    free(film->cues.items);
    free(film->events.items);
    free(film);
}

void replay_observe(replay* film, const simulation* run)
{
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        foe_event_kind kind = events[i].kind;
        if (kind == FOE_EVENT_ABILITY_START) add_name(&film->abilities, events[i].ability_start.ability);
        if (kind == FOE_EVENT_CUE) add_name(&film->cues, events[i].cue.cue);
        bool is_wound = kind == FOE_EVENT_DAMAGE && events[i].damage.amount > 0;
        bool is_drawn = kind == FOE_EVENT_ABILITY_START || kind == FOE_EVENT_ABILITY_END || is_wound ||
                        kind == FOE_EVENT_DEATH || kind == FOE_EVENT_CUE;
        bool is_ring = kind == FOE_EVENT_NOISE || kind == FOE_EVENT_BURST;
        if (is_ring || (is_drawn && simulation_member(run, events[i].actor) != NOBODY)) APPEND(film->events, events[i]);
    }
    if (run->ticks % film->stride == 0 || simulation_is_over(run)) take_frame(film, run);
}

static void put_mesh(json* out, const char* key, foe_triangles mesh)
{
    packing bytes = {0};
    pack(&bytes, mesh.triangle_count);
    pack(&bytes, mesh.vertex_count);
    foe_vec3 last = {0};
    for (int i = 0; i < mesh.vertex_count; i++) {
        foe_vec3 vertex = mesh.vertices[i];
        pack(&bytes, quantise(vertex.x, CENTIMETRES) - quantise(last.x, CENTIMETRES));
        pack(&bytes, quantise(vertex.y, CENTIMETRES) - quantise(last.y, CENTIMETRES));
        pack(&bytes, quantise(vertex.z, CENTIMETRES) - quantise(last.z, CENTIMETRES));
        last = vertex;
    }
    for (int i = 0; i < 3 * mesh.triangle_count; i++) {
        pack(&bytes, (int64_t)mesh.indices[i] - (i > 0 ? (int64_t)mesh.indices[i - 1] : 0));
    }
    json_base64(out, key, "", bytes.items, (size_t)bytes.count);
    free(bytes.items);
}

static void put_level(json* out, const scenario* scene)
{
    float smallest = cast_smallest_type(&scene->cast)->radius;
    put_mesh(out, "solid", scene->level ? foe_level_solid(scene->level) : (foe_triangles){0});
    put_mesh(out, "walkable", scene->level ? foe_level_walkable(scene->level, smallest) : (foe_triangles){0});
}

static void put_actors(json* out, const simulation* run)
{
    json_begin_list(out, "actors");
    for (int member = 0; member < run->count; member++) {
        const foe_type_info* type = troupe_type(&run->troupe, member);
        json_begin_object(out, NULL);
        json_text(out, "name", troupe_name(&run->troupe, member));
        json_text(out, "type", scenario_text(run->scene, type->name));
        json_float(out, "radius", type->radius);
        json_bool(out, "isAgent", type->brain != 0);
        json_end_object(out);
    }
    json_end_list(out);
}

static void put_abilities(json* out, const replay* film, const scenario* scene)
{
    json_begin_list(out, "abilities");
    for (int i = 0; i < film->abilities.count; i++) {
        foe_ability_info info = {0};
        foe_catalogue_read_ability(scene->catalogue, film->abilities.items[i], &info, sizeof(info));
        json_begin_object(out, NULL);
        json_text(out, "name", scenario_text(scene, film->abilities.items[i]));
        json_float(out, "windup", info.windup);
        json_float(out, "active", info.active);
        json_float(out, "reach", info.sweep_reach);
        json_float(out, "from", info.sweep_from);
        json_float(out, "to", info.sweep_to);
        json_end_object(out);
    }
    json_end_list(out);
}

static void put_ring(json* out, const char* kind, foe_vec3 centre, float radius)
{
    json_text(out, NULL, kind);
    json_float(out, NULL, centre.x);
    json_float(out, NULL, centre.z);
    json_float(out, NULL, radius);
}

static void put_event(json* out, const replay* film, const simulation* run, const foe_event* event)
{
    json_begin_list(out, NULL);
    json_number(out, NULL, event->time);
    json_integer(out, NULL, simulation_member(run, event->actor));
    if (event->kind == FOE_EVENT_ABILITY_START) {
        json_text(out, NULL, "start");
        json_integer(out, NULL, simulation_member(run, event->ability_start.target));
        json_integer(out, NULL, index_of(&film->abilities, event->ability_start.ability));
    } else if (event->kind == FOE_EVENT_DAMAGE) {
        json_text(out, NULL, "hit");
        json_integer(out, NULL, simulation_member(run, event->damage.source));
        json_float(out, NULL, event->damage.amount);
    } else if (event->kind == FOE_EVENT_CUE) {
        json_text(out, NULL, "cue");
        json_integer(out, NULL, simulation_member(run, event->cue.target));
        json_integer(out, NULL, index_of(&film->cues, event->cue.cue));
    } else if (event->kind == FOE_EVENT_NOISE) {
        put_ring(out, "noise", event->noise.position, fminf(event->noise.loudness, 1) * event->noise.max_range);
    } else if (event->kind == FOE_EVENT_BURST) {
        put_ring(out, "burst", event->burst.position, event->burst.radius);
    } else {
        json_text(out, NULL, event->kind == FOE_EVENT_DEATH ? "death" : "end");
    }
    json_end_list(out);
}

static void put_names(json* out, const char* key, const name_list* names, const scenario* scene)
{
    json_begin_list(out, key);
    for (int i = 0; i < names->count; i++) json_text(out, NULL, scenario_text(scene, names->items[i]));
    json_end_list(out);
}

void replay_write(const replay* film, const simulation* run, json* out)
{
    const scenario* scene = run->scene;
    // As text, because JavaScript's numbers hold only 53 bits.
    char seed[24];
    snprintf(seed, sizeof(seed), "%" PRIu64, run->seed);

    json_begin_object(out, NULL);
    json_text(out, "title", scene->path);
    json_text(out, "seed", seed);
    json_number(out, "duration", foe_world_time(run->world));
    json_float(out, "tickRate", scene->settings->tick_rate);
    json_integer(out, "stride", film->stride);
    json_integer(out, "frameCount", film->frame_count);
    put_actors(out, run);
    place_history_write(&film->places, run, out);
    put_names(out, "factions", &film->factions, scene);
    put_abilities(out, film, scene);
    put_names(out, "states", &film->states, scene);
    put_names(out, "cues", &film->cues, scene);
    json_begin_list(out, "events");
    for (int i = 0; i < film->events.count; i++) put_event(out, film, run, &film->events.items[i]);
    json_end_list(out);
    json_base64(out, "frames", "", film->frames.items, (size_t)film->frames.count);
    put_level(out, scene);
    json_end_object(out);
}
