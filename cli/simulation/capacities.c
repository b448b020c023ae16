#include "simulation/capacities.h"

/// For actors that nothing foretells, such as summons.
enum { SPARE_ACTORS = 1024, SPARE_PLAYERS = 16 };

static int capped(int64_t count, int most)
{
    return count < most ? (int)count : most;
}

/// Those to whom the script applies an action. Each is counted as often as it is named.
static int64_t count_subjects(const scenario* scene, action_kind action)
{
    const script_entry* entries = scene->settings->script.items;
    int64_t count = 0;
    for (int i = 0; i < scene->settings->script.count; i++) {
        if (entries[i].action == action) count += cast_role_of(&scene->cast, entries[i].actor).most;
    }
    return count;
}

/// Cameras are counted against the same capacity as players.
static int count_players(const cast_list* cast)
{
    int count = 0;
    for (int i = 0; i < cast->entry_count; i++) {
        const cast_entry* entry = &cast->entries[i];
        if (entry->type.is_player || entry->settings->camera) count += entry->members.count;
    }
    for (int i = 0; i < cast->spawner_count; i++)
        count += cast->spawners[i].type.is_player ? cast->spawners[i].most : 0;
    return count;
}

void fit_capacities(foe_world_def* def, const scenario* scene)
{
    const scenario_settings* settings = scene->settings;
    int foreseen = capped(scene->head_count, 10 * MOST_ACTORS);
    def->max_actors = foreseen + SPARE_ACTORS;
    def->max_token_targets = count_players(&scene->cast) + SPARE_PLAYERS;
    def->max_token_targets += capped(count_subjects(scene, ACTION_BUDGET), def->max_actors);
    def->max_tuned_actors += capped(count_subjects(scene, ACTION_SET), def->max_actors);
    def->max_projectiles += 2 * foreseen;
    def->max_routes += settings->routes.count;
    def->max_volumes += settings->volumes.count;
    def->max_spawners += settings->spawners.count;
    def->max_blockers += settings->blockers.count;
    def->max_links = capped(def->max_links + settings->links.count, FOE_MAX_LINKS);
    for (int i = 0; i < settings->routes.count; i++) def->max_stops += route_stop_count(route_at(settings, i));
}
