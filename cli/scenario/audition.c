#include "scenario/audition.h"

#include "scenario/checking.h"

#include <foeman/foeman.h>

#include <math.h>
#include <stdlib.h>

enum { MOST_IN_RETINUE = 64, LONGEST_TRIAL = 60 };

typedef struct audition {
    foe_name type;
    foe_name idle_mode, idle_route;
    foe_name retinue[MOST_IN_RETINUE]; ///< The types of all who appeared with it.
    int retinue_count;
} audition;

typedef struct auditions {
    scenario* scene;
    diagnostics* log;
    ARRAY(audition) held;
} auditions;

static foe_name read_name(const foe_world* world, foe_actor actor, const char* path)
{
    foe_value value = {0};
    foe_actor_read_setting(world, actor, foe_name_of(path), &value);
    return value.name;
}

/// An empty world, for the caller to destroy, with one actor of the type.
static foe_world* open_stage(const scenario* scene, foe_name type, foe_actor* actor)
{
    foe_world_def def;
    foe_world_def_init(&def, sizeof(def));
    def.catalogue = scene->catalogue;
    def.fallback_type = scene->settings->fallback_type;
    def.max_actors = MOST_IN_RETINUE;
    foe_world* world = NULL;
    if (foe_world_create(&def, &world, NULL) != FOE_OK) out_of_memory();

    foe_actor_def actor_def;
    foe_actor_def_init(&actor_def, sizeof(actor_def));
    actor_def.type = type;
    foe_actor_spawn(world, &actor_def, actor);
    return world;
}

static bool has_harmful_ability(const scenario* scene, foe_world* world, foe_actor actor)
{
    int count = 0;
    foe_actor_score_abilities(world, actor, NULL, 0, &count);
    foe_score_term* terms = ALLOCATE(foe_score_term, count);
    foe_actor_score_abilities(world, actor, terms, count, NULL);

    foe_ability_info info = {0};
    for (int i = 0; i < count && !info.is_harmful; i++)
        foe_catalogue_read_ability(scene->catalogue, terms[i].ability, &info, sizeof(info));
    free(terms);
    return info.is_harmful;
}

bool audition_is_armed(const scenario* scene, foe_name type)
{
    foe_actor actor = 0;
    foe_world* world = open_stage(scene, type, &actor);
    bool is_armed = has_harmful_ability(scene, world, actor);
    for (int phase = 1; !is_armed && foe_actor_enter_phase(world, actor, phase) == FOE_OK; phase++)
        is_armed = has_harmful_ability(scene, world, actor);
    foe_world_destroy(world);
    return is_armed;
}

/// Plays the ability through on a fresh actor in that phase.
static bool ability_summons(const scenario* scene, const cast_making* making, int phase, foe_name ability)
{
    foe_actor actor = 0;
    foe_world* world = open_stage(scene, making->maker, &actor);
    foe_actor_info info = {0};
    foe_actor_enter_phase(world, actor, phase);
    foe_actor_read(world, actor, &info, sizeof(info));
    foe_ability_cancel(world, info.ability_run);

    foe_ability_info timeline = {0};
    foe_catalogue_read_ability(scene->catalogue, ability, &timeline, sizeof(timeline));
    foe_ability_start(world, actor, ability, 0, NULL);
    foe_world_step(world, (double)fminf(timeline.windup + timeline.active + timeline.recovery + 1, LONGEST_TRIAL));
    int count = 0;
    const foe_event* events = foe_world_events(world, &count);
    bool is_seen = false;
    for (int i = 0; i < count; i++)
        is_seen |=
            events[i].kind == FOE_EVENT_SPAWN && events[i].spawn.summoner && events[i].spawn.type == making->made;
    foe_world_destroy(world);
    return is_seen;
}

/// Tries every ability of every phase.
static bool is_summoned(const scenario* scene, const cast_making* making)
{
    foe_actor actor = 0;
    foe_world* world = open_stage(scene, making->maker, &actor);
    bool is_seen = false;
    for (int phase = 0; !is_seen && foe_actor_enter_phase(world, actor, phase) == FOE_OK; phase++) {
        int count = 0;
        foe_actor_score_abilities(world, actor, NULL, 0, &count);
        foe_score_term* terms = ALLOCATE(foe_score_term, count);
        foe_actor_score_abilities(world, actor, terms, count, NULL);
        for (int i = 0; i < count && !is_seen; i++)
            is_seen =
                terms[i].label == foe_name_of("weight") && ability_summons(scene, making, phase, terms[i].ability);
        free(terms);
    }
    foe_world_destroy(world);
    return is_seen;
}

static audition hold_audition(const scenario* scene, foe_name type)
{
    audition result = {.type = type};
    foe_actor actor = 0;
    foe_world* world = open_stage(scene, type, &actor);
    result.idle_mode = read_name(world, actor, "idle.mode");
    result.idle_route = read_name(world, actor, "idle.route");

    foe_actor all[MOST_IN_RETINUE];
    int count = foe_world_actors(world, all, MOST_IN_RETINUE);
    for (int i = 0; i < count; i++) {
        foe_actor_info info;
        if (all[i] == actor || foe_actor_read(world, all[i], &info, sizeof(info)) != FOE_OK) continue;
        result.retinue[result.retinue_count++] = info.type;
    }
    foe_world_destroy(world);
    return result;
}

/// It lasts until the next call.
static const audition* audition_of(auditions* self, foe_name type)
{
    for (int i = 0; i < self->held.count; i++) {
        if (self->held.items[i].type == type) return &self->held.items[i];
    }
    APPEND(self->held, hold_audition(self->scene, type));
    return &self->held.items[self->held.count - 1];
}

/// False if that warning has been given already.
static bool forewarn(scenario* scene, foe_warning code, foe_name subject)
{
    foe_warning_event warning = {code, subject};
    if (scenario_forewarned(scene, &warning)) return false;
    APPEND(scene->forewarned, warning);
    return true;
}

static bool has_hotspot(const scenario_settings* settings)
{
    for (int i = 0; i < settings->volumes.count; i++) {
        if (volume_at(settings, i)->weight > 0) return true;
    }
    return false;
}

/// For those who are given no route of their own. `type` is a loaded value.
static void check_idling(auditions* self, const foe_name* type)
{
    scenario* scene = self->scene;
    const foe_map* routes = &scene->settings->routes;
    const audition* seen = audition_of(self, *type);
    const char* name = scenario_text(scene, *type);
    const char* route = scenario_text(scene, seen->idle_route);
    foe_file_place place = foe_catalogue_place(scene->catalogue, FOE_AT(*type));
    bool walks = seen->idle_mode == foe_name_of("path");
    bool defends = seen->idle_mode == foe_name_of("defend");

    if (seen->idle_route && (walks || defends) && index_in_map(routes, route) < 0) {
        if (!forewarn(scene, FOE_WARNING_NO_ROUTE, seen->idle_route)) return;
        char* fix =
            routes->count ? suggest(route, routes->keys, routes->count) : format_text("define it under `routes`");
        report(self->log, FOE_SEVERITY_WARNING, place, "there is no route `%s`, the `idle.route` of `%s`, so it %s; %s",
               route, name, walks ? "wanders" : "defends its home", fix);
        free(fix);
    } else if (walks && !seen->idle_route && forewarn(scene, FOE_WARNING_NO_ROUTE, *type)) {
        report(self->log, FOE_SEVERITY_WARNING, place,
               "`%s` has no route to walk, so it wanders; give it a `route` here, or its type an `idle.route`", name);
    } else if (seen->idle_mode == foe_name_of("hotspots") && !has_hotspot(scene->settings) &&
               forewarn(scene, FOE_WARNING_NO_HOTSPOTS, *type)) {
        report(self->log, FOE_SEVERITY_WARNING, place,
               "`%s` has no hotspots to visit, so it wanders; give some `volumes` a `weight`", name);
    }
}

static void check_making(auditions* self, const cast_making* making)
{
    const scenario* scene = self->scene;
    const audition* seen = audition_of(self, making->maker);
    for (int i = 0; i < seen->retinue_count; i++) {
        if (seen->retinue[i] == making->made) return;
    }
    if (is_summoned(scene, making)) return;
    char* fix = seen->retinue_count ? format_text("did you mean `%s`?", scenario_text(scene, seen->retinue[0]))
                                    : format_text("it has no `lookout`, and none of its abilities summons one");
    // A role, a loadout or its death could still bring one, and those are not tried.
    report(self->log, FOE_SEVERITY_WARNING, foe_catalogue_place(scene->catalogue, making->value, making->size),
           "a `%s` makes no `%s`; %s", scenario_text(scene, making->maker), scenario_text(scene, making->made), fix);
    free(fix);
}

static void count_heads(auditions* self, const foe_name* type, int count, const char* route)
{
    self->scene->head_count += (int64_t)count * (1 + audition_of(self, *type)->retinue_count);
    if (!route) check_idling(self, type);
}

static void note_traits(scenario* scene, const foe_type_info* type)
{
    for (int i = 0; i < scene->traits.count; i++) {
        if (scene->traits.items[i].type == type->name) return;
    }
    APPEND(scene->traits, (type_trait){type->name, type->brain && audition_is_armed(scene, type->name)});
}

void audition_cast(scenario* scene, diagnostics* log)
{
    const scenario_settings* settings = scene->settings;
    const cast_list* cast = &scene->cast;
    auditions self = {.scene = scene, .log = log};
    for (int i = 0; i < settings->routes.count; i++) {
        // The loader has warned of these.
        if (route_stop_count(route_at(settings, i)) == 0)
            forewarn(scene, FOE_WARNING_NO_ROUTE, settings->routes.names[i]);
    }
    for (int i = 0; i < cast->entry_count; i++) {
        const actor_settings* actor = cast->entries[i].settings;
        count_heads(&self, &actor->type, actor->count, actor->route);
        note_traits(scene, &cast->entries[i].type);
    }
    for (int i = 0; i < cast->spawner_count; i++) {
        const spawner_settings* spawner = spawner_at(settings, i);
        count_heads(&self, &spawner->type, cast->spawners[i].most, spawner->route);
        note_traits(scene, &cast->spawners[i].type);
    }
    const script_entry* entries = settings->script.items;
    for (int i = 0; i < settings->script.count; i++) {
        // The revived bring their retinues again.
        if (!entry_restarts(&entries[i])) continue;
        cast_role revived = cast_role_of(cast, entries[i].actor);
        int64_t count = revived.most == ANY_NUMBER ? 0 : revived.most;
        scene->head_count += count * audition_of(&self, revived.type.name)->retinue_count;
    }
    for (int i = 0; i < cast->makings->count; i++) check_making(&self, &cast->makings->items[i]);
    free(self.held.items);
}
