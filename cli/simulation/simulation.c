#include "simulation/simulation.h"

#include "simulation/condition.h"
#include "simulation/pilot.h"
#include "simulation/placement.h"
#include "simulation/rehearsal.h"
#include "simulation/script.h"

#include <stdlib.h>
#include <string.h>

static int by_actor(const void* first, const void* second)
{
    foe_actor a = ((const member_id*)first)->actor;
    foe_actor b = ((const member_id*)second)->actor;
    return (a > b) - (a < b);
}

/// How many actors the script's `set` entries come to, counting each as often as it is named, up to the whole cast.
static int count_assignees(const scenario* scene)
{
    const script_entry* entries = scene->settings->script.items;
    int count = 0;
    for (int i = 0; i < scene->settings->script.count && count < scene->cast.members.count; i++) {
        if (entries[i].action == ACTION_SET) count += cast_find(&scene->cast, entries[i].actor).count;
    }
    return count < scene->cast.members.count ? count : scene->cast.members.count;
}

static bool create_world(simulation* run, int thread_count)
{
    int players = 0;
    for (int i = 0; i < run->count; i++) players += cast_type(&run->scene->cast, i)->is_player;

    foe_world_def def;
    foe_world_def_init(&def, sizeof(def));
    def.catalogue = run->scene->catalogue;
    def.level = run->scene->level;
    def.seed = run->seed;
    def.thread_count = thread_count;
    def.max_actors = run->count > 0 ? run->count : 1;
    def.max_token_targets = players > 0 ? players : 1;
    def.fallback_type = run->scene->settings->fallback_type;
    def.max_tuned_actors += count_assignees(run->scene);
    def.max_projectiles += 2 * run->count;

    foe_error error;
    if (foe_world_create(&def, &run->world, &error) == FOE_OK) return true;
    REPORT_ERROR(run->log, run->scene->path, "%s", error.message);
    return false;
}

static bool spawn_member(simulation* run, int member, foe_vec3 position)
{
    const cast_member* cast = &run->scene->cast.members.items[member];
    const actor_settings* settings = cast->entry->settings;
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof(def));
    def.type = settings->type;
    def.faction = settings->faction;
    def.position = position;
    def.facing = settings->facing;
    def.crouched = settings->crouched;
    if (foe_actor_spawn(run->world, &def, &run->actors[member]) != FOE_OK) {
        report(run->log, FOE_SEVERITY_ERROR, foe_catalogue_place(run->scene->catalogue, FOE_VALUE(*settings)),
               "cannot place `%s`: %s", cast->name, foe_world_error(run->world));
        return false;
    }
    run->ids[member] = (member_id){run->actors[member], member};
    return true;
}

static bool spawn_cast(simulation* run)
{
    foe_vec3* positions = place_cast(run->scene, run->seed);
    int spawned = 0;
    while (spawned < run->count && spawn_member(run, spawned, positions[spawned])) spawned++;
    free(positions);
    qsort(run->ids, (size_t)spawned, sizeof(member_id), by_actor);
    return spawned == run->count;
}

static void read_world(simulation* run)
{
    for (int i = 0; i < run->count; i++) {
        bool exists = foe_actor_read(run->world, run->actors[i], &run->infos[i], sizeof(foe_actor_info)) == FOE_OK;
        if (!exists) run->infos[i] = (foe_actor_info){0};
        run->poses[i].actor = run->actors[i];
    }
    // Stale ids are expected here: the library zeroes their poses.
    foe_world_read_poses(run->world, run->poses, run->count);
}

static simulation* stage_run(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log)
{
    int count = scene->cast.members.count;
    simulation* run = ALLOCATE(simulation, 1);
    *run = (simulation){.scene = scene, .log = log, .seed = seed, .count = count};
    run->actors = ALLOCATE(foe_actor, count);
    run->poses = ALLOCATE(foe_pose, count);
    run->infos = ALLOCATE(foe_actor_info, count);
    run->ids = ALLOCATE(member_id, count);
    run->script = script_create(scene->settings);
    run->pilots = pilots_create(&scene->cast, seed);
    if (!create_world(run, thread_count) || !spawn_cast(run)) {
        simulation_destroy(run);
        return NULL;
    }
    read_world(run);
    return run;
}

simulation* simulation_create(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log)
{
    if (count_assignees(scene) > 0) {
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
    free(run->pilots);
    free(run->ids);
    free(run->infos);
    free(run->poses);
    free(run->actors);
    free(run);
}

bool simulation_is_over(const simulation* run)
{
    return run->ended_early || run->ticks >= scenario_tick_count(run->scene->settings);
}

static void report_warnings(const simulation* run)
{
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind != FOE_EVENT_WARNING) continue;
        const foe_warning_event* warning = &events[i].warning;
        foe_place place = {.file = run->scene->path};
        int member = simulation_member(run, events[i].actor);
        if (member != NOBODY) {
            const actor_settings* settings = run->scene->cast.members.items[member].entry->settings;
            place = foe_catalogue_place(run->scene->catalogue, FOE_VALUE(*settings));
        }
        report(run->log, FOE_SEVERITY_WARNING, place, "at %.2f s, `%s`: %s", events[i].time,
               scenario_text(run->scene, warning->subject), foe_warning_text(warning->code));
    }
}

bool simulation_step(simulation* run)
{
    const scenario_settings* settings = run->scene->settings;
    script_fire(run);
    pilots_steer(run);
    if (foe_world_step(run->world, 1.0 / (double)settings->tick_rate) != FOE_OK) {
        REPORT_ERROR(run->log, run->scene->path, "a step failed: %s", foe_world_error(run->world));
        return false;
    }
    run->ticks++;
    read_world(run);
    report_warnings(run);
    run->ended_early = settings->until && condition_holds(run, settings->until);
    return true;
}

int simulation_member(const simulation* run, foe_actor actor)
{
    if (!actor) return NOBODY;
    member_id key = {.actor = actor};
    const member_id* found = bsearch(&key, run->ids, (size_t)run->count, sizeof(key), by_actor);
    return found ? found->member : NOBODY;
}

bool state_is_within(const char* state, const char* ancestor)
{
    size_t length = strlen(ancestor);
    return strncmp(state, ancestor, length) == 0 && (state[length] == '\0' || state[length] == '.');
}
