// Sheets: an actor, a run, a projectile or a zone as a client sees it, in a row of whole numbers.
//
// Only fields that the client may not have are sent, and of each only its lowest bits: enough to tell it from any value
// that has been sent since the last one acknowledged. The mirror takes the nearest value that ends in those bits. So a
// change reads right whichever of the packets before it were lost, and neither end keeps old sheets.
#pragma once

#include "world/bit_stream.h"
#include "world/world.h"

typedef enum sheet_kind { SHEET_ACTOR, SHEET_RUN, SHEET_SHOT, SHEET_ZONE, SHEET_KINDS } sheet_kind;

// A point or a velocity takes three fields, as X, Z and Y, and an id two. Amounts are the bits of their floats.

/// The first field of every kind: the generation of an id, or the like. A sheet with zero there shows nothing.
enum { SHEET_MARK };

// Each paragraph is a group, whose fields tend to change together.
enum actor_field {
    ACTOR_TYPE = SHEET_MARK + 1,
    ACTOR_FACTION,
    ACTOR_LEVEL,
    ACTOR_TIER,
    ACTOR_PHASE,
    ACTOR_ARMOUR,
    ACTOR_DAMAGE,
    ACTOR_TIME_SCALE,
    ACTOR_LOADOUTS,
    ACTOR_VITAL_MAXES = ACTOR_LOADOUTS + FOE_MAX_LOADOUTS,

    ACTOR_X = ACTOR_VITAL_MAXES + FOE_MAX_VITALS,
    ACTOR_Z,
    ACTOR_FACING,
    ACTOR_SPEED,   ///< Over the ground.
    ACTOR_BEARING, ///< Of its velocity, from its facing. Both of these hold steady while it runs round a bend.

    ACTOR_Y,
    ACTOR_VELOCITY_Y,

    ACTOR_STATE, ///< A word, if it is a stock state; or else OWN_STATE.
    ACTOR_FLAGS,
    ACTOR_GAIT,
    ACTOR_FACING_MODE,
    ACTOR_MOVE_STATUS,
    ACTOR_REELING,

    ACTOR_OWN_STATE,
    ACTOR_ROLE,
    ACTOR_TARGET,
    ACTOR_LAST_KNOWN = ACTOR_TARGET + 2, ///< Not kept up while it has SHOWN_TRACKING.

    ACTOR_LOOK_POINT = ACTOR_LAST_KNOWN + 3, ///< Kept up only while it faces a point.

    ACTOR_SUSPICION = ACTOR_LOOK_POINT + 3,
    ACTOR_ARC,
    ACTOR_SUSPECT,

    ACTOR_VITALS = ACTOR_SUSPECT + 2, ///< Health is an amount. The rest, which mend all the time, are shares.
    ACTOR_FIELDS = ACTOR_VITALS + FOE_MAX_VITALS
};

/// Of ACTOR_FLAGS. Those that change most are lowest.
enum shown_flag {
    SHOWN_SEES_TARGET = 1 << 0,
    SHOWN_TRACKING = 1 << 1, ///< It sees a target that the client is shown too, and so knows the place of.
    SHOWN_FACING_LOCKED = 1 << 2,
    SHOWN_GUARDING = 1 << 3,
    SHOWN_LOST_SUSPECT = 1 << 4,
    SHOWN_ORDERED = 1 << 5,
    SHOWN_FREE_FOR_ALL = 1 << 6,
    SHOWN_BODY = 1 << 7, ///< This and those above it are for each of SHOWN_BODY_FLAGS in turn.
};

#define SHOWN_BODY_FLAGS                                                                                               \
    BODY_AIRBORNE, BODY_CROUCHED, BODY_DROWSY, BODY_ASLEEP, BODY_DOWNED, BODY_DEAD, BODY_CHANGING, BODY_AGENT

enum run_field {
    RUN_ABILITY = SHEET_MARK + 1,
    RUN_USER,
    RUN_TARGET = RUN_USER + 2,
    RUN_BEAM_RADIUS = RUN_TARGET + 2,

    RUN_STARTED, ///< When it would have, on the world's clock, had it never waited.
    RUN_PART,

    RUN_AIM,

    RUN_BEAM = RUN_AIM + 3, ///< From its muzzle to its end.
    RUN_BEAM_VICTIM = RUN_BEAM + 3,
    RUN_FIELDS = RUN_BEAM_VICTIM + 2
};

enum shot_field {
    SHOT_ABILITY = SHEET_MARK + 1,
    SHOT_RADIUS,
    SHOT_SOURCE,

    SHOT_POSITION = SHOT_SOURCE + 2,

    SHOT_VELOCITY = SHOT_POSITION + 3,
    SHOT_FIELDS = SHOT_VELOCITY + 3
};

enum zone_field {
    ZONE_ABILITY = SHEET_MARK + 1,
    ZONE_RADIUS,
    ZONE_IS_HAZARD,
    ZONE_ENDS,
    ZONE_SOURCE,
    ZONE_POSITION = ZONE_SOURCE + 2,
    ZONE_FIELDS = ZONE_POSITION + 3
};

enum { MOST_SHEET_FIELDS = ACTOR_FIELDS, OWN_STATE = WORD_PASSIVE + 1 };

// How many steps there are in a metre, in a metre a second, in a turn, and in a meter. Times are milliseconds, and
// wrap.
enum { POINT_STEPS = 128, SPEED_STEPS = 8, FACING_STEPS = 256, BEARING_STEPS = 64, METER_STEPS = 64, POOL_STEPS = 512 };

typedef struct sheet_key {
    sheet_kind kind;
    uint32_t index; ///< An actor's or a run's is its slot.
} sheet_key;

unsigned foe_sheet_field_count(sheet_kind kind);

/// How many of that kind a world has room for.
uint32_t foe_sheet_capacity(const foe_world* world, sheet_kind kind);

/// `last` is the key before it in the packet, or zeros; it becomes this one.
void foe_sheet_put_key(bit_writer* out, sheet_key key, sheet_key* last);
sheet_key foe_sheet_take_key(bit_reader* in, sheet_key* last);

/// `doubts` says how far each value may be from the mirror's. Zero means that the mirror has it.
void foe_sheet_put(bit_writer* out, sheet_kind kind, const uint32_t* values, const uint32_t* doubts);

/// Changes `values`, which are the mirror's. The reader fails if that leaves any out of its range.
void foe_sheet_take(bit_reader* in, sheet_kind kind, uint32_t* values, const foe_catalogue* catalogue);

static inline int32_t field_signed(uint32_t field)
{
    return field <= INT32_MAX ? (int32_t)field : -(int32_t)~field - 1;
}

static inline foe_name sheet_state(const uint32_t* values)
{
    return values[ACTOR_STATE] == OWN_STATE ? values[ACTOR_OWN_STATE] : foe_word_name((word)values[ACTOR_STATE]);
}
