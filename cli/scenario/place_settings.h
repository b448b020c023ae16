// A scenario's routes, volumes, spawners, blockers and links, as they are written. Together they are its places.
#pragma once

#include <foeman/overlay.h>

/// A point, a circle or a box.
typedef struct area_settings {
    foe_vec3 at, min, max;
    float radius;

    // Derived.
    foe_area shape;
    bool is_given;
} area_settings;

typedef struct stop_settings {
    area_settings area;
    const char* actor;
    foe_range wait;
    foe_vec3 facing;
    foe_name cue;

    bool has_wait; ///< Derived.
} stop_settings;

typedef struct route_settings {
    foe_list points; ///< foe_vec3
    foe_list stops;  ///< stop_settings
    bool spline, later;
} route_settings;

typedef struct volume_settings {
    area_settings area;
    float visibility, sense_range, sense_memory, weight;
    foe_tag tag;
    bool later;
} volume_settings;

typedef struct spawner_settings {
    foe_name type, faction;
    area_settings area;
    foe_vec3 facing;
    int32_t count, max_alive;
    float interval;
    const char* route;
    int32_t start; ///< foe_route_start
    const int32_t* level;
    foe_name tier;
    bool later;
} spawner_settings;

typedef struct blocker_settings {
    area_settings area;
    foe_vec3 facing;
    foe_list stops; ///< int32_t: each is the number of a bit of foe_blocker_flag.
    float cost;
    bool open, later;

    uint32_t stop_flags; ///< Derived.
} blocker_settings;

typedef struct link_settings {
    int32_t kind; ///< foe_link_kind
    foe_vec3 from, to;
    foe_tag tag, needs;
    const char *ability, *door;
    float cost, speed;
    int32_t capacity;
    bool one_way, open, later;
} link_settings;

extern const foe_table route_table, volume_table, spawner_table, blocker_table, link_table;

int route_stop_count(const route_settings* route);

/// A bare point is a stop with nothing else given.
stop_settings route_stop(const route_settings* route, int index);
