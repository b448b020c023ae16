// The simulator's own random numbers (SplitMix64), which are the same on every platform.
#pragma once

#include <foeman/base.h>

typedef struct dice {
    uint64_t state;
} dice;

typedef enum dice_purpose { DICE_PLACEMENT, DICE_PILOT } dice_purpose;

static inline uint64_t dice_roll(dice* self)
{
    self->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = self->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/// Keyed by the actor's name, so that adding one actor to a scenario changes no other's rolls.
static inline dice dice_for(uint64_t seed, const char* actor, dice_purpose purpose)
{
    dice mixer = {seed};
    mixer.state = dice_roll(&mixer) ^ ((uint64_t)purpose << 32 | foe_name_of(actor));
    return (dice){dice_roll(&mixer)};
}

/// From -1 up to 1.
static inline float dice_signed(dice* self)
{
    return (float)(dice_roll(self) >> 40) * 0x1p-23F - 1;
}

static inline bool dice_chance(dice* self, float chance)
{
    return dice_signed(self) < 2 * chance - 1;
}

/// Anywhere in a level disc, with equal chance.
static inline foe_vec3 dice_point_near(dice* self, foe_vec3 centre, float radius)
{
    for (;;) {
        float x = dice_signed(self);
        float z = dice_signed(self);
        if (x * x + z * z <= 1) return (foe_vec3){centre.x + x * radius, centre.y, centre.z + z * radius};
    }
}
