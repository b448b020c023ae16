// All that a pilot carries from step to step. Each member has a row in saved_pilots.c.
#pragma once

#include "simulation/dice.h"

enum { MOST_THREATS = 6 };

/// A wind-up that the pilot has noticed. Times are on the world's clock.
typedef struct threat {
    foe_actor source; ///< Null if this place is free.
    foe_ability_run run;
    double known_at; ///< When the pilot has had time to react.
    double lands_at; ///< When it believes that the blow lands, or the shot is loosed.
    foe_name ability;
    float side; ///< The way that it will step, 1 or -1.
} threat;

/// What a fighter has in mind. It is all zero at the start, and after a death.
typedef struct fight_state {
    threat threats[MOST_THREATS];
    foe_actor foe;
    double look_at;       ///< When it next chooses a foe.
    double attack_at;     ///< When it can next begin an attack.
    double chasing_since; ///< Its latest attack, or change of foe.
    double escapes_at;    ///< 0 unless it stands in a zone or a beam.
    double blocks_until;  ///< 0 unless it holds a block.
    foe_vec3 lead;        ///< Where to look for a foe when none is in view, if it `has_lead`.
    uint32_t has_lead;
    float slip;     ///< The error of its next attack, from -1 to 1.
    foe_name melee; ///< The swing that it last used, by which it knows its reach.
    uint32_t reserved;
    uint32_t is_fighting; ///< Its focus, and any move under way, are the fight's.
} fight_state;

typedef struct pilot_state {
    dice rolls;
    double wander_at; ///< When it can next draw a place to walk to.
    fight_state fight;
    uint32_t has_yielded; ///< To an order of the script's.
    uint32_t reserved;
} pilot_state;
