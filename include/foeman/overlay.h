// How a world's level changes while it runs: blockers, links, and another level altogether.
//
// A level is immutable and shared. What is here belongs to one world, and is copied and recorded with it.
#pragma once

#include <foeman/places.h>

typedef enum foe_blocker_flag {
    FOE_STOPS_WALKING = 1 << 0,
    FOE_STOPS_SIGHT = 1 << 1,
    FOE_STOPS_SOUND = 1 << 2, ///< As a wall does.
    FOE_STOPS_SHOTS = 1 << 3, ///< Swings, beams and blasts too.
    FOE_STOPS_ALL = 0xf,
} foe_blocker_flag;

/// A door, smoke, a swamp, or an area that can be put out of bounds. It stops rays even if the game answers them.
/// Only the built-in navmesh knows of it.
typedef struct foe_blocker_def {
    uint32_t size;
    foe_area area;   ///< Its rounded parts count as an octagon.
    foe_vec3 facing; ///< Where the z axis of its box points. Zero means +Z.
    uint32_t stops;  ///< Of foe_blocker_flag: what it stops while it is closed. Default all.
    float cost;      ///< What a metre through it counts as when a path is chosen, from 1 to 1000. Default 1.
    bool is_open;
} foe_blocker_def;

FOE_API void foe_blocker_def_init(foe_blocker_def* def, size_t size);

/// `blocker` may be null. One that stops walking or has a cost is cut into the world's navmeshes, so creating or
/// destroying it takes about as long as loading the level. Opening and closing it is cheap.
FOE_API foe_status foe_blocker_create(foe_world* world, const foe_blocker_def* def, foe_blocker* blocker);
FOE_API foe_status foe_blocker_destroy(foe_world* world, foe_blocker blocker);

/// Closing it moves those in its way to open ground, if there is some within 2 m. Any others may walk out.
FOE_API foe_status foe_blocker_set_open(foe_world* world, foe_blocker blocker, bool is_open);
FOE_API foe_status foe_blocker_set_cost(foe_world* world, foe_blocker blocker, float cost);

typedef enum foe_link_kind {
    FOE_LINK_JUMP,   ///< In an arc, with the tag `jumping`.
    FOE_LINK_GLIDE,  ///< Straight through the air, with the tag `gliding`.
    FOE_LINK_LADDER, ///< Straight up or down at its lower end, with the tag `climbing`.
    FOE_LINK_DOOR,   ///< Straight along the ground, with the tag `passing`.
} foe_link_kind;

#define FOE_MAX_LINKS 4096

/// A way between two places that cannot be walked. Paths use it when it is shorter, or the only way.
typedef struct foe_link_def {
    uint32_t size;
    foe_link_kind kind;
    foe_vec3 from, to; ///< Each within 2 m of walkable ground.
    const char* tag;   ///< Held while crossing. Null means the kind's.
    foe_name needs;    ///< Optional: only those with this tag use it. A world's links can need 32 different tags.
    /// Optional: the name or tag of an ability. One who has it waits until it can start, and it ends on landing.
    foe_name ability;
    foe_blocker door; ///< Optional. It stops no rays while anyone is crossing.
    float cost;       ///< What a metre of it counts as, from 1 to 1000. Default 1.
    float speed;      ///< Zero means its user's: a run through the air, and otherwise a walk.
    int capacity;     ///< How many may be on it at once; others wait their turn. Default 1.
    bool is_one_way;
    bool is_open; ///< Default true.
} foe_link_def;

FOE_API void foe_link_def_init(foe_link_def* def, size_t size);

/// `link` may be null. FOE_UNSUPPORTED if the world has no navmesh of its own.
FOE_API foe_status foe_link_create(foe_world* world, const foe_link_def* def, foe_link* link);

// Whoever is on a link when it is closed or destroyed finishes crossing.
FOE_API foe_status foe_link_destroy(foe_world* world, foe_link link);
FOE_API foe_status foe_link_set_open(foe_world* world, foe_link link, bool is_open);
FOE_API foe_status foe_link_set_cost(foe_world* world, foe_link link, float cost);

/// Of a blocker or a link.
typedef struct foe_passage_info {
    float cost;
    int users; ///< How many are on the link, or on the links whose door it is.
    bool is_open;
} foe_passage_info;

FOE_API foe_status foe_blocker_read(const foe_world* world, foe_blocker blocker, foe_passage_info* info, size_t size);
FOE_API foe_status foe_link_read(const foe_world* world, foe_link link, foe_passage_info* info, size_t size);

/// A body with FOE_GAME_MOVES is carried over a link by the game, which calls this when it is across. If that has not
/// happened 10 s after the link's usual time, the crossing is abandoned. Does nothing if it is on no link.
FOE_API foe_status foe_actor_finish_link(foe_world* world, foe_actor actor);

/// Gives a running world another level, or none. Its blockers and links stay. Each body moves to the nearest walkable
/// point within 2 m, and paths are found again. One with no such point cannot move until there is one.
FOE_API foe_status foe_world_set_level(foe_world* world, foe_level* level);
