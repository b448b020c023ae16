#include "report/results.h"

#include "io/json.h"

#include <inttypes.h>

static void put_tally(json* out, tally total)
{
    json_integer(out, "attacks", total.attacks);
    json_integer(out, "hits", total.hits);
    json_number(out, "damage_dealt", total.damage_dealt);
    json_number(out, "damage_taken", total.damage_taken);
    json_integer(out, "deaths", total.deaths);
}

static void put_names(json* out, const char* key, const simulation* run, const metrics* fight, member_test* test)
{
    json_begin_list(out, key);
    for (int member = 0; member < run->count; member++) {
        if (test(fight, run, member)) json_text(out, NULL, cast_name_of(&run->scene->cast, member));
    }
    json_end_list(out);
}

static void put_actor(json* out, const simulation* run, const metrics* fight, int member)
{
    const scenario* scene = run->scene;
    cast_span alone = {member, 1};
    json_begin_object(out, cast_name_of(&scene->cast, member));
    json_text(out, "type", scenario_text(scene, cast_type(&scene->cast, member)->name));
    json_bool(out, "alive", simulation_has_alive(run, member));
    json_float(out, "health", run->infos[member].health);
    put_tally(out, metrics_tally(fight, alone));
    json_begin_object(out, "states");
    for (int i = 0; i < fight->states.count; i++) {
        const state_metrics* state = &fight->states.items[i];
        if (!state->name || state->ticks[member] == 0) continue;
        json_number(out, scenario_text(scene, state->name), metrics_state_share(fight, alone, i));
    }
    json_end_object(out);
    json_end_object(out);
}

static void put_metrics(json* out, const simulation* run, const metrics* fight)
{
    json_begin_object(out, "metrics");
    put_tally(out, metrics_tally(fight, (cast_span){0, run->count}));
    json_number(out, "first_attack", fight->first_attack_at);
    json_begin_object(out, "most_attacks_at_once");
    for (int i = 0; i < fight->pools.count; i++) {
        json_integer(out, scenario_text(run->scene, fight->pools.items[i].name), fight->pools.items[i].most_at_once);
    }
    json_end_object(out);
    json_number(out, "smallest_start_gap", fight->smallest_start_gap);
    json_number(out, "damage_to_allies", fight->damage_to_allies);
    put_names(out, "never_attacked", run, fight, never_attacked);
    put_names(out, "stuck", run, fight, was_stuck);
    json_begin_object(out, "by_actor");
    for (int member = 0; member < run->count; member++) put_actor(out, run, fight, member);
    json_end_object(out);
    json_end_object(out);
}

void write_results_json(FILE* stream, const simulation* run, const metrics* fight)
{
    char hash[17];
    snprintf(hash, sizeof(hash), "%016" PRIx64, foe_world_hash(run->world));

    json out = {.stream = stream};
    json_begin_object(&out, NULL);
    json_unsigned(&out, "seed", run->seed);
    json_integer(&out, "ticks", run->ticks);
    json_number(&out, "time", foe_world_time(run->world));
    json_text(&out, "ended_by", run->ended_early ? "until" : "duration");
    json_text(&out, "hash", hash);
    json_integer(&out, "actors", run->count);
    put_metrics(&out, run, fight);
    json_end_object(&out);
    json_end_line(&out);
}
