// That a load refuses what is unsound, and nothing that the library can reach.
#include "base/shape.h"
#include "forgery.h"
#include "meddling.h"
#include "testing.h"
#include "world/saved_state.h"
#include "world/soundness.h"

#include <foeman/foeman.h>

#include <math.h>
#include <string.h>

#if defined(NDEBUG)
enum { ROUNDS = 150, FORGERIES = 2000 };
#else
enum { ROUNDS = 12, FORGERIES = 200 };
#endif
enum { ROUND_STEPS = 400, FIGHTS = 60 };

static buffer state_of(const foe_world* world)
{
    buffer state = {0};
    foe_state_save(world, &state);
    return state;
}

static wire_reader reader_of(const buffer* bytes)
{
    return (wire_reader){bytes->bytes, bytes->size, false};
}

static void assert_sound(const foe_world* world, uint64_t round)
{
    buffer marks = {0};
    const char* fault = foe_soundness_of_definitions(world, &marks);
    if (!fault) fault = foe_soundness_of_systems(world, &marks);
    if (!fault) fault = foe_soundness_of_numbers(world);
    if (fault) fail_msg("in round %d, at %g s: %s", (int)round, foe_world_time(world), fault);
    foe_buffer_free(&marks);
}

static void assert_reloads(const foe_world* world, yard_kind kind)
{
    foe_world_def def = yard_def(kind, world->def.catalogue);
    def.level = world->overlay.ground.level;
    foe_world* loaded = NULL;
    assert_int_equal(foe_world_create(&def, &loaded, NULL), FOE_OK);
    buffer state = state_of(world);
    foe_error error = {0};
    if (foe_state_load(loaded, reader_of(&state), true, &error) != FOE_OK) fail_msg("%s", error.message);
    assert_int_equal(foe_world_hash(loaded), foe_world_hash(world));
    foe_buffer_free(&state);
    foe_world_destroy(loaded);
}

TEST(whatever_a_game_does_its_world_is_sound_and_loads_bit_for_bit)
{
    for (uint64_t round = 0; round < ROUNDS; round++) {
        uint64_t dice = round;
        yard_kind kind = (yard_kind)(round % YARD_KINDS);
        foe_world* world = open_yard(kind, round % 4 != 0);
        populate(world, &dice);
        for (int step = 0; step < ROUND_STEPS; step++) {
            for (uint32_t calls = roll(&dice, 2 + round % 5); calls > 0; calls--) meddle(world, &dice);
            if (roll(&dice, 100) == 0) foe_world_reload(world, yard_catalogue(roll(&dice, 2)));
            if (roll(&dice, 200) == 0) foe_world_set_level(world, roll(&dice, 2) ? yard_level() : NULL);
            assert_sound(world, round);
            if (step % 20 == 0) assert_reloads(world, kind);
            assert_int_equal(play_on(world, &dice, 1, 0), FOE_OK);
        }
        foe_world_destroy(world);
    }
}

/// Some fight has each thing that a forgery needs.
static const buffer* fight(uint32_t number)
{
    static buffer states[FIGHTS];
    if (states[number].size > 0) return &states[number];
    uint64_t dice = number;
    foe_world* world = open_yard((yard_kind)(number % YARD_KINDS), false);
    populate(world, &dice);
    play_on(world, &dice, 40, 3);
    for (int i = 0; i < 10; i++) meddle(world, &dice);
    states[number] = state_of(world);
    foe_world_destroy(world);
    return &states[number];
}

/// A world that takes the forgery must survive it.
static foe_status try_forgery(uint32_t number, const buffer* forged, foe_error* error)
{
    foe_world* world = open_yard((yard_kind)(number % YARD_KINDS), false);
    world->caller_mode = foe_float_mode_enter();
    foe_status status = foe_state_load(world, reader_of(forged), true, error);
    if (status == FOE_OK) put_through_its_paces(world);
    foe_world_destroy(world);
    return status;
}

typedef struct lie {
    const char *array, *field; ///< For a pool, the field may be the name of the part.
    double value;
    const char* fault;
} lie;

static void tell(void* context, forged_value* value)
{
    const lie* told = context;
    if (!foe_wire_spells(value->array, told->array)) return;
    if (!foe_wire_spells(value->field, told->field) && !foe_wire_spells(value->part, told->field)) return;
    float single = (float)told->value;
    value->bits = 0;
    if (value->kind == SCALAR_F32) memcpy(&value->bits, &single, sizeof single);
    if (value->kind == SCALAR_F64) memcpy(&value->bits, &told->value, sizeof told->value);
    if (value->kind < SCALAR_F32) value->bits = (uint64_t)(int64_t)told->value;
}

static const lie lies[] = {
    {"actor.slots", "used", 1, "not as long as its count"},
    {"sense.noise_count", "value", 7, "not as long as its count"},
    {"actor.slots", "generations", 2, "free slots"},
    {"combat.run_slots", "generations", 1, "free slots"},
    {"space.blockers", "shape.facing", 3, "blocker's shape"},
    {"space.blockers", "cost", 0, "a cost"},
    {"space.links", "kind", 4, "foe_link_kind"},
    {"space.links", "is_open", 1, "still open"},
    {"actor.records", "type", 3, "no type"},
    {"actor.bodies", "side.exclusions", 3, "no faction"},
    {"actor.bodies", "flags", BODY_AGENT, "not the agent"},
    {"actor.bodies", "position", 1e30, "a time or a position"},
    {"actor.bodies", "facing", 2, "longer than 1"},
    {"actor.records", "phase", 2, "phase"},
    {"actor.extras", "loadouts", 2, "loadout"},
    {"actor.extras", "tuning", 1, "own settings are missing"},
    {"world.tunings", "settings.path", 5, "own setting is unknown"},
    {"world.tunings", "settings.value", 255, "out of range"},
    {"actor.time", "now", -1, "its clock"},
    {"actor.time", "remainder", 1e300, "its clock"},
    {"actor.clocks", "scale", 1e30, "actor's clock"},
    {"actor.clocks", "next_think", -9e18, "a time or a position"},
    {"actor.vitals", "max", -1, "a vital"},
    {"sense.perceptions", "memory_count", 4, "too many memories"},
    {"sense.perceptions", "target_memory", 3, "does not remember"},
    {"sense.memories", "actor", 0xffff00, "never was"},
    {"sense.memories", "looks.health", 20000, "a memory"},
    {"sense.hunter_links", "next", 2, "hunters"},
    {"sense.hunters", "last", 0, "hunters"},
    {"sense.boosts", "range", -1, "multiplier"},
    {"sense.volumes", "area.radius", -1, "volume's area"},
    {"motion.movers", "corner_count", 4, "more corners"},
    {"motion.movers", "bypass_left", 5, "more corners"},
    {"motion.movers", "is_queued", 1, "queue for paths"},
    {"motion.movers", "pace", INFINITY, "a move"},
    {"motion.provided", "link_kind", 9, "kind of link"},
    {"motion.crossings", "seconds", 0, "time on a link"},
    {"combat.fighters", "action", 5, "action"},
    {"combat.fighters", "runs.first", 0, "list of runs"},
    {"combat.run_links", "previous", 1, "list of runs"},
    {"combat.sockets", "actor", 99, "list of runs"},
    {"combat.defenders", "buff_count", 5, "too many buffs"},
    {"combat.cooldowns", "ability", 5, "cooling down"},
    {"combat.runs", "ability", 5, "running ability"},
    {"combat.runs", "played", -2, "timeline"},
    {"combat.runs", "beam.contact", 1e15, "beam"},
    {"combat.windows", "touched", 4, "touched more"},
    {"combat.windows", "run", 5, "outlived"},
    {"combat.projectiles", "source.side.faction", 2, "a projectile"},
    {"combat.zones", "source.side.faction", 64, "a zone"},
    {"combat.zones", "period", 1, "a zone"},
    {"combat.zones", "next_at", -1e15, "a zone"},
    {"combat.tone", "scales.aim", 1e30, "difficulty"},
    {"world.held_hits", "waiting.victim", 0, "no victim"},
    {"ledger.entries", "own_account", 0, "a player has no tokens"},
    {"ledger.entries", "waits_at", 3, "line for tokens"},
    {"ledger.accounts", "target", 7, "another's"},
    {"ledger.leases", "holder", 0, "leases"},
    {"tactics.routes", "first", 1, "routes disagree"},
    {"tactics.stops", "actor", 5, "stop follows"},
    {"tactics.duties", "last_stop", 3, "stop that its route lacks"},
    {"tactics.duties", "seat", 65, "seat"},
    {"tactics.modes", "value", 6, "kind of duty"},
    {"tactics.goals", "kind", FOE_GOAL_ATTACK, "nobody to follow"},
    {"tactics.requests", "ticket", 0, "nobody asked"},
    {"tactics.queue", "first", 0, "queue of queries"},
    {"tactics.spots", "is_reserved", 1, "spots"},
    {"world.spawners", "type", 5, "spawner's type"},
    {"world.spawners", "flags", BODY_ASLEEP, "game_parts"},
    {"brain.routines", "run", 5, "subtree"},
    {"", "child", 0, "brain's memory"},
    {"", "due", -9e18, "brain's memory"},
    {"", "pending", 1, "brain's memory"},
    {"", "time", -1, "events"},
};

TEST(each_kind_of_lie_is_refused_with_its_cause)
{
    for (const lie* told = lies; told < lies + COUNT_OF(lies); told++) {
        bool is_caught = false;
        for (uint32_t number = 0; number < FIGHTS && !is_caught; number++) {
            buffer forged = {0};
            foe_error error = {0};
            assert_true(forge(reader_of(fight(number)), tell, (void*)told, &forged));
            is_caught = try_forgery(number, &forged, &error) == FOE_BAD_DATA && strstr(error.message, told->fault);
            foe_buffer_free(&forged);
        }
        if (!is_caught)
            fail_msg("%s %s at %g was never refused for: %s", told->array, told->field, told->value, told->fault);
    }
}

TEST(a_random_forgery_is_refused_or_survived)
{
    uint64_t dice = 0;
    int refused = 0;
    for (uint32_t i = 0; i < FORGERIES; i++) {
        buffer forged = {0};
        forge_at_random(reader_of(fight(i % FIGHTS)), &dice, &forged);
        refused += try_forgery(i % FIGHTS, &forged, NULL) != FOE_OK;
        foe_buffer_free(&forged);
    }
    assert_in_range(refused, FORGERIES / 10, FORGERIES * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_game_does_its_world_is_sound_and_loads_bit_for_bit),
        cmocka_unit_test(each_kind_of_lie_is_refused_with_its_cause),
        cmocka_unit_test(a_random_forgery_is_refused_or_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
