#include "world/sheets.h"

enum { MOST_GROUPS = 8, WIDTH_BITS = 3, KIND_BITS = 2 };

typedef struct sheet_layout {
    unsigned field_count;
    unsigned usual; ///< Where the group begins that is most often the only one to change.
    uint8_t group_ends[MOST_GROUPS + 1];
    uint64_t pairs; ///< A bit for each field that goes with the next, at one width: the X of an X and a Z.
} sheet_layout;

#define PAIR(field) ((uint64_t)1 << (field))

static const sheet_layout layouts[SHEET_KINDS] = {
    [SHEET_ACTOR] = {ACTOR_FIELDS,
                     ACTOR_X,
                     {ACTOR_X, ACTOR_Y, ACTOR_STATE, ACTOR_OWN_STATE, ACTOR_LOOK_POINT, ACTOR_SUSPICION, ACTOR_VITALS,
                      ACTOR_FIELDS},
                     PAIR(ACTOR_X) | PAIR(ACTOR_LAST_KNOWN) | PAIR(ACTOR_LOOK_POINT)},
    [SHEET_RUN] = {RUN_FIELDS, RUN_AIM, {RUN_STARTED, RUN_AIM, RUN_BEAM, RUN_FIELDS}, PAIR(RUN_AIM) | PAIR(RUN_BEAM)},
    [SHEET_SHOT] = {SHOT_FIELDS,
                    SHOT_POSITION,
                    {SHOT_POSITION, SHOT_VELOCITY, SHOT_FIELDS},
                    PAIR(SHOT_POSITION) | PAIR(SHOT_VELOCITY)},
    [SHEET_ZONE] = {ZONE_FIELDS, SHEET_MARK, {ZONE_FIELDS}, PAIR(ZONE_POSITION)},
};

_Static_assert(MOST_SHEET_FIELDS <= 64, "each field has a bit in `pairs`");

/// How many bits of a field are sent. The last choice is followed by any other number.
static const uint8_t widths[(1 << WIDTH_BITS) - 1] = {2, 3, 5, 6, 7, 8, 9};

unsigned foe_sheet_field_count(sheet_kind kind)
{
    return layouts[kind].field_count;
}

uint32_t foe_sheet_capacity(const foe_world* world, sheet_kind kind)
{
    const uint32_t capacities[] = {world->actors.slots.capacity, world->combat.run_slots.capacity,
                                   world->combat.limits.projectiles, world->combat.limits.zones};
    return capacities[kind];
}

void foe_sheet_put_key(bit_writer* out, sheet_key key, sheet_key* last)
{
    bool follows = key.kind == last->kind && key.index > last->index;
    foe_bits_put_number(out, follows ? key.index - last->index : 0, 1);
    if (!follows) {
        foe_bits_put(out, key.kind, KIND_BITS);
        foe_bits_put_number(out, key.index, 3);
    }
    *last = key;
}

sheet_key foe_sheet_take_key(bit_reader* in, sheet_key* last)
{
    uint32_t gap = (uint32_t)foe_bits_take_number(in, 1, MOST_SLOTS - last->index);
    last->index += gap;
    if (gap == 0) {
        last->kind = (sheet_kind)foe_bits_take(in, KIND_BITS);
        last->index = (uint32_t)foe_bits_take_number(in, 3, MOST_SLOTS);
    }
    return *last;
}

static unsigned fields_at(const sheet_layout* layout, unsigned field)
{
    return layout->pairs & PAIR(field) ? 2 : 1;
}

static void put_fields(bit_writer* out, const uint32_t* values, const uint32_t* doubts, unsigned count)
{
    uint32_t doubt = doubts[0] | doubts[count - 1];
    if (!bits_put_flag(out, doubt != 0)) return;
    unsigned width = 2;
    while (width < 32 && doubt >> (width - 1) != 0) width++;
    unsigned choice = 0;
    while (choice < COUNT_OF(widths) && widths[choice] < width) choice++;
    foe_bits_put(out, choice, WIDTH_BITS);
    if (choice < COUNT_OF(widths)) {
        width = widths[choice];
    } else {
        foe_bits_put(out, width - 1, 5);
    }
    for (unsigned i = 0; i < count; i++) foe_bits_put(out, values[i], width);
}

static void take_fields(bit_reader* in, uint32_t* values, unsigned count)
{
    if (!bits_take_flag(in)) return;
    uint64_t choice = foe_bits_take(in, WIDTH_BITS);
    unsigned width = choice < COUNT_OF(widths) ? widths[choice] : (unsigned)foe_bits_take(in, 5) + 1;
    uint32_t half = 1U << (width - 1);
    for (unsigned i = 0; i < count; i++) {
        uint32_t change = ((uint32_t)foe_bits_take(in, width) - values[i]) & (half + (half - 1));
        values[i] += (change ^ half) - half;
    }
}

void foe_sheet_put(bit_writer* out, sheet_kind kind, const uint32_t* values, const uint32_t* doubts)
{
    const sheet_layout* layout = &layouts[kind];
    uint64_t doubted = 0; // A bit where each such group begins.
    unsigned first = 0;
    for (const uint8_t* end = layout->group_ends; *end != 0; first = *end++) {
        for (unsigned i = first; i < *end; i++) doubted |= (uint64_t)(doubts[i] != 0) << first;
    }

    bool is_usual = bits_put_flag(out, doubted == (uint64_t)1 << layout->usual);
    first = 0;
    for (const uint8_t* end = layout->group_ends; *end != 0; first = *end++) {
        if (!(is_usual ? first == layout->usual : bits_put_flag(out, doubted >> first & 1))) continue;
        for (unsigned i = first; i < *end; i += fields_at(layout, i))
            put_fields(out, &values[i], &doubts[i], fields_at(layout, i));
    }
}

static bool are_at_most(const uint32_t* values, unsigned count, uint32_t most)
{
    for (unsigned i = 0; i < count; i++) {
        if (values[i] > most) return false;
    }
    return true;
}

/// Finite, and not negative.
static bool are_amounts(const uint32_t* values, unsigned count)
{
    return are_at_most(values, count, bits_of_float(FLT_MAX));
}

// Any number will do for a name, a point, an angle, a time, an id or a set of flags.
static bool is_sound_actor(const uint32_t* values, const foe_catalogue* catalogue)
{
    const definitions* root = &catalogue->root;
    if (values[ACTOR_TYPE] >= (uint32_t)root->types.count) return false;
    uint32_t phases = (uint32_t)catalogue_type(catalogue, values[ACTOR_TYPE])->phases.count;
    return (values[ACTOR_PHASE] == 0 || values[ACTOR_PHASE] < phases) &&
           values[ACTOR_FACTION] < (uint32_t)root->factions.count && values[ACTOR_LEVEL] <= UINT16_MAX &&
           are_at_most(&values[ACTOR_LOADOUTS], FOE_MAX_LOADOUTS, (uint32_t)root->loadouts.count) &&
           are_amounts(&values[ACTOR_ARMOUR], 1) && are_amounts(&values[ACTOR_DAMAGE], 1) &&
           values[ACTOR_TIME_SCALE] <= bits_of_float(16) && are_amounts(&values[ACTOR_VITALS], 1) &&
           are_at_most(&values[ACTOR_VITALS + 1], FOE_MAX_VITALS - 1, POOL_STEPS) &&
           are_amounts(&values[ACTOR_VITAL_MAXES], FOE_MAX_VITALS) && values[ACTOR_STATE] <= OWN_STATE &&
           values[ACTOR_GAIT] <= FOE_GAIT_SPRINT && values[ACTOR_FACING_MODE] <= FOE_FACE_LOCKED &&
           values[ACTOR_MOVE_STATUS] <= FOE_MOVE_NO_PATH && values[ACTOR_REELING] <= FOE_REELING_LAUNCHED &&
           values[ACTOR_SUSPICION] <= METER_STEPS && values[ACTOR_ARC] < METER_STEPS;
}

static bool is_sound(sheet_kind kind, const uint32_t* values, const foe_catalogue* catalogue)
{
    switch (kind) {
    case SHEET_ACTOR: return values[SHEET_MARK] % 2 == 1 && is_sound_actor(values, catalogue);
    case SHEET_RUN:
        return values[SHEET_MARK] % 2 == 1 && values[RUN_ABILITY] < (uint32_t)catalogue->root.abilities.count &&
               values[RUN_PART] <= FOE_PART_RECOVERY && are_amounts(&values[RUN_BEAM_RADIUS], 1);
    case SHEET_SHOT: return are_amounts(&values[SHOT_RADIUS], 1);
    default: return are_amounts(&values[ZONE_RADIUS], 1);
    }
}

void foe_sheet_take(bit_reader* in, sheet_kind kind, uint32_t* values, const foe_catalogue* catalogue)
{
    const sheet_layout* layout = &layouts[kind];
    bool is_usual = bits_take_flag(in);
    unsigned first = 0;
    for (const uint8_t* end = layout->group_ends; *end != 0; first = *end++) {
        if (!(is_usual ? first == layout->usual : bits_take_flag(in))) continue;
        for (unsigned i = first; i < *end; i += fields_at(layout, i)) take_fields(in, &values[i], fields_at(layout, i));
    }
    in->failed |= values[SHEET_MARK] != 0 && !is_sound(kind, values, catalogue);
}
