// What a game puts in a world besides actors: routes, volumes and spawners. Each can come and go while it runs.
#pragma once

#include <foeman/fields.h>

/// Everywhere within `radius` of a box. So it is a point if both sizes are zero, a circle, or a box.
typedef struct foe_area {
    foe_vec3 centre;
    foe_vec3 half_size; ///< With a y of 0, a volume reaches every height.
    float radius;
    uint32_t reserved;
} foe_area;

/// A point of a patrol path, or a post of a territory.
typedef struct foe_stop {
    foe_area area;
    foe_actor actor; ///< Optional. The area is centred on it, and stays where it last was if it is despawned.
    foe_vec3 facing; ///< Which way to face while waiting. With zero, the agent looks around.
    foe_name cue;    ///< Optional. Emitted on arrival.
    foe_range wait;  ///< In seconds, if `has_wait`. Otherwise the agent's `idle.pause` applies.
    uint32_t has_wait;
    uint32_t reserved;
} foe_stop;

/// A route is a list of stops. How it is walked is up to each agent's `idle` settings.
typedef struct foe_route_def {
    uint32_t size;
    foe_name name; ///< Optional: what a type's `idle.route` calls it. FOE_REFUSED if another route has it.
    const foe_stop* stops;
    int stop_count; ///< With none, its users wander, and the first raises a warning.
    /// It is walked along a smooth curve through the stops, halting only at those that have a wait.
    bool is_spline;
} foe_route_def;

FOE_API void foe_route_def_init(foe_route_def* def, size_t size);

/// `route` may be null.
FOE_API foe_status foe_route_create(foe_world* world, const foe_route_def* def, foe_route* route);

/// Its users go back to what their types do.
FOE_API foe_status foe_route_destroy(foe_world* world, foe_route route);

#define FOE_NEAREST_STOP (-1)

/// Puts an agent on a route, heading for that stop, whatever its `idle.mode`; in `defend` mode it holds that stop.
/// The null route goes back to its type's.
FOE_API foe_status foe_actor_set_route(foe_world* world, foe_actor actor, foe_route route, int stop);

typedef struct foe_stop_info {
    foe_route route;   ///< Null if it is on none.
    int index;         ///< Of the stop that it is heading for, or waiting at.
    foe_vec3 position; ///< That stop's centre.
} foe_stop_info;

/// An agent finds its type's route at its first think.
FOE_API foe_status foe_actor_read_stop(const foe_world* world, foe_actor actor, foe_stop_info* info, size_t size);

/// Sends it on to the stop after. FOE_REFUSED if it is on no route.
FOE_API foe_status foe_actor_advance_stop(foe_world* world, foe_actor actor);

/// Moves the place that it wanders round, stands at and is leashed to. A zero `facing` keeps the one that it had.
FOE_API foe_status foe_actor_set_home(foe_world* world, foe_actor actor, foe_vec3 position, foe_vec3 facing);

/// Shadow, tall grass, an arena or a hotspot. It affects the actors whose feet are in it. Where volumes overlap, their
/// multipliers multiply.
typedef struct foe_volume_def {
    uint32_t size;
    foe_area area;
    float visibility;   ///< Multiplies how visible they are. Default 1.
    float sense_range;  ///< Multiplies the range of all their senses. Default 1.
    float sense_memory; ///< Multiplies their grace and their memory. Default 1.
    const char* tag;    ///< Optional: a context tag that they hold while they are in it.
    float weight;       ///< Above 0 it is a hotspot, which agents in `hotspots` mode visit this often, relatively.
} foe_volume_def;

FOE_API void foe_volume_def_init(foe_volume_def* def, size_t size);

/// `volume` may be null.
FOE_API foe_status foe_volume_create(foe_world* world, const foe_volume_def* def, foe_volume* volume);
FOE_API foe_status foe_volume_destroy(foe_world* world, foe_volume volume);

/// Where on its route a spawner's agents begin.
typedef enum foe_route_start {
    FOE_ROUTE_START_EVENLY,  ///< They appear spread along it, and not in the area.
    FOE_ROUTE_START_FIRST,   ///< They appear in the area, and head for stop 0.
    FOE_ROUTE_START_NEAREST, ///< They appear in the area, and each heads for the stop nearest to it.
} foe_route_start;

typedef struct foe_spawner_def {
    uint32_t size;
    foe_name type;
    foe_name faction; ///< Zero means the type's.
    foe_area area;
    foe_vec3 facing; ///< With zero, each faces at random, or along its route.
    int count;       ///< How many it spawns in all. Default 1.
    int max_alive;   ///< With that many living, it waits for one to die. 0 is no limit.
    float interval;  ///< The least time between two spawns, in seconds.
    foe_route route; ///< Optional.
    foe_route_start start;
    int level;           ///< As for an actor.
    foe_name tier;       ///< As for an actor.
    uint32_t game_parts; ///< Of foe_game_part, as for an actor.
} foe_spawner_def;

FOE_API void foe_spawner_def_init(foe_spawner_def* def, size_t size);

/// It spawns as many as it may at once, and the rest as time and deaths allow. In a full world it warns, and waits.
/// FOE_EVENT_SPAWN names it, and FOE_EVENT_SPAWNER_CLEARED tells when it has spawned all and all are dead or despawned.
FOE_API foe_status foe_spawner_create(foe_world* world, const foe_spawner_def* def, foe_spawner* spawner);

/// Those whom it has spawned stay.
FOE_API foe_status foe_spawner_destroy(foe_world* world, foe_spawner spawner);

typedef struct foe_spawner_info {
    int spawned, alive;
    int left; ///< Still to be spawned.
} foe_spawner_info;

FOE_API foe_status foe_spawner_read(const foe_world* world, foe_spawner spawner, foe_spawner_info* info, size_t size);
