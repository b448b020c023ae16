// A scenario's routes, volumes and spawners, as they are written. Together they are its places.
#pragma once

#include <foeman/places.h>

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

extern const foe_table route_table, volume_table, spawner_table;

int route_stop_count(const route_settings* route);

/// A bare point is a stop with nothing else given.
stop_settings route_stop(const route_settings* route, int index);
