#include "scenario/script_checks.h"

#include "levels/footing.h"
#include "scenario/checking.h"
#include "scenario/condition_checks.h"
#include "scenario/stage.h"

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
    check_one_actor(checker, cast, &entry->payload.actor);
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

/// A brain that reacts to an event has named it, or one of its ancestors.
static void check_event(foe_checker* checker, const foe_catalogue* catalogue, const char* const* event)
{
    foe_tag tag;
    if (!*event || (foe_tag_parse(*event, &tag) && foe_catalogue_text(catalogue, tag.path[0]))) return;
    DOUBT(*event, "no brain reacts to `%s`; check its spelling against the brain's `on`", *event);
}

static void check_lock(foe_checker* checker, foe_list script, const script_entry* entry)
{
    if (!entry->resume) return;
    const script_entry* entries = script.items;
    for (int i = 0; i < script.count; i++) {
        if (entries[i].pause == entry->resume) return;
    }
    DOUBT(entry->resume,
          "no entry takes this lock with `pause`; check its spelling, or cancel an order with `do: resume`");
}

void check_script(foe_checker* checker, const foe_catalogue* catalogue, const scenario* scene)
{
    const script_entry* entries = scene->settings->script.items;
    for (int i = 0; i < scene->settings->script.count; i++) {
        check_entry(checker, scene, &entries[i]);
        check_event(checker, catalogue, &entries[i].send);
        check_lock(checker, scene->settings->script, &entries[i]);
        check_condition_names(checker, catalogue, &scene->cast, entries[i].when);
    }
}
