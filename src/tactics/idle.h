// What a type does when it has no target, and how far it may be drawn from that.
#pragma once

#include <foeman/fields.h>

typedef enum idle_mode { IDLE_WANDER, IDLE_STATIONARY, IDLE_PATH, IDLE_DEFEND, IDLE_HOTSPOTS, IDLE_FOLLOW } idle_mode;
typedef enum route_order { ORDER_LOOP, ORDER_BACK_AND_FORTH, ORDER_RANDOM } route_order;
typedef enum point_pick { PICK_RANDOM, PICK_NEAREST, PICK_FARTHEST } point_pick;

typedef struct idle_settings {
    int32_t mode; ///< An idle_mode.
    float radius;
    foe_range pause;
    foe_name route;
    int32_t order; ///< A route_order.
    int32_t pick;  ///< A point_pick.
    int32_t samples;
    bool watches;
} idle_settings;

typedef struct follow_settings {
    float distance, angle, slack, leash;
} follow_settings;

typedef enum leash_ending { LEASH_RETURNS, LEASH_SETTLES } leash_ending;

typedef struct leash_settings {
    bool enabled;
    float radius, grace;
    int32_t then; ///< A leash_ending.
} leash_settings;

extern const foe_table foe_idle_table;
extern const foe_table foe_follow_table;
extern const foe_table foe_leash_table;
extern const char* const foe_idle_modes[];
