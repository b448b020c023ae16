#include "simulation/simulation.h"

#include "pilots/pilot.h"
#include "simulation/capacities.h"
#include "simulation/condition.h"
#include "simulation/happenings.h"
#include "simulation/labels.h"
#include "simulation/placement.h"
#include "simulation/places.h"
#include "simulation/rehearsal.h"
#include "simulation/script.h"

#include <stdlib.h>
#include <string.h>

foe_world* simulation_make_world(const simulation* run, int thread_count)
{
    foe_world_def def;
    foe_world_def_init(&def, sizeof(def));
    def.catalogue = run->scene->catalogue;
    def.level = run->scene->level;
    def.seed = run->seed;
    def.thread_count = thread_count;
    def.fallback_type = run->scene->settings->fallback_type;
    def.hibernates = run->scene->settings->hibernation;
    fit_capacities(&def, run->scene);

    foe_world* world = NULL;
    foe_error error;
    if (foe_world_create(&def, &world, &error) != FOE_OK) REPORT_ERROR(run->log, run->scene->path, "%s", error.message);
    return world;
}

static bool create_world(simulation* run, int thread_count)
{
    run->world = simulation_make_world(run, thread_count);
    if (!run->world) return false;
    if (run->scene->settings->difficulty) foe_world_set_difficulty(run->world, run->scene->settings->difficulty);
    return true;
}

static bool report_unplaced(const simulation* run, int member)
{
    const cast_member* cast = &run->scene->cast.members.items[member];
    report(run->log, FOE_SEVERITY_ERROR, foe_catalogue_place(run->scene->catalogue, FOE_AT(*cast->entry->settings)),
           "cannot place `%s`: %s", cast->name, foe_world_error(run->world));
    return false;
}

bool simulation_spawn_member(simulation* run, int member, foe_vec3 position)
{
    const actor_settings* settings = run->scene->cast.members.items[member].entry->settings;
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof(def));
    def.type = settings->type;
    def.faction = settings->faction;
    def.position = position;
    def.facing = settings->facing;
    def.is_crouched = settings->crouched;
    if (settings->level) def.level = *settings->level;
    def.tier = settings->tier;
    foe_actor actor = 0;
    foe_status status = foe_actor_spawn(run->world, &def, &actor);
    if (status == FOE_OK && settings->has_visibility)
        status = foe_actor_set_visibility(run->world, actor, settings->visibility);
    if (status != FOE_OK) return report_unplaced(run, member);
    troupe_add_cast(&run->troupe, actor);
    return true;
}

static bool spawn_cast(simulation* run)
{
    int count = run->scene->cast.members.count;
    foe_vec3* positions = place_cast(run->scene, run->seed);
    int spawned = 0;
    while (spawned < count && simulation_spawn_member(run, spawned, positions[spawned])) spawned++;
    free(positions);
    return spawned == count;
}

bool simulation_assign_route(const simulation* run, int member)
{
    const actor_settings* settings = run->scene->cast.members.items[member].entry->settings;
    if (!settings->route) return true;
    return put_on_route(run, simulation_actor(run, member), settings->route, settings->stop) == FOE_OK ||
           report_unplaced(run, member);
}

static bool assign_routes(const simulation* run)
{
    for (int member = 0; member < run->scene->cast.members.count; member++) {
        if (!simulation_assign_route(run, member)) return false;
    }
    return true;
}

static void read_members(simulation* run, int first)
{
    run->count = run->troupe.members.count;
    if (run->count > run->capacity || !run->poses) {
        run->capacity = run->count + run->count / 4 + 16;
        run->poses = reallocate(run->poses, (size_t)run->capacity * sizeof(foe_pose));
        run->infos = reallocate(run->infos, (size_t)run->capacity * sizeof(foe_actor_info));
    }
    for (int i = first; i < run->count; i++) {
        troupe_member* member = &run->troupe.members.items[i];
        if (foe_actor_read(run->world, member->actor, &run->infos[i], sizeof(foe_actor_info)) == FOE_OK) {
            member->faction = run->infos[i].faction;
        } else {
            run->infos[i] = (foe_actor_info){0};
        }
        run->poses[i] = (foe_pose){.actor = member->actor};
    }
    // Stale ids are expected here: the library zeroes their poses.
    foe_world_read_poses(run->world, run->poses + first, run->count - first);
}

void simulation_read_newcomers(simulation* run)
{
    read_members(run, run->count);
}

static simulation* stage_run(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log)
{
    simulation* run = ALLOCATE(simulation, 1);
    *run = (simulation){.scene = scene, .log = log, .seed = seed};
    troupe_init(&run->troupe, scene);
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        run->places[kind] = ALLOCATE(uint64_t, places_of(scene->settings, (place_kind)kind)->count);
    }
    run->happenings = happenings_create(scene->settings);
    run->script = script_create(scene->settings);
    run->pilots = pilots_create(&scene->cast, seed);
    // A link may have a door, a stop may be an actor, and a spawner may have a route.
    if (!create_world(run, thread_count) || !places_open(run, PLACE_BLOCKER) || !places_open(run, PLACE_LINK) ||
        !places_open(run, PLACE_VOLUME) || !spawn_cast(run) || !places_open(run, PLACE_ROUTE) || !assign_routes(run) ||
        !places_open(run, PLACE_SPAWNER)) {
        simulation_destroy(run);
        return NULL;
    }
    read_members(run, 0);
    return run;
}

simulation* simulation_create(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log)
{
    if (!scene->is_rehearsed && needs_rehearsal(scene)) {
        simulation* rehearsal = stage_run(scene, seed, 1, log);
        bool is_sound = rehearsal && rehearse_script(rehearsal);
        simulation_destroy(rehearsal);
        if (!is_sound) return NULL;
    }
    return stage_run(scene, seed, thread_count, log);
}

void simulation_destroy(simulation* run)
{
    if (!run) return;
    foe_world_destroy(run->world);
    script_destroy(run->script);
    happenings_destroy(run->happenings);
    troupe_free(&run->troupe);
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        free(run->places[kind]);
        free(run->place_indices[kind].entries);
    }
    free(run->unnamed.entries);
    free(run->pilots);
    free(run->infos);
    free(run->poses);
    free(run);
}

bool simulation_is_over(const simulation* run)
{
    return run->ended_early || run->ticks >= scenario_tick_count(run->scene->settings);
}

static void welcome(simulation* run, const foe_event* event)
{
    if (simulation_member(run, event->actor) != NOBODY) return;
    int spawner = lookup_find(&run->place_indices[PLACE_SPAWNER], event->spawn.spawner);
    int maker = simulation_member(run, event->spawn.summoner);
    if (spawner >= 0) {
        troupe_add_spawned(&run->troupe, event->actor, spawner);
    } else if (maker != NOBODY) {
        troupe_add_made(&run->troupe, event->actor, maker, event->spawn.type);
    }
}

/// The first noise of the script that has this tag, or null.
static const noise_settings* find_noise(const scenario_settings* settings, foe_name tag)
{
    const script_entry* entries = settings->script.items;
    for (int i = 0; i < settings->script.count; i++) {
        if (entries[i].noise && tag_name(&entries[i].noise->tag) == tag) return entries[i].noise;
    }
    return NULL;
}

static void report_warning(const simulation* run, const foe_event* event)
{
    if (scenario_forewarned(run->scene, &event->warning)) return;
    int member = simulation_member(run, event->actor);
    foe_file_place place = {.file = run->scene->path};
    if (member != NOBODY) place = troupe_party_of(&run->troupe, member)->place;
    bool is_unheard = event->warning.code == FOE_WARNING_NOISE_UNHEARD;
    const noise_settings* noise = is_unheard ? find_noise(run->scene->settings, event->warning.subject) : NULL;
    if (noise) place = foe_catalogue_place(run->scene->catalogue, FOE_AT(noise->tag));
    report(run->log, FOE_SEVERITY_WARNING, place, "at %.2f s, `%s`: %s", event->time,
           scenario_text(run->scene, event->warning.subject), foe_warning_text(event->warning.code));
}

static void read_events(simulation* run)
{
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind == FOE_EVENT_SPAWN) welcome(run, &events[i]);
        if (events[i].kind == FOE_EVENT_WARNING) report_warning(run, &events[i]);
    }
}

bool simulation_step(simulation* run)
{
    const scenario_settings* settings = run->scene->settings;
    script_fire(run);
    pilots_steer(run);
    label_newcomers(run);
    if (foe_world_step(run->world, 1.0 / (double)settings->tick_rate) != FOE_OK) {
        REPORT_ERROR(run->log, run->scene->path, "a step failed: %s", foe_world_error(run->world));
        return false;
    }
    run->ticks++;
    read_events(run);
    read_members(run, 0);
    pilots_observe(run);
    happenings_observe(run->happenings, run);
    run->ended_early = settings->until && condition_holds(run, settings->until);
    return true;
}

foe_actor simulation_actor_named(const simulation* run, const char* name)
{
    member_list found = troupe_find(&run->troupe, name);
    return found.count ? simulation_actor(run, found.items[0]) : 0;
}

int simulation_count_alive(const simulation* run, member_list members)
{
    int alive = 0;
    for (int i = 0; i < members.count; i++) alive += simulation_has_alive(run, members.items[i]);
    return alive;
}

bool state_is_within(const char* state, const char* ancestor)
{
    size_t length = strlen(ancestor);
    return strncmp(state, ancestor, length) == 0 && (state[length] == '\0' || state[length] == '.');
}
