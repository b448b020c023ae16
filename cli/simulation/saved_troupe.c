#include "simulation/saved_troupe.h"

#include "pilots/saved_pilots.h"
#include "simulation/placement.h"

#include <stdlib.h>

static void save_member(const simulation* run, int index, archive* out)
{
    const cast_list* cast = &run->scene->cast;
    const troupe_member* member = &run->troupe.members.items[index];
    bool is_cast = index < cast->members.count;
    archive_begin(out, is_cast ? "cast" : "extra");
    archive_put_text(out, "name", member->name);
    archive_put_id(out, "id", member->actor);
    archive_put_id(out, "type", troupe_type(&run->troupe, index)->name);
    archive_put_id(out, "faction", member->faction);
    if (member->maker != NOBODY) {
        archive_put_id(out, "maker", simulation_actor(run, member->maker));
    } else if (!is_cast) {
        archive_put_text(out, "spawner", troupe_party_of(&run->troupe, index)->name);
    } else if (cast->members.items[index].entry->settings->pilot != PILOT_STILL) {
        pilot_save(&run->pilots[index], out);
    }
    archive_end(out);
}

void troupe_save(const simulation* run, archive* out)
{
    for (int i = 0; i < run->troupe.members.count; i++) save_member(run, i, out);
    for (uint32_t i = 0; i < run->unnamed.capacity; i++) {
        uint64_t actor = run->unnamed.entries[i].key;
        if (actor && simulation_member(run, actor) == NOBODY) archive_put_id(out, "unnamed", actor);
    }
}

bool troupe_is_related(const scenario* scene, const archive_node* saved)
{
    const archive_node* first = archive_find(saved, "cast");
    for (const archive_node* member = first; member; member = archive_next(member)) {
        if (cast_role_of(&scene->cast, archive_text(member, "name")).most > 0) return true;
    }
    return !first;
}

/// For each member of the cast, its part of the save or null. The caller frees the array.
static const archive_node** match_cast(const cast_list* cast, const archive_node* saved)
{
    lookup by_name = {0};
    for (int i = 0; i < cast->members.count; i++) lookup_add(&by_name, key_of_text(cast_name_of(cast, i)), i);
    const archive_node** matches = ALLOCATE(const archive_node*, cast->members.count);
    for (const archive_node* member = archive_find(saved, "cast"); member; member = archive_next(member)) {
        const char* name = archive_text(member, "name");
        int index = name ? lookup_find(&by_name, key_of_text(name)) : -1;
        if (index >= 0 && cast_type(cast, index)->name == archive_id(member, "type")) matches[index] = member;
    }
    free(by_name.entries);
    return matches;
}

/// Null if it has none, or one that is taken.
static foe_actor free_id(const simulation* run, const archive_node* saved)
{
    foe_actor actor = archive_id(saved, "id");
    return simulation_member(run, actor) == NOBODY ? actor : 0;
}

static void restore_faction(simulation* run, const archive_node* saved)
{
    int member = simulation_member(run, archive_id(saved, "id"));
    if (member != NOBODY) run->troupe.members.items[member].faction = (foe_name)archive_id(saved, "faction");
}

static bool restore_cast(simulation* run, const archive_node* saved, newcomer_list* newcomers)
{
    const cast_list* cast = &run->scene->cast;
    const archive_node** matches = match_cast(cast, saved);
    foe_vec3* positions = NULL;
    bool is_whole = true;
    for (int i = 0; i < cast->members.count && is_whole; i++) {
        if (free_id(run, matches[i])) {
            troupe_add_cast(&run->troupe, archive_id(matches[i], "id"));
            restore_faction(run, matches[i]);
            pilot_restore(&run->pilots[i], matches[i]);
            continue;
        }
        if (!positions) positions = place_cast(run->scene, run->seed);
        is_whole = simulation_spawn_member(run, i, positions[i]);
        APPEND(*newcomers, i);
    }
    free(positions);
    free(matches);
    return is_whole;
}

static void restore_extra(simulation* run, const archive_node* saved)
{
    const scenario* scene = run->scene;
    foe_actor actor = free_id(run, saved);
    foe_name type = (foe_name)archive_id(saved, "type");
    int spawner = index_in_map(&scene->settings->spawners, archive_text(saved, "spawner"));
    int maker = simulation_member(run, archive_id(saved, "maker"));
    foe_type_info info;
    if (!actor || foe_catalogue_read_type(scene->catalogue, type, &info, sizeof(info)) != FOE_OK) return;
    if (spawner >= 0 && spawner_at(scene->settings, spawner)->type == type) {
        troupe_add_spawned(&run->troupe, actor, spawner);
    } else if (maker != NOBODY) {
        troupe_add_made(&run->troupe, actor, maker, type);
    }
    restore_faction(run, saved);
}

static void dismiss_leftovers(const simulation* run, const archive_node* saved)
{
    const char* first = NULL;
    int count = 0;
    for (const archive_node* member = saved ? saved->first : NULL; member; member = member->next) {
        foe_actor actor = free_id(run, member);
        if (!actor || foe_actor_despawn(run->world, actor) != FOE_OK) continue;
        if (count++ == 0) first = archive_text(member, "name");
    }
    if (!first) return;
    report(run->log, FOE_SEVERITY_WARNING, (foe_file_place){.file = run->scene->path},
           "%d of the save's actors, starting with `%s`, %s no longer in the scenario as that type, and so despawned",
           count, first, count == 1 ? "is" : "are");
}

bool troupe_restore(simulation* run, const archive_node* saved, newcomer_list* newcomers)
{
    troupe_clear(&run->troupe);
    if (!restore_cast(run, saved, newcomers)) return false;
    for (const archive_node* extra = archive_find(saved, "extra"); extra; extra = archive_next(extra)) {
        restore_extra(run, extra);
    }
    dismiss_leftovers(run, saved);

    free(run->unnamed.entries);
    run->unnamed = (lookup){0};
    for (const archive_node* node = archive_find(saved, "unnamed"); node; node = archive_next(node)) {
        foe_actor actor = archive_value_as_id(node);
        if (actor && lookup_find(&run->unnamed, actor) < 0) lookup_add(&run->unnamed, actor, 0);
    }
    run->count = run->labelled = 0;
    simulation_read_newcomers(run);
    return true;
}
