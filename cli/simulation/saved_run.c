#include "simulation/saved_run.h"

#include "pilots/pilot.h"
#include "simulation/condition.h"
#include "simulation/happenings.h"
#include "simulation/saved_places.h"
#include "simulation/saved_troupe.h"
#include "simulation/script.h"

#include <stdlib.h>

/// What the run was set to, as against what the scenario may say now.
static const archived_field setting_fields[] = {
    ARCHIVED(scenario_settings, tick_rate), ARCHIVED(scenario_settings, difficulty), {0}};

void simulation_save(const simulation* run, archive* out)
{
    archive_put_id(out, "seed", run->seed);
    archive_put_id(out, "ticks", (uint64_t)run->ticks);
    archive_put_text(out, "level", level_name(run->scene->settings, run->level));
    archive_put_fields(out, setting_fields, run->scene->settings);
    archive_begin(out, "places");
    places_save(run, out);
    archive_end(out);
    archive_begin(out, "troupe");
    troupe_save(run, out);
    archive_end(out);
    archive_begin(out, "script");
    script_save(run->script, out);
    happenings_save(run->happenings, out);
    archive_end(out);
}

uint64_t saved_seed(const archive_node* saved)
{
    return archive_id(saved, "seed");
}

static scenario_settings saved_settings(const simulation* run, const archive_node* saved)
{
    scenario_settings settings = *run->scene->settings;
    archive_read_fields(saved, setting_fields, &settings);
    return settings;
}

/// The first, if the scenario no longer has the saved one.
static int saved_level(const simulation* run, const archive_node* saved)
{
    const char* name = archive_text(saved, "level");
    int level = name ? level_named(run->scene->settings, name) : 0;
    return level > 0 ? level : 0;
}

bool simulation_prepare(simulation* run, const archive_node* saved, const char* path)
{
    float tick_rate = saved_settings(run, saved).tick_rate;
    if (!troupe_is_related(run->scene, archive_find(saved, "troupe"))) {
        REPORT_ERROR(run->log, path, "this is a save of another scenario: none of its actors is in `%s`",
                     run->scene->path);
    } else if (tick_rate != run->scene->settings->tick_rate) {
        REPORT_ERROR(run->log, path, "this was saved at a `tick_rate` of %g, and can go on only at that",
                     (double)tick_rate);
    } else if (foe_world_set_level(run->world, run->scene->levels.items[saved_level(run, saved)]) != FOE_OK) {
        REPORT_ERROR(run->log, path, "%s", foe_world_error(run->world));
    } else {
        return true;
    }
    return false;
}

/// In the order in which a run is staged.
static bool restore_stage(simulation* run, const archive_node* saved)
{
    const archive_node* places = archive_find(saved, "places");
    newcomer_list newcomers = {0};
    places_restore(run, places);
    bool is_whole = places_open_new(run, places, PLACE_BLOCKER) && places_open_new(run, places, PLACE_LINK) &&
                    places_open_new(run, places, PLACE_VOLUME) &&
                    troupe_restore(run, archive_find(saved, "troupe"), &newcomers) &&
                    places_open_new(run, places, PLACE_ROUTE);
    for (int i = 0; i < newcomers.count && is_whole; i++) is_whole = simulation_assign_route(run, newcomers.items[i]);
    free(newcomers.items);
    return is_whole && places_open_new(run, places, PLACE_SPAWNER);
}

bool simulation_restore(simulation* run, const archive_node* saved)
{
    const scenario_settings* settings = run->scene->settings;
    run->ticks = (int64_t)(archive_id(saved, "ticks") & INT64_MAX);
    run->level = saved_level(run, saved);
    if (saved_settings(run, saved).difficulty != settings->difficulty) {
        foe_world_set_difficulty(run->world, settings->difficulty);
    }
    free(run->pilots);
    run->pilots = pilots_create(&run->scene->cast, run->seed);
    if (!restore_stage(run, saved)) return false;

    script_restore(run, archive_find(saved, "script"));
    happenings_restore(run->happenings, archive_find(saved, "script"));
    run->ended_early = run->ticks > 0 && settings->until && condition_holds(run, settings->until);
    return true;
}
