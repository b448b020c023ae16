#include "report/outcome.h"

#include <math.h>
#include <stdlib.h>

typedef struct side {
    foe_name faction;
    foe_actor spokesman; ///< One that is still in the world, living or dead, or null.
    bool has_players, stands;
    double fell_at;
} side;

typedef ARRAY(side) side_list;

static foe_name faction_of(const simulation* run, int member)
{
    return run->troupe.members.items[member].faction;
}

static bool has_feud(const metrics* fight, foe_name faction, foe_name towards)
{
    for (int i = 0; i < fight->feuds.count; i++) {
        if (fight->feuds.items[i].faction == faction && fight->feuds.items[i].towards == towards) return true;
    }
    return false;
}

static void note_attitude(metrics* fight, const simulation* run, int from, int to)
{
    feud seen = {faction_of(run, from), faction_of(run, to)};
    if (seen.faction == seen.towards || has_feud(fight, seen.faction, seen.towards)) return;
    if (foe_actor_attitude(run->world, simulation_actor(run, from), simulation_actor(run, to)) == FOE_ATTITUDE_HOSTILE)
        APPEND(fight->feuds, seen);
}

void outcome_note_meeting(metrics* fight, const simulation* run, int member, int other)
{
    note_attitude(fight, run, member, other);
    note_attitude(fight, run, other, member);
}

static side* side_named(side_list* sides, foe_name faction)
{
    for (int i = 0; i < sides->count; i++) {
        if (sides->items[i].faction == faction) return &sides->items[i];
    }
    APPEND(*sides, (side){.faction = faction});
    return &sides->items[sides->count - 1];
}

static void add_member(side_list* sides, const metrics* fight, const simulation* run, int member)
{
    side* own = side_named(sides, faction_of(run, member));
    if (!own->spokesman && simulation_has(run, member)) own->spokesman = simulation_actor(run, member);
    bool is_player = troupe_type(&run->troupe, member)->is_player;
    if (is_player && !own->has_players) *own = (side){own->faction, own->spokesman, .has_players = true};
    if (own->has_players && !is_player) return;
    own->stands |= simulation_has_alive(run, member);
    own->fell_at = fmax(own->fell_at, fight->actors[member].fell_at);
}

static void add_reserves(side_list* sides, const simulation* run)
{
    const cast_list* cast = &run->scene->cast;
    for (int i = 0; i < cast->spawner_count; i++) {
        foe_spawner_info info;
        if (foe_spawner_read(run->world, run->places[PLACE_SPAWNER][i], &info, sizeof(info)) != FOE_OK) continue;
        foe_name given = spawner_at(run->scene->settings, i)->faction;
        side* own = side_named(sides, given ? given : cast->spawners[i].type.faction);
        own->stands |= info.left > 0 && own->has_players == cast->spawners[i].type.is_player;
    }
}

static bool is_hostile(const metrics* fight, const simulation* run, const side* from, const side* to)
{
    if (from == to) return false;
    if (!from->spokesman || !to->spokesman) return has_feud(fight, from->faction, to->faction);
    return foe_actor_attitude(run->world, from->spokesman, to->spokesman) == FOE_ATTITUDE_HOSTILE;
}

/// When the side won, or INFINITY.
static double victory_time(const metrics* fight, const simulation* run, const side_list* sides, const side* own)
{
    double time = -1;
    for (const side* other = sides->items; other < sides->items + sides->count; other++) {
        if (!own->has_players && other->has_players && !other->stands && is_hostile(fight, run, other, own))
            return other->fell_at;
        if (is_hostile(fight, run, own, other)) time = fmax(time, other->stands ? HUGE_VAL : other->fell_at);
    }
    return time < 0 ? HUGE_VAL : time;
}

outcome outcome_of(const metrics* fight, const simulation* run)
{
    side_list sides = {0};
    for (int member = 0; member < fight->count; member++) add_member(&sides, fight, run, member);
    add_reserves(&sides, run);

    outcome result = {.time = HUGE_VAL};
    for (int i = 0; i < sides.count; i++) {
        const side* own = &sides.items[i];
        double time = own->stands ? victory_time(fight, run, &sides, own) : HUGE_VAL;
        // Allies win together, and the players get the credit.
        if (isfinite(time) && (!result.winner || (own->has_players && !result.players_won)))
            result = (outcome){own->faction, time, own->has_players};
    }
    free(sides.items);
    return result;
}
