#include "scenario/script_checks.h"

#include "scenario/checking.h"
#include "scenario/condition_checks.h"
#include "scenario/place_checks.h"
#include "scenario/stage.h"

static void check_names(foe_checker* checker, const scenario* scene, const script_entry* entry)
{
    const cast_list* cast = &scene->cast;
    cast_check_one(cast, checker, &entry->source);
    cast_check_one(cast, checker, &entry->target);
    cast_check_one(cast, checker, &entry->payload.actor);
    if (entry->alert) cast_check_one(cast, checker, &entry->alert->source);
    if (entry->boost) cast_check_one(cast, checker, &entry->boost->while_alive);
    if (entry->vital) check_word(checker, cast->catalogue, &entry->vital->name, "vital");
    if (entry->budget) check_word(checker, cast->catalogue, &entry->budget->pool, "pool");
    check_word(checker, cast->catalogue, &entry->role, "role");
    check_route_use(checker, scene, &entry->route, entry->stop);
    check_any_place_name(checker, scene->settings, &entry->create);
    check_any_place_name(checker, scene->settings, &entry->destroy);
    check_passage_name(checker, scene->settings, &entry->open);
    check_passage_name(checker, scene->settings, &entry->close);
    if (entry->cost) check_passage_name(checker, scene->settings, &entry->cost->of);
    if (entry->level && level_named(scene->settings, entry->level) < 0)
        check_place_name(checker, &scene->settings->levels, "level", &entry->level);
}

static void check_entry(foe_checker* checker, const scenario* scene, const script_entry* entry)
{
    cast_role actors = cast_check_name(&scene->cast, checker, &entry->actor);
    check_names(checker, scene, entry);
    stage_check_point(checker, scene, &actors.type, &entry->move_to);
    stage_check_point(checker, scene, &actors.type, &entry->teleport);
    stage_check_point(checker, scene, &actors.type, &entry->home);
    stage_check_point(checker, scene, &actors.type, &entry->at);
    if (WRITTEN(entry->goal) && actors.type.name && !actors.type.brain) {
        FAULT(entry->goal, "`%s` has no brain, so it takes no goal; move it with `move_to`", entry->actor);
    }
    if (entry->noise) stage_check_over_level(checker, scene, &entry->noise->at, "this noise is made");
    if (entry->impact) stage_check_over_level(checker, scene, &entry->impact->at, "this impact is");
    if (entry->scare) stage_check_over_level(checker, scene, &entry->scare->from, "this scare comes from");
    if (entry->alert && entry->alert->at) stage_check_over_level(checker, scene, entry->alert->at, "this alert is");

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
        check_condition_names(checker, scene, entries[i].when);
    }
}
