// The debugger's overlays, for a game to draw with its own renderer. It only reads, and works on a replay.
#pragma once

#include <foeman/inspect.h>

typedef enum foe_layer {
    FOE_LAYER_NAVMESH = 1 << 0, ///< The edges of the walkable ground.
    FOE_LAYER_OVERLAY = 1 << 1, ///< Blockers and links.
    FOE_LAYER_VOLUMES = 1 << 2, ///< Hotspots and spawners too.
    FOE_LAYER_BODIES = 1 << 3,  ///< With their facing, their state, and bars for health, guard and poise.
    FOE_LAYER_SIGHT = 1 << 4,   ///< Cones, and arcs of suspicion.
    FOE_LAYER_NOISES = 1 << 5,  ///< Of the last second. It needs foe_world_set_inspection.
    FOE_LAYER_MEMORY = 1 << 6,  ///< Targets, and last known positions.
    FOE_LAYER_PATHS = 1 << 7,
    FOE_LAYER_ROUTES = 1 << 8,
    FOE_LAYER_LEASHES = 1 << 9,
    FOE_LAYER_ATTACKS = 1 << 10, ///< Telegraphs, sweeps, beams, blasts and hazards.
    FOE_LAYER_TOKENS = 1 << 11,  ///< A ring of slots round each target, and a line from each holder.
    FOE_LAYER_QUERIES = 1 << 12, ///< The points of each query of the last 2 s, from red to green by score; and spots.
    FOE_LAYER_PROJECTILES = 1 << 13,
    FOE_LAYER_ALL = 0x7fffffff,
} foe_layer;

typedef struct foe_pen {
    foe_actor actor; ///< Whom it is about, or null.
    foe_layer layer;
    uint32_t colour; ///< 0xRRGGBBAA, chosen for a dark ground.
    bool is_filled;
    bool is_dashed;
    uint64_t place; ///< The route, volume, spawner, blocker or link that it is about, or null.
} foe_pen;

/// Each callback is optional. With `line` alone, everything but text is drawn in outline.
typedef struct foe_draw_def {
    uint32_t size;
    uint32_t layers; ///< Of foe_layer. Default all.
    foe_actor only;  ///< Optional: of all that is about an actor, only what is about this one.

    void (*line)(void* context, const foe_vec3* from, const foe_vec3* to, const foe_pen* pen);
    /// A closed one is flat and convex.
    void (*polyline)(void* context, const foe_vec3* points, int count, bool is_closed, const foe_pen* pen);
    /// Level, and `half_angle` degrees either side of `facing`; at 180 it is a circle. Unfilled, it is only the arc.
    void (*sector)(void* context, const foe_vec3* centre, const foe_vec3* facing, float radius, float half_angle,
                   const foe_pen* pen);
    void (*text)(void* context, const foe_vec3* position, const char* text, const foe_pen* pen);
    foe_namer* namer;
    void* context;
} foe_draw_def;

FOE_API void foe_draw_def_init(foe_draw_def* def, size_t size);

/// Hibernating agents are left out. The callbacks may only read the world.
FOE_API foe_status foe_world_draw(const foe_world* world, const foe_draw_def* def);
