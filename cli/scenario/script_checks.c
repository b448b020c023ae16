#include "scenario/script_checks.h"

#include "levels/footing.h"
#include "scenario/checking.h"
#include "scenario/stage.h"

#include <string.h>

/// The catalogue knows these too, but it cannot list them for a suggestion, nor name a family such as `combat`.
static const char* const stock_states[] = {
    "dead",
    "transition",
    "reaction",
    "reaction.flinch",
    "reaction.stagger",
    "reaction.stunned",
    "reaction.launched",
    "scared",
    "combat",
    "combat.alert",
    "combat.chase",
    "combat.hold",
    "combat.reposition",
    "combat.attack",
    "combat.recovery",
    "investigate",
    "search",
    "return",
    "follow",
    "defend",
    "patrol",
    "passive",
};

static void check_state(foe_checker* checker, const foe_catalogue* catalogue, const char* const* state)
{
    if (!*state || foe_catalogue_text(catalogue, foe_name_of(*state))) return;
    for (int i = 0; i < COUNT_OF(stock_states); i++) {
        if (strcmp(*state, stock_states[i]) == 0) return;
    }
    const char* closest = foe_closest_word(*state, stock_states, COUNT_OF(stock_states));
    if (closest) {
        FAULT(*state, "unknown state `%s`; did you mean `%s`?", *state, closest);
    } else {
        FAULT(*state, "unknown state `%s`; write one in full, such as `combat` or `combat.chase`", *state);
    }
}

static void check_condition(foe_checker* checker, const foe_catalogue* catalogue, const cast_list* cast,
                            const condition* self)
{
    if (!self) return;
    cast_check_name(cast, checker, &self->actor);
    cast_check_name(cast, checker, &self->of);
    cast_check_name(cast, checker, &self->dead);
    check_state(checker, catalogue, &self->state);
    check_condition(checker, catalogue, cast, self->negated);
    const condition* all = self->all.items;
    const condition* any = self->any.items;
    for (int i = 0; i < self->all.count; i++) check_condition(checker, catalogue, cast, &all[i]);
    for (int i = 0; i < self->any.count; i++) check_condition(checker, catalogue, cast, &any[i]);
}

static void check_one_actor(foe_checker* checker, const cast_list* cast, const char* const* name)
{
    if (cast_check_name(cast, checker, name).count > 1) {
        FAULT(*name, "`%s` is a group, and one actor is needed here, such as `%s.0`", *name, *name);
    }
}

static void check_entry(foe_checker* checker, const scenario* scene, const script_entry* entry)
{
    const cast_list* cast = &scene->cast;
    cast_span actors = cast_check_name(cast, checker, &entry->actor);
    check_one_actor(checker, cast, &entry->source);
    check_one_actor(checker, cast, &entry->target);
    if (actors.count > 0) {
        stage_check_point(checker, scene, cast_type(cast, actors.first), &entry->move_to);
        stage_check_point(checker, scene, cast_type(cast, actors.first), &entry->teleport);
    }
    // A noise needs no floor, and may be heard from beyond the level, but that is more often a slip.
    if (entry->noise && scene->level && SOUND(entry->noise->at) && !is_over_level(scene->level, entry->noise->at)) {
        DOUBT(entry->noise->at, "this noise is made outside the level; check its x and z");
    }

    const scenario_settings* settings = scene->settings;
    bool is_late = WRITTEN(entry->time) && scenario_tick_at(settings, entry->time) >= scenario_tick_count(settings);
    if (is_late && SOUND(settings->duration)) {
        DOUBT(entry->time, "this entry never fires, as the run ends at %g s; make `duration` longer",
              (double)settings->duration);
    }
}

void check_script(foe_checker* checker, const foe_catalogue* catalogue, const scenario* scene)
{
    const script_entry* entries = scene->settings->script.items;
    for (int i = 0; i < scene->settings->script.count; i++) {
        check_entry(checker, scene, &entries[i]);
        check_condition(checker, catalogue, &scene->cast, entries[i].when);
    }
    check_condition(checker, catalogue, &scene->cast, scene->settings->until);
}
