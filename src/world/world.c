// Creating, copying and destroying worlds.
#include "world/world.h"

#include "base/errors.h"
#include "base/sized.h"
#include "schema/map.h"
#include "world/feed.h"
#include "world/minds.h"
#include "world/mirror.h"

enum { MOST_THREADS = 256 };

/// The most actors for which a few megabytes are a fair price for never having to grow.
enum { SMALL_WORLD = 1024 };

static const foe_world_def default_def = {
    .thread_count = 1,
    .max_actors = 1024,
    .max_projectiles = 256,
    .max_token_targets = 64,
    .max_tuned_actors = 64,
    .max_memories = 8,
    .max_tags = 8,
    .max_path_corners = 8,
    .max_hits = 8,
    .max_sockets = 256,
    .max_zones = 128,
    .max_held_hits = 256,
    .max_routes = 256,
    .max_stops = 2048,
    .max_volumes = 256,
    .max_spawners = 256,
    .max_blockers = 256,
    .max_links = 256,
    .hibernates = true,
    .path_budget = 100000,
    .query_budget = 20000,
    .max_query_points = 4096,
};

void foe_world_def_init(foe_world_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

void foe_navigation_def_init(foe_navigation_def* def, size_t size)
{
    foe_sized_init(def, size, &(foe_navigation_def){0}, sizeof *def);
}

static foe_status read_navigation(const foe_navigation_def* given, foe_navigation_def* ours, foe_error* error)
{
    foe_status status = foe_sized_read(ours, sizeof *ours, given, "foe_navigation_def", error);
    if (status != FOE_OK || (ours->nearest && ours->find_paths)) return status;
    return foe_fail(error, FOE_INVALID_ARGUMENT, "a navigation provider needs both `nearest` and `find_paths`");
}

#define LIMIT(member) #member, offsetof(foe_world_def, member)

_Static_assert(MOST_SLOTS / 4 <= TAG_SLOT + 1, "every actor's slot must fit the tag of a neighbour grid");

const world_limit foe_world_limits[] = {
    {LIMIT(thread_count), 1, MOST_THREADS},
    {LIMIT(max_actors), 1, MOST_SLOTS / 4},
    {LIMIT(max_projectiles), 1, MOST_SLOTS},
    {LIMIT(max_token_targets), 0, MOST_SLOTS / 32},
    {LIMIT(max_tuned_actors), 0, MOST_SLOTS / 4},
    {LIMIT(max_memories), 1, UINT8_MAX},
    {LIMIT(max_tags), 1, UINT8_MAX},
    {LIMIT(max_path_corners), 2, UINT8_MAX},
    {LIMIT(max_hits), 1, UINT8_MAX},
    {LIMIT(max_sockets), 0, MOST_SLOTS / 4},
    {LIMIT(max_zones), 1, MOST_SLOTS / 4},
    {LIMIT(max_held_hits), 1, MOST_SLOTS / 4},
    {LIMIT(max_routes), 0, MOST_SLOTS / 4},
    {LIMIT(max_stops), 0, MOST_SLOTS / 4},
    {LIMIT(max_volumes), 0, MOST_SLOTS / 4},
    {LIMIT(max_spawners), 0, MOST_SLOTS / 4},
    {LIMIT(max_blockers), 0, MOST_SLOTS / 4},
    {LIMIT(max_links), 0, FOE_MAX_LINKS},
    {LIMIT(path_budget), 1, INT32_MAX},
    {LIMIT(query_budget), 1, INT32_MAX},
    {LIMIT(max_query_points), FOE_MAX_QUERY_POINTS, MOST_SLOTS / 4},
};

const size_t foe_world_limit_count = COUNT_OF(foe_world_limits);

foe_status foe_world_check_def(const foe_world_def* def, foe_error* error)
{
    if (!def->catalogue) return foe_fail(error, FOE_INVALID_ARGUMENT, "a world needs a `catalogue`");
    if (def->fallback_type && map_find(&def->catalogue->root.types, def->fallback_type) < 0) {
        return foe_fail(error, FOE_UNKNOWN_NAME, "the `fallback_type` is not a type of the catalogue");
    }
    if (!foe_allocator_is_valid(&def->allocator)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the allocator needs both of its functions, or neither");
    }
    if ((unsigned)def->memory_plan > FOE_MEMORY_AS_NEEDED)
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the `memory_plan` is not a foe_memory_plan");
    if (!def->start_jobs != !def->finish_jobs) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "set both `start_jobs` and `finish_jobs`, or neither");
    }

    for (const world_limit* limit = foe_world_limits; limit < foe_world_limits + foe_world_limit_count; limit++) {
        int value = limit_in(def, limit);
        if (value >= limit->min && value <= limit->max) continue;
        return foe_fail(error, FOE_INVALID_ARGUMENT, "`%s` is %d, and must be from %d to %d", limit->name, value,
                        limit->min, limit->max);
    }
    return FOE_OK;
}

static const nav_provider* assemble_provider(foe_world* world)
{
    const game_hooks* hooks = &world->hooks;
    world->provider = (nav_provider){
        .ask = foe_callback_navigate,
        .ask_paths = foe_callback_find_paths,
        .gate = world,
        .offers = {true, hooks->walks, hooks->slides, hooks->tells_reachable},
        .is_in_parallel_stage = &world->is_in_parallel_stage,
    };
    foe_provider_init(&world->provider, &world->state, (uint32_t)world->def.max_actors,
                      (uint32_t)world->def.max_path_corners);
    return &world->provider;
}

navigator foe_world_navigator(const foe_world* world, foe_actor actor, const body_settings* size)
{
    if (!world->hooks.navigates) return *foe_overlay_navigator(&world->overlay, size->radius, size->height);
    return foe_provider_navigator(&world->provider, actor,
                                  (foe_body_size){size->radius, size->height, size->step_height});
}

/// Each system is told where its settings lie in a type, and is given the few others that it works with.
static void assemble_systems(foe_world* world)
{
    const foe_world_def* def = &world->def;
    const foe_catalogue* catalogue = def->catalogue;
    state_table* table = &world->state;

    actor_layout layout = {.body = offsetof(actor_type, body), .tags = offsetof(actor_type, tags)};
    foe_actors_init(&world->actors, table, (uint32_t)def->max_actors, (uint32_t)def->max_tags, layout);
    foe_factions_init(&world->actors.factions, &catalogue->root.factions);
    world->actors.time.seed = def->seed;
    world->actors.loadouts = &catalogue->root.loadouts;
    world->actors.overlay = &world->overlay;

    world->senses = (senses){
        .actors = &world->actors,
        .rays = &world->rays,
        .jobs = &world->jobs,
        .factions = &catalogue->root.factions,
        .settings_offset = offsetof(actor_type, senses),
    };
    foe_senses_init(
        &world->senses, table,
        (sense_limits){(uint32_t)def->max_memories, (uint32_t)def->max_volumes, (uint32_t)def->max_token_targets});

    world->motion = (motion){
        .actors = &world->actors,
        .senses = &world->senses,
        .jobs = &world->jobs,
        .provider = world->hooks.navigates ? assemble_provider(world) : NULL,
        .settings_offset = offsetof(actor_type, speed),
        .path_budget = (uint32_t)def->path_budget,
    };
    foe_motion_init(&world->motion, table, (uint32_t)def->max_path_corners);

    world->combat = (combat){
        .actors = &world->actors,
        .senses = &world->senses,
        .motion = &world->motion,
        .rays = &world->rays,
        .abilities = &catalogue->root.abilities,
        .classify = world->hooks.classifies ? foe_callback_classify : NULL,
        .gate = world,
        .layout = {.settings = offsetof(actor_type, combat),
                   .fighter = offsetof(actor_type, fighter),
                   .abilities = offsetof(actor_type, ability_indices)},
        .limits = {.cooldowns = catalogue->cooldown_count,
                   .hits = (uint32_t)def->max_hits,
                   .projectiles = (uint32_t)def->max_projectiles,
                   .zones = (uint32_t)def->max_zones,
                   .sockets = (uint32_t)def->max_sockets,
                   .token_targets = (uint32_t)def->max_token_targets},
    };
    foe_combat_init(&world->combat, table, &catalogue->root.tokens);

    world->duties = (duties){
        .actors = &world->actors,
        .senses = &world->senses,
        .ask_game = world->hooks.picks_points ? foe_callback_pick_point : NULL,
        .gate = world,
        .layout = {.idle = offsetof(actor_type, idle),
                   .leash = offsetof(actor_type, leash),
                   .follow = offsetof(actor_type, follow)},
    };
    foe_duties_init(&world->duties, table, (uint32_t)def->max_routes, (uint32_t)def->max_stops);

    world->queries = (queries){
        .actors = &world->actors,
        .senses = &world->senses,
        .motion = &world->motion,
        .combat = &world->combat,
        .duties = &world->duties,
        .rays = &world->rays,
        .jobs = &world->jobs,
        .definitions = &catalogue->root.queries,
        .appraise = foe_minds_appraise_point,
        .gate = world,
    };
    foe_queries_init(&world->queries, table, (uint32_t)def->query_budget, (uint32_t)def->max_query_points);
    foe_spawners_init(&world->spawners, table, (uint32_t)def->max_spawners);
    foe_hibernation_init(&world->watch, table, def);
    foe_harm_init(&world->held_hits, table, (uint32_t)def->max_held_hits);
    foe_routines_init(world);
    foe_triggers_init(world);
    foe_roles_init(world);

    const uint32_t* used = &world->actors.slots.counts.used;
    world->minds = foe_state_add(table, "brain.minds", SHORT_MIND, (uint32_t)def->max_actors, used);
    world->long_minds = foe_state_add_sparse(table, "brain.long_minds", catalogue->brain_memory_size,
                                             (uint32_t)def->max_actors, used, NULL);
    world->spare_mind = foe_state_add_cache(table, "brain.spare_mind", catalogue->brain_memory_size, 1);
    world->brains = foe_state_add_cache(table, "brain.brains", sizeof(const brain*), (uint32_t)def->max_actors);
    foe_profiles_init(&world->profiles, table, (uint32_t)def->max_tuned_actors);
}

foe_world* foe_world_build(const foe_world_def* def, game_hooks hooks)
{
    foe_world* world = foe_allocate(&def->allocator, 1, sizeof *world);
    if (!world) return NULL;
    world->def = *def;
    world->hooks = hooks;
    world->caller_mode = foe_float_mode_enter(); // A load may ask the provider before any call has set it.
    foe_catalogue_retain(def->catalogue);
    world->def.level = NULL;
    world->def.navigation = NULL;
    if (def->navigation) world->navigation = *def->navigation;

    world->state.memory.allocator = world->journal.entries.allocator = world->deferred.allocator =
        world->spare_deferred.allocator = def->allocator;
    world->state.is_up_front = def->memory_plan == FOE_MEMORY_UP_FRONT ||
                               (def->memory_plan == FOE_MEMORY_BY_SIZE && def->max_actors <= SMALL_WORLD);
    world->rays = (ray_caster){&world->overlay, hooks.casts_rays ? foe_callback_cast_rays : NULL, world};
    world->jobs = (job_runner){def->thread_count, def->start_jobs, def->finish_jobs, def->context,
                               .is_running = &world->is_in_parallel_stage};
    bool needs_pool = def->thread_count > 1 && !def->start_jobs;
    if (needs_pool) world->jobs.pool = foe_thread_pool_create(&def->allocator, def->thread_count);
    bool has_ground = foe_overlay_init(&world->overlay, &world->state, def->level, (uint32_t)def->max_blockers,
                                       (uint32_t)def->max_links, (uint32_t)def->thread_count);
    assemble_systems(world);

    bool has_types = foe_profiles_fall_back(def, def->catalogue, &world->profiles.fallen_back);
    if (has_ground && has_types && !world->state.memory.failed && (!needs_pool || world->jobs.pool)) return world;
    foe_world_destroy(world);
    return NULL;
}

foe_status foe_require_idle(foe_world* world, const char* refusal)
{
    if (!world) return FOE_INVALID_ARGUMENT;
    return world->is_busy ? foe_fail(&world->error, FOE_IN_CALLBACK, "%s inside a callback", refusal) : FOE_OK;
}

foe_status foe_world_create(const foe_world_def* def, foe_world** world, foe_error* error)
{
    if (!world) return foe_fail(error, FOE_INVALID_ARGUMENT, "there is nowhere to put the world");
    *world = NULL;
    foe_world_def ours = default_def;
    foe_status status = foe_sized_read(&ours, sizeof ours, def, "foe_world_def", error);
    if (status == FOE_OK) status = foe_world_check_def(&ours, error);
    foe_navigation_def ways = {0};
    if (status == FOE_OK && ours.navigation) status = read_navigation(ours.navigation, &ways, error);
    if (status != FOE_OK) return status;
    ours.navigation = &ways;

    float_mode mode = foe_float_mode_enter();
    *world = foe_world_build(&ours, (game_hooks){ours.cast_rays != NULL, ours.pick_point != NULL,
                                                 ours.classify_contact != NULL, ours.adjust_hit != NULL,
                                                 ours.spends_swing != NULL, ways.nearest != NULL, ways.walk != NULL,
                                                 ways.slide != NULL, ways.reachable != NULL});
    foe_float_mode_restore(mode);
    return *world ? FOE_OK : foe_fail_memory(error);
}

void foe_world_destroy(foe_world* world)
{
    if (foe_require_idle(world, "a world cannot be destroyed") != FOE_OK) return;
    foe_journal_close(&world->journal);
    foe_feeds_abandon(world);
    foe_mirror_free(world);
    foe_thread_pool_destroy(world->jobs.pool);
    foe_combat_free(&world->combat);
    foe_traces_close(&world->actors.traces);
    foe_event_log_free(&world->actors.events);
    foe_buffer_free(&world->deferred);
    foe_buffer_free(&world->spare_deferred);
    foe_release(&world->def.allocator, world->profiles.fallen_back);
    foe_state_free(&world->state);
    foe_overlay_free(&world->overlay);
    foe_catalogue_release(world->def.catalogue);
    foe_allocator allocator = world->def.allocator;
    foe_release(&allocator, world);
}

bool foe_world_assign(foe_world* to, const foe_world* from)
{
    if (!foe_state_make_room(&to->state, &from->state)) return false;
    groundwork plan;
    if (!foe_overlay_plan_as(&to->overlay, &from->overlay, overlay_has_links(&from->overlay), &plan)) return false;
    if (!foe_event_log_copy(&to->actors.events, &from->actors.events)) {
        foe_overlay_abandon(&to->overlay, &plan);
        return false;
    }
    foe_state_copy(&to->state, &from->state);
    foe_overlay_adopt(&to->overlay, &plan);
    foe_traces_clear(&to->actors.traces);

    foe_profiles_bind_all(to);
    foe_actors_file_sleepers(&to->actors);
    return true;
}

foe_status foe_world_copy(foe_world* to, const foe_world* from)
{
    if (!to) return FOE_INVALID_ARGUMENT;
    if (!from) return foe_fail(&to->error, FOE_INVALID_ARGUMENT, "there is no world to copy");
    if (to->is_busy || from->is_busy) {
        return foe_fail(&to->error, FOE_IN_CALLBACK, "a world cannot be copied from inside its callback");
    }
    if (to == from) return FOE_OK;
    if (to->mirror || from->mirror)
        return foe_fail(&to->error, FOE_REFUSED, "a mirror cannot be copied or overwritten");
    if (to->journal.writing || to->journal.reading) {
        return foe_fail(&to->error, FOE_REFUSED, "a world that is being recorded or replayed cannot be overwritten");
    }
    if (to->def.catalogue != from->def.catalogue || to->def.fallback_type != from->def.fallback_type ||
        !foe_state_same_shape(&to->state, &from->state)) {
        return foe_fail(
            &to->error, FOE_INVALID_ARGUMENT,
            "the two worlds differ in catalogue, fallback type, capacities, or having a navigation provider");
    }
    float_mode mode = foe_float_mode_enter();
    bool has_memory = foe_world_assign(to, from);
    foe_float_mode_restore(mode);
    return has_memory ? FOE_OK : foe_fail_memory(&to->error);
}

uint64_t foe_world_hash(const foe_world* world)
{
    return world ? foe_state_hash(&world->state) : 0;
}

double foe_world_time(const foe_world* world)
{
    return world ? (double)world->actors.time.now / SECOND : 0;
}

const foe_catalogue* foe_world_catalogue(const foe_world* world)
{
    return world ? world->def.catalogue : NULL;
}

const foe_level* foe_world_level(const foe_world* world)
{
    return world ? world->overlay.ground.level : NULL;
}

void* foe_world_context(const foe_world* world)
{
    return world ? world->def.context : NULL;
}

const char* foe_world_error(const foe_world* world)
{
    return world ? world->error.message : "the world is null";
}

const foe_event* foe_world_events(const foe_world* world, int* count)
{
    const buffer* published = world ? &world->actors.events.published : NULL;
    if (count) *count = published ? (int)(published->size / sizeof(foe_event)) : 0;
    return published ? (const foe_event*)(const void*)published->bytes : NULL;
}
